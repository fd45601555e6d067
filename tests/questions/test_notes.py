import pytest

from service.decks.facts import Found, Printed
from tests.asking import ask

DECK = {
    "game": "mtg",
    "cards": {"Tutor": 2, "Bolt": 4, "Bear": 4},
    "groups": {"starter": ["Tutor", "Bolt"], "extender": ["Tutor", "Bear"], "lands": 24},
}


def notes(kind="combo", deck=DECK, **fields):
    return {note["code"]: note["message"] for note in ask(kind, deck, **fields)["notes"]}


def test_one_card_meeting_two_parts_of_an_and_suggests_distinct():
    assert "distinct(starter, extender)" in notes(when="lands and (Bolt >= 4 or starter and extender)")["shared_card"]
    assert "distinct(3 starter by 2, extender)" in notes(when="starter >= 3 by 2 and extender")["shared_card"]


@pytest.mark.parametrize(
    "when",
    [
        "distinct(starter, extender)",
        "starter or extender",
        "starter and not extender",
        "starter and lands in 2..4",
        "Lands by 1 and lands >= 3 by 3",
        "Bolt >= 2 and starter >= 3",
    ],
)
def test_a_question_that_cannot_be_misread_has_no_note(when):
    assert notes(when=when) == {}


def test_a_keep_rule_that_does_harm_is_pointed_out():
    fields = {"when": "lands >= 5", "mulligan": "if_needed"}
    never = ask("combo", DECK, when="lands >= 5", turn=10)
    assert f"{never['probability']:.1%}" in notes(turn=10, **fields)["worse_than_never"]
    assert "worse_than_never" in notes("turns", **fields)
    assert "worse_than_never" in notes("table", vary=["lands"], copies=[24], turn=10, **fields)
    assert notes(turn=0, **fields) == {}


def test_playing_for_a_bad_outcome_is_pointed_out():
    assert "complement" in notes(when="lands <= 1", mulligan="optimal")["playing_for_it"]
    assert notes(when="lands <= 1") == {}


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"when": "lands and Bolt >= 5"}, "needs 5 of Bolt, but the deck has 4"),
        ({"when": "Tutor", "removed": {"Tutor": 2}}, "has 0 left"),
        ({"when": "different(starter) >= 3"}, "3 different starter, but the deck has 2"),
        ({"when": "lands >= 9", "turn": 2}, "looks at 8 cards"),
        ({"when": "lands >= 9 by 1", "turn": 5}, "looks at 7 cards"),
        ({"when": "lands >= 5 and starter >= 3"}, "every part"),
    ],
)
def test_a_chance_of_zero_says_why(fields, reason):
    assert reason in notes(**fields)["impossible"]


def test_assumptions_that_the_asker_may_not_share_are_stated():
    assert "It has 2 cards" in notes(when="lands >= 3", turn=3, hand={"lands": 2})["hand_size"]
    assert notes(when="lands >= 3", turn=3, hand={"lands": 2, "other": 5}) == {}
    assert "no_policy" in notes(when="lands", max_mulligans=2)
    assert "unmentioned" in notes("table", when="lands", vary=["Bear"], copies=[1, 2])
    assert "illegal_hand" in notes(
        deck={"game": "pokemon", "groups": {"basic": 9, "a": 1}}, when="a", hand={"other": 7}
    )
    assert "unconfirmed_rule" in notes(deck={"game": "weiss-schwarz", "groups": {"a": 4}}, when="a")
    assert "estimate" in notes(deck={"game": "bss", "groups": {"a": 4}}, when="a", mulligan="estimate")


def test_a_summary_says_what_was_looked_at_and_assumed():
    prized = ask("turns", {"game": "pokemon", "groups": {"basic": 9, "a": 1}}, when="a", zone="face_down")
    assert "among the 6 face-down cards" in prized["summary"]
    advice = ask("advice", DECK, when="Bolt", hand={"other": 7}, removed={"Bolt": 1})
    assert "with 1 Bolt removed" in advice["summary"]


LANDS = {"game": "mtg", "cards": {"Plains": 12, "Island": 12}, "groups": {"lands": ["Plains", "Island"]}}


