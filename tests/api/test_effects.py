"""Effects are saved with a deck, and a malformed one is refused then, naming the card and the step."""

import pytest

from service import limits
from tests.api.client import refused

DECK = {"name": "pots", "game": "yugioh", "cards": {"starter": 9, "Pot": 3}, "groups": {"g": ["Pot"], "h": ["Pot"]}}
DRAW = {"draw": 1}


def test_saved_effects_come_back_as_given_and_are_played_by_get(me):
    effects = {"Pot": {"steps": [{"look": 6, "take": 1}], "once": True}}
    saved = me.post("/v1/decks", DECK | {"effects": effects}).json
    assert saved["effects"] == effects
    answer = me.get(f"/v1/decks/{saved['id']}/odds/combo?when=starter&play=optimal").json
    assert (round(answer["without_play"]["probability"], 3), round(answer["probability"], 3)) == (0.742, 0.835)
    again = me.post(f"/v1/decks/{saved['id']}/odds/combo", answer["question"]).json
    assert again == answer


def test_a_floor_and_a_removed_effect_fit_the_document(anyone):
    deck = {"game": "yugioh", "cards": DECK["cards"], "effects": {"Pot": {"steps": [DRAW]}, "starter": {}}}
    asked = {"deck": deck, "when": "starter", "play": "optimal", "effects": {"starter": None}, "turn": 0}
    answer = anyone.post("/v1/odds/combo", asked | {"method": "floor"}).json
    assert (answer["bound"], answer["question"]["effects"]) == ("at least", {"starter": None})


def test_a_card_that_is_off_is_played_by_no_entry_and_no_known_effect(anyone):
    deck = {"game": "yugioh", "cards": {"starter": 9, "Pot of Greed": 3}, "groups": {"pots": ["Pot of Greed"]}}

    def chance(effects):
        asked = {"deck": deck | {"effects": effects}, "when": "starter", "known_effects": True}
        return round(anyone.post("/v1/odds/combo", asked).json["probability"], 3)

    assert chance({"Pot of Greed": {"off": True}}) == chance({"pots": {"off": True}}) == 0.742
    assert chance({"Pot of Greed": {"off": True, "steps": [DRAW]}, "pots": {"steps": [DRAW]}}) == 0.742
    assert chance({"Pot of Greed": {"off": False, "steps": [{"draw": 2}]}}) == chance({}) > 0.742


def test_the_line_says_which_way_to_play_a_card(anyone):
    deck = DECK | {"effects": {"Pot": {"stays": True, "or": [{"steps": [{"search": 1}]}]}}}
    asked = {"deck": deck, "when": "starter", "hand": {"Pot": 1, "other": 4}}
    answer = anyone.post("/v1/odds/line", asked).json
    assert [(each["card"], each.get("way"), each["probability"]) for each in answer["options"]] == [
        ("Pot", 2, 1),
        (None, None, 0),
        ("Pot", 1, 0),
    ]
    assert answer["summary"].startswith("Play Pot (way 2) first")


def test_a_rename_reaches_other_ways_and_a_conditional_tapped(me):
    def effect(name):
        return {"stays": True, "tapped": f"table({name})", "or": [{"steps": [{"search": 1, "only": [name]}]}]}

    path = me.save(**DECK, effects={"Pot": effect("h")})
    question = {"when": "g", "play": "optimal", "effects": {"Pot": effect("h")}}
    me.post(f"{path}/links", {"kind": "combo", "question": question})
    assert me.patch(path, {"groups": {"h": None, "pots": ["Pot"]}}).json["effects"] == {"Pot": effect("pots")}
    assert me.get(f"{path}/links").json["items"][0]["question"]["effects"] == {"Pot": effect("pots")}


def nested(depth):
    return {"discard": 1, "else": [nested(depth - 1)]} if depth else DRAW


@pytest.mark.parametrize(
    ("effect", "where", "mentions"),
    [
        ({"steps": [DRAW, {"drew": 1}]}, "steps.1", "drew"),
        ({"steps": [{}]}, "steps.0", "must have one of"),
        ({"steps": [{"draw": 1, "mill": 1}]}, "steps.0", "a step of its own"),
        ({"steps": [{"draw": 1, "take": 1}]}, "steps.0.take", "does not go with `draw`"),
        ({"steps": [{"draw": -1}]}, "steps.0.draw", "0 to 100"),
        ({"steps": [{"draw": True}]}, "steps.0.draw", "whole number"),
        ({"steps": [{"discard": "some"}]}, "steps.0.discard", '"all"'),
        ({"steps": [{"put_back": 1}]}, "steps.0.to", "top or bottom"),
        ({"steps": [{"look": 2, "to": "top"}]}, "steps.0.to", "hand or table"),
        ({"steps": [{"look": 2, "rest": []}]}, "steps.0.rest", ""),
        ({"steps": [{"search": 1, "only": ["startre"]}]}, "steps.0.only", '"starter"'),
        ({"steps": [{"discard": 1, "else": [{"search": 1, "only": ["x"]}]}]}, "steps.0.else.0.only", '"x"'),
        ({"steps": [DRAW] * (limits.EFFECT_STEPS + 1)}, "steps", f"limit is {limits.EFFECT_STEPS}"),
        ({"steps": [nested(limits.ELSE_DEPTH + 1)]}, "steps", "deep"),
        ({"not_with": ["nobody"]}, "not_with", '"nobody"'),
        ({"from_turn": {"third": 1}}, "from_turn", "third"),
        ({"needs": "starter and"}, "needs", ""),
        ({"needs": "starter by 1"}, "needs", "`by`"),
        ({"needs": "left(starter)"}, "needs", "`left()`"),
        ({"tapped": 2}, "tapped", "true, false or a condition"),
        ({"tapped": "table(startre)"}, "tapped", '"starter"'),
        ({"tapped": "left(starter)"}, "tapped", "`left()`"),
        ({"or": [{}, {"steps": [{"search": 1, "only": ["x"]}]}]}, "or.1.steps.0.only", '"x"'),
        ({"or": [{"or": [{}]}]}, "or.0.or", "not known"),
        ({"or": [{"off": True}]}, "or.0.off", "not known"),
        ({"or": [{}] * (limits.OTHER_WAYS + 1)}, "or", f"0 to {limits.OTHER_WAYS}"),
        ({"off": "yes"}, "off", "true or false"),
        (None, "", ""),
    ],
)
def test_a_malformed_effect_is_refused_when_it_is_saved(me, effect, where, mentions):
    reply = me.post("/v1/decks", DECK | {"effects": {"Pot": effect}})
    refused(reply, 422, mentions)
    assert f"effects.Pot.{where}".rstrip(".") in reply.json["detail"]


def test_a_card_has_one_effect(me):
    refused(me.post("/v1/decks", DECK | {"effects": {"g": {}, "h": {}}}), 422, '"Pot" has two effects')
    assert me.post("/v1/decks", DECK | {"effects": {"g": {}, "h": {}, "Pot": {}}}).status_code == 201


def test_the_number_of_effects_and_the_size_of_their_needs_are_limited(me):
    cards = {f"c{number}": 1 for number in range(limits.EFFECTS + 1)}
    deck = {"name": "many", "cards": cards, "effects": {card: {} for card in cards}}
    refused(me.post("/v1/decks", deck), 422, str(limits.EFFECTS))
    deck["goals"] = {"long": " and ".join(cards)}
    deck["effects"] = {card: {"needs": "long"} for card in list(cards)[:25]}
    refused(me.post("/v1/decks", deck), 422, "`effects` has more than")
