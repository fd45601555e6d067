"""`play` in every kind and format, against chances that can be worked out on paper."""

import csv
from math import comb

import pytest

from service.engine.budget import Budget
from service.messages import Refusal
from service.render import render
from tests.asking import ask, typed_answer

DRAW = {"steps": [{"draw": 1}]}
DECK = {"game": "yugioh", "cards": {"starter": 9, "Upstart": 3}, "effects": {"Upstart": DRAW}}
ASKED = {"when": "starter", "play": "optimal"}
LAND = {"stays": True, "gives": 1, "not_with": ["lands"]}


def opens(starters=9, upstarts=3, cards=5):
    """Each free draw is one card fewer in the deck."""
    size = 40 - upstarts
    return pytest.approx(1 - comb(size - starters, cards) / comb(size, cards), abs=1e-12)


def codes(answer):
    return [note["code"] for note in answer["notes"]]


def test_a_single_chance_has_the_chance_without_play():
    answer = ask("combo", DECK, **ASKED)
    assert (answer["probability"], answer["fraction"], answer["method"]) == (opens(), None, "float")
    assert answer["without_play"]["fraction"] == ask("combo", DECK, when="starter")["fraction"]
    assert answer["summary"].endswith("(going first, playing the cards) is 77.5%, against 74.2% without play.")
    assert ask("at-least", DECK, group="starter", play="optimal")["probability"] == opens()
    assert ask("combo", DECK, when="discarded(Upstart)", play="optimal")["without_play"] is None
    assert "without_play" not in ask("combo", DECK, when="starter")


def test_a_player_who_wants_none_plays_nothing():
    answer = ask("at-most", DECK, group="starter", count=0, play="optimal")
    assert answer["probability"] == pytest.approx(comb(31, 5) / comb(40, 5))


def test_turns():
    turns = ask("turns", DECK, **ASKED, through=2)["turns"]
    assert [turn["probability"] for turn in turns] == [opens(upstarts=0), opens(), opens(cards=6)]


def test_a_table_varies_a_card_with_an_effect_and_may_set_play_by_column():
    columns = [{"play": "none"}, {}, {"draws": 5}]
    answer = ask("table", DECK, **ASKED, vary=["Upstart"], copies=[0, 1, 7], columns=columns)
    cells = [[cell["probability"] for cell in row["cells"]] for row in answer["rows"]]
    assert cells == [[opens(upstarts=0), opens(upstarts=copies), opens(upstarts=0)] for copies in (0, 1, 7)]
    assert [column["label"] for column in answer["columns"]] == ["turn 1", "turn 1, playing the cards", "5 cards"]


def test_copies_and_best_split():
    answer = ask("copies", DECK, **ASKED, vary=["starter"], target=0.84)
    assert (answer["copies"], answer["probability"]) == (11, opens(starters=11))
    assert answer["without_play"]["probability"] == opens(starters=11, upstarts=0)
    splits = ask("best-split", DECK, **ASKED, vary=["starter", "Upstart"], slots=10, top=2, max={"starter": 10})[
        "splits"
    ]
    assert [split["probability"] for split in splits] == [opens(10, 0), opens(9, 1)]


def test_compare_may_patch_the_effects():
    variants = [{"deck": {"effects": {"Upstart": None}}}, {"deck": {"cards": {"Upstart": 1}}}]
    rows = ask("compare", DECK, **ASKED, variants=variants)["rows"]
    assert [row["probability"] for row in rows] == [opens(), opens(upstarts=0), opens(upstarts=1)]


def test_a_batch_hands_play_down_except_to_plain_draws():
    questions = [{"kind": "combo"}, {"kind": "combo", "draws": 5}, {"kind": "combo", "play": "none"}]
    answers = ask("batch", DECK, **ASKED, questions=questions)["answers"]
    assert [answer["probability"] for answer in answers] == [opens(), opens(upstarts=0), opens(upstarts=0)]


def test_advice_weighs_the_played_out_game():
    deck = {"game": "mtg", "cards": {"a": 1, "Tutor": 4, "lands": 20, "Spare": 2}}
    deck["effects"] = {"lands": LAND, "Tutor": {"cost": 1, "steps": [{"search": 1}]}, "Spare": {}}
    asked = {"when": "a", "hand": {"Tutor": 1, "lands": 5, "Spare": 1}, "mulligans_taken": 1, "max_mulligans": 2}
    played = ask("advice", deck, **asked, play="optimal")
    assert (played["decision"], played["keep"]["probability"], played["keep"]["bottom"]) == ("keep", 1, {"Spare": 1})
    assert ask("advice", deck, **asked, card_cost=0)["decision"] == "mulligan"


