from fractions import Fraction

import pytest

from service.decks.building import build_deck
from service.decks.facts import Found, Printed
from service.messages import Refusal
from tests.asking import ask, chance

DECK = {
    "game": "mtg",
    "size": 100,
    "cards": {"Plains": 10, "Temple": 3, "Bear": 4, "Hero": 2, "Wrath": 1, "Mystery": 5},
    "facts": {
        "Plains": {"tags": ["land"], "produces": "W"},
        "Temple": {"tags": ["Land"], "produces": "wb", "tapped": True},
        "Bear": {"tags": ["creature"], "mana_cost": "{1}{G}", "produces": "G"},
        "Hero": {"tags": ["creature", "legendary"], "mana_cost": "{X}{W/P}"},
        "Wrath": {"tags": ["sorcery"], "mana_cost": "{2/W}{2/W}", "numbers": {"pitch": 3}},
    },
}


def copies(name, deck=DECK, **fields):
    return chance("combo", deck, when=name, draws=1, **fields) * deck["size"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("land", 13),
        ("LANDS", 13),
        ("sorceries", 1),
        ("sources(W)", 13),
        ("sources(B) + creature >= 1", 9),
        ("sources(G)", 0),
        ("cards(creature and cost <= 2 and not legendary)", 4),
        ("cards(cost = 1)", 2),
        ("cards(cost = 4)", 1),
        ("cards(not land)", 87),
        ("cards(pitch < 9)", 1),
        ("cards(land and not sources(B))", 10),
        ("total(pitch) >= 3", 1),
    ],
)
def test_names_from_facts(name, expected):
    assert copies(name) == expected


def test_a_name_of_the_deck_or_the_question_wins_over_a_tag():
    assert copies("lands", groups={"lands": ["Plains"]}) == 10
    assert copies("cards(land)", groups={"land": ["Plains"]}) == 13


def test_groups_may_be_selectors_and_list_tags_and_groups():
    groups = {"cheap": "cards(cost <= 2)", "all": ["cheap", "sorcery", "inner"], "inner": ["Temple"]}
    assert copies("all", groups=groups) == 10
    assert chance("at-least", DECK, group="sources(B)", draws=1) == Fraction(3, 100)


@pytest.mark.parametrize(
    "groups",
    [{"a": ["b"], "b": ["a"]}, {"a": "cards(b)", "b": "cards(a)"}, {"a": ["cards(a)"]}, {"a": "cards('cards(a)')"}],
)
def test_a_cycle_of_groups_is_refused(groups):
    with pytest.raises(Refusal, match="cycle"):
        copies("a", groups=groups)


def test_a_goal_stands_for_its_condition_in_brackets():
    goals = {"either": "Bear or Hero", "start": "either by 1 and lands"}
    written_out = chance("combo", DECK, when="not ((Bear or Hero) by 1 and lands)", turn=3)
    assert chance("combo", DECK, when="not start", goals=goals, turn=3) == written_out


@pytest.mark.parametrize(
    ("goals", "when", "message"),
    [
        ({"a": "b", "b": "a"}, "a", "cycle"),
        ({"a": "Bear"}, "a >= 2", "is a goal"),
        ({"Bear": "Hero"}, "Bear", "same name"),
    ],
)
def test_a_misused_goal_is_refused(goals, when, message):
    with pytest.raises(Refusal, match=message):
        ask("combo", DECK, when=when, goals=goals)


def test_only_an_answer_that_leans_on_facts_counts_the_unknown_cards():
    leaning, plain = [ask("combo", DECK, when=when) for when in ("lands", "Plains")]
    assert leaning["summary"].endswith("; 1 listed card (5 copies) is unknown.")
    assert (leaning["notes"][0]["code"], '"Mystery"' in leaning["notes"][0]["message"]) == ("unknown_cards", True)
    assert plain["notes"] == []


@pytest.mark.parametrize("when", ["lands", "cards(not land)", "sources(W)", "total(cost) > 1", 'castable("{W}")'])
def test_without_facts_the_error_says_how_to_get_them(when):
    with pytest.raises(Refusal, match="deckodds cards update"):
        ask("combo", {"game": "mtg", "cards": {"Plains": 20}}, when=when)


@pytest.mark.parametrize(("what", "named"), [('"{Q}"', "{Q}"), ("Plains", "Plains"), ("creature", "different costs")])
def test_castable_names_what_it_cannot_read(what, named):
    with pytest.raises(Refusal, match=named):
        ask("combo", DECK, when=f"castable({what})")


def catalogue(spec):
    grove = Printed("Grove", {"tags": ["land"], "produces": "G", "tapped": True}, "counts as tapped")
    return Found({"1": grove, "2": grove}, frozenset({"land", "instant"}))


def test_the_decks_facts_win_over_the_catalogue_field_by_field():
    deck = {"game": "mtg", "size": 10, "cards": {"1": 1, "2": 2}, "facts": {"1": {"produces": "W"}}}
    found = [
        copies(name, deck, catalogue=catalogue) for name in ("lands", "sources(W)", "sources(G)", "Grove", "instant")
    ]
    assert found == [3, 3, 0, 3, 0]  # two ids of one card share its facts
    assert build_deck(deck, catalogue).facts.cards["1"].tapped


def test_simplified_lands_are_named_where_colours_matter():
    def notes(when):
        return ask("combo", {"game": "mtg", "cards": {"1": 60}}, when=when, catalogue=catalogue)["notes"]

    assert "Grove: counts as tapped" in notes('castable("{G}") by 2')[0]["message"]
    assert notes("lands") == []


def test_cards_without_names_are_said_to_have_no_facts():
    deck = {"game": "mtg", "cards": {"1": 8}, "groups": {"lands": 16}}
    notes = ask("combo", deck, when='castable("{G}") by 2', catalogue=catalogue)["notes"]
    assert notes[0]["code"] == "unnamed_cards"
    assert "52 cards" in notes[0]["message"]