def test_a_vary_that_resizes_another_group_points_to_trade():
    asked = {"when": "Plains >= 2", "vary": ["Plains"], "target": 0.9}
    assert notes("copies", LANDS, **asked)["resizes_group"].count('"lands"') == 1
    assert "`trade`" in notes("copies", LANDS, **asked)["resizes_group"]
    assert notes("copies", LANDS, **asked, trade="Island") == {}
    assert notes("copies", LANDS, when="lands", vary=["lands"], target=0.9) == {}


def test_advice_says_that_it_weighed_only_the_condition_and_where_the_plan_differs():
    deck = {"game": "mtg", "groups": {"lands": 24, "bolt": 4}}
    planned = deck | {"plan": {"keep": ["lands in 2..5"], "prefer": ["lands = 3"]}}
    asked = {"when": "lands >= 3", "turn": 3}
    assert list(notes("advice", deck, **asked, hand={"lands": 7})) == ["only_the_condition"]
    assert notes("advice", planned, **asked, hand={"lands": 7})["plan_differs"].endswith("would mulligan.")
    assert "plan_differs" not in notes("advice", planned, **asked, hand={"lands": 3, "other": 4})
    flooded = notes("advice", planned, **asked, hand={"lands": 4, "other": 3}, mulligans_taken=1)
    assert flooded["plan_differs"].endswith("would keep, and bottom 1 lands.")
    assert "`other`" in notes("advice", planned, when="bolt", hand={"bolt": 1, "other": 6})["plan_not_applied"]


def test_two_castables_are_said_to_be_tested_apart():
    deck = LANDS | {"facts": {name: {"tags": ["land"], "produces": "W"} for name in LANDS["cards"]}}
    assert "castables_apart" in notes(deck=deck, when='castable("{W}") and castable("{1}{W}")', turn=2)
    assert "castables_apart" not in notes(deck=deck, when='castable("{W}")')


def test_a_row_is_null_where_given_cannot_hold():
    answer = ask("turns", LANDS, when="Plains", given="lands >= 8", through=2, target=0.5)
    assert [row and row["turn"] for row in answer["turns"]] == [None, None, 2]
    assert (answer["turn_needed"], answer["notes"][0]["code"]) == (2, "given_impossible")


def test_a_target_that_a_simulation_reaches_at_turn_0_is_a_close_call_too():
    deck = {"game": "mtg", "groups": {"a": 4}}
    answer = ask("turns", deck, when="a", through=1, target=0.39, method="simulated")
    assert answer["turn_needed"] == 0
    assert "close_call" in [note["code"] for note in answer["notes"]]


TAGGED = {
    "size": 28,
    "rules": {"hand": 7},
    "cards": {"Plains": 12, "Island": 8, "Knight": 4, "Opt": 4},
    "facts": {"Plains": {"tags": ["land"]}, "Island": {"tags": ["land"]}, "Knight": {"tags": ["white"]}, "Opt": {}},
}


def test_the_tag_land_is_a_group_that_vary_resizes_and_a_full_split_does_not():
    assert '"lands"' in notes("table", TAGGED, when="Plains", vary=["Plains"], copies=[14])["resizes_group"]
    split = {"when": "Plains and Island", "vary": ["Plains", "Island"]}
    assert notes("best-split", TAGGED, **split, slots=20) == {}
    assert "trade" not in notes("best-split", TAGGED, **split, slots=18)["resizes_group"]


def test_a_colour_beside_lands_is_said_to_be_spells():
    assert "sources(W)" in notes(deck=TAGGED, when="white >= 2 and lands >= 3")["colour_tag"]
    assert notes(deck=TAGGED, when="white >= 2") == {}


def test_different_says_when_it_counts_two_printings_of_one_card():
    def catalogue(spec):
        return Found({card: Printed("Ash", {}) for card in spec["cards"]}, frozenset())

    deck = {"game": "yugioh", "cards": {"21": 1, "22": 1}, "facts": {"21": {"tags": ["a"]}, "22": {"tags": ["b"]}}}
    assert '"Ash"' in notes(deck=deck, when="different(21 + 22) >= 2", catalogue=catalogue)["printings_apart"]