def test_line_ranks_the_first_plays():
    deck = {**DECK, "cards": {**DECK["cards"], "Prosperity": 3}}
    effects = {"Prosperity": {"steps": [{"look": 6, "take": 1}], "once": True, "not_with": ["Upstart"]}}
    answer = ask("line", deck, when="starter", hand={"upstart": 1, "Prosperity": 1, "other": 3}, effects=effects)
    assert [(option["card"], option["probability"]) for option in answer["options"]] == [
        ("Prosperity", pytest.approx(1 - comb(26, 6) / comb(35, 6))),
        ("Upstart", pytest.approx(9 / 33)),
        (None, 0),
    ]
    assert answer["summary"].startswith("Play Prosperity first: ")
    already = ask("line", DECK, when="starter", going="second", hand={"Upstart": 1, "other": 4}, drawn={"starter": 1})
    assert [(option["card"], option["probability"]) for option in already["options"]] == [(None, 1), ("Upstart", 1)]


def test_a_questions_effects_add_replace_and_remove():
    assert ask("combo", DECK, **ASKED, effects={"UPSTART": None})["probability"] == opens(upstarts=0)
    assert ask("combo", DECK, **ASKED, effects={"upstart": {}})["probability"] == opens(upstarts=0)
    bare = {**DECK, "effects": {}}
    assert ask("combo", bare, **ASKED, groups={"g": ["Upstart"]}, effects={"g": DRAW})["probability"] == opens()


def test_known_effects_yield_to_the_decks_own_and_to_null():
    deck = {"game": "yugioh", "cards": {"starter": 9, "Upstart Goblin": 3}}
    answer = ask("combo", deck, when="starter", known_effects=True)
    assert (answer["probability"], answer["question"]["play"], codes(answer)[-1]) == (
        opens(),
        "optimal",
        "known_effects",
    )
    for own, changes in (({"Upstart Goblin": {}}, {}), ({}, {"upstart goblin": None})):
        answer = ask("combo", {**deck, "effects": own}, when="starter", known_effects=True, effects=changes)
        assert answer["probability"] == opens(upstarts=0)


def test_cards_that_play_alike_may_be_held_as_one_group_and_a_card_with_an_effect_is_not_other():
    deck = {"game": "mtg", "cards": {"Island": 10, "Swamp": 10}, "groups": {"lands": ["Island", "Swamp"]}}
    deck["effects"] = {"Island": LAND, "Swamp": LAND}
    answer = ask("combo", deck, when="mana() >= 2", turn=2, hand={"lands": 1, "other": 6}, play="optimal")
    assert answer["probability"] == pytest.approx(19 / 53)
    with pytest.raises(Refusal, match="does not mention"):
        ask("combo", DECK, **ASKED, hand={"other": 5}, removed={"other": 24})


def test_once_goes_by_name_within_a_group_and_total_by_number():
    deck = {"size": 6, "cards": {"x": 2, "y": 1}, "groups": {"g": ["x", "y"]}, "rules": {"hand": 3}}
    deck |= {"effects": {"g": {"once": True}}, "facts": {"x": {"numbers": {"n": 2}}, "y": {"numbers": {"n": 5}}}}
    asked = {"hand": {"x": 2, "y": 1}, "play": "optimal"}
    whens = ["discarded(g) = 2", "discarded(g) = 3", "total(n) = 2", "total(n) = 5", "total(n) = 7"]
    assert [ask("combo", deck, when=when, **asked)["probability"] for when in whens] == [1, 0, 1, 0, 1]


def test_effects_that_cannot_matter_cost_next_to_nothing():
    effects = {f"c{n}": {"cost": n + 1, "steps": [{"look": 7, "take": 2}]} for n in range(25)}
    deck, budget = {"game": "yugioh", "cards": dict.fromkeys(effects, 1) | {"starter": 9}, "effects": effects}, Budget()
    answer = ask("combo", deck, **ASKED, method="exact", budget=budget)
    assert answer["fraction"] == answer["without_play"]["fraction"]
    assert budget.spent < 10_000


@pytest.mark.parametrize(
    ("kind", "fields", "field", "mentions"),
    [
        ("combo", {"draws": 5}, "draws", "`play=optimal` cannot"),
        ("combo", {"zone": "face_down"}, "zone", "`play=optimal` cannot"),
        ("combo", {"mulligan": "estimate"}, "mulligan", "`play=optimal` cannot"),
        ("combo", {"given": "Upstart"}, "given", "`play=optimal` cannot"),
        ("combo", {"when": 'castable("{1}")'}, "when", "`play=optimal` cannot"),
        ("combo", {"when": "distinct(starter by 0, Upstart)"}, "when", "slot"),
        ("combo", {"when": "mana() >= 1", "play": "none"}, "when", "needs `play=optimal`"),
        ("combo", {"when": "table(starter)", "mulligan": "if_needed"}, "keep", "Give `keep`"),
        ("combo", {"keep": ["discarded(starter)"]}, "keep", "hand alone"),
        ("combo", {"play": "none", "known_effects": True}, "play", "implies"),
        ("combo", {"method": "exact"}, "method", "floating point"),
        ("combo", {"method": "simulated"}, "method", "method=floor"),
        ("combo", {"method": "floor", "play": "none"}, "method", "needs `play=optimal`"),
        ("combo", {"effects": {"Upstrat": None}}, "effects.Upstrat", '"Upstart"'),
        ("combo", {"turn": 37}, "turn", "run out"),
        ("line", {"hand": {"other": 5}, "turn": 0}, "turn", "turn 0"),
        ("line", {"hand": {"other": 5}, "going": "second"}, "drawn", "draws 1 card"),
        ("line", {"hand": {"other": 5}, "drawn": {"other": 1}}, "drawn", "draws 0 cards"),
        ("line", {"hand": {"Upstart": 3}, "going": "second", "drawn": {"upstart": 1}}, "drawn", "deck's 3"),
    ],
)
def test_what_play_cannot_answer_is_refused(kind, fields, field, mentions):
    deck = {**DECK, "rules": {"face_down": 0, "mulligan": {"limit": 1}}, "facts": {"starter": {"tags": ["land"]}}}
    with pytest.raises(Refusal) as refused:
        ask(kind, deck, **ASKED | fields)
    assert (refused.value.field, mentions in refused.value.message) == (field, True), refused.value.message


def test_notes_say_when_play_does_less_or_more_than_it_seems():
    assert "no_effects" in codes(ask("combo", {**DECK, "effects": {}}, **ASKED))
    assert "not_played" in codes(ask("combo", DECK, when="starter", effects={"Upstart": DRAW}))
    costly = {"effects": {"Upstart": {**DRAW, "cost": 1}}, "facts": {"Upstart": {"mana_cost": "{U}"}}}
    assert "no_mana" in codes(ask("combo", DECK | costly, **ASKED))
    assert "colourless_mana" in codes(ask("combo", DECK | costly | {"rules": {"mana": [1]}}, **ASKED))
    flattered = {"game": "mtg", "cards": {"x": 20}, "groups": {"lands": ["x"]}}
    assert "better_than_printed" in codes(ask("combo", flattered, when="mana() >= 1", known_effects=True))
    (impossible,) = ask("combo", DECK, when="table(starter)", play="optimal")["notes"]
    assert impossible["message"].startswith("No way to play")


def test_a_floor_is_never_called_impossible():
    assert "impossible" not in codes(ask("combo", DECK, when="starter >= 10", play="optimal", method="floor"))


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("combo", {}),
        ("turns", {"through": 1}),
        ("table", {"vary": ["Upstart"], "copies": [1, 2]}),
        ("copies", {"vary": ["starter"], "target": 0.5, "removed": {"other": 22}}),
        ("best-split", {"vary": ["starter", "Upstart"], "slots": 2}),
        ("compare", {"variants": [{"deck": {"size": 42}}]}),
        ("advice", {"hand": {"Upstart": 1, "other": 4}}),
        ("line", {"hand": {"Upstart": 1, "other": 4}}),
    ],
)
def test_every_format_shows_a_floor_as_at_least(kind, fields):
    deck = {**DECK, "rules": {"mulligan": {"limit": 1}}}
    answer = typed_answer(kind, deck, **ASKED, **fields, method="floor", budget=Budget(60_000))
    assert answer.method == "floor"
    for form in ("text", "markdown", "svg"):
        assert render(answer, form).count("at least") >= 2, form
    assert "at least" in next(csv.DictReader(render(answer, "csv").splitlines())).values()
