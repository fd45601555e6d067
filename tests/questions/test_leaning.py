"""An answer with known effects names the cards that it played otherwise than printed."""

import pytest

from service.catalogue.card import Card
from service.catalogue.yugioh_roles import with_role
from service.decks.facts import Printed
from tests.asking import ask
from tests.known_effects.test_for_deck import catalogue_of

CARDS = {
    "Cave": Printed("Cave", {"tags": ["land"], "produces": "G"}, "It makes no more than its least."),
    "Gem": Printed("Gem", {"tags": ["land"], "produces": "G"}, "It never runs out.", stronger=True),
    "Study": Printed("Study", {"tags": ["enchantment"], "mana_cost": "{2}"}, text="At dawn, draw a card."),
}


def notes(cards, kind="combo", **fields):
    deck = {"game": "mtg", "cards": cards}
    answer = ask(kind, deck, catalogue=catalogue_of(CARDS), known_effects=True, when="mana() >= 7", **fields)
    return {each["code"]: each["message"] for each in answer["notes"]}


def test_each_kind_of_card_is_named():
    told = notes({"Cave": 10, "Gem": 10, "Study": 4}, turn=2)
    assert told["weaker_than_printed"].endswith(': "Cave".')
    assert told["better_than_printed"].endswith(': "Gem".')
    assert told["unplayed_cards"].endswith(': "Study".')


def test_a_card_that_cannot_matter_is_not_named():
    assert not {"unplayed_cards", "weaker_than_printed"} & notes({"Cave": 0, "Gem": 20, "Study": 4}, turn=1).keys()


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("combo", {}),
        ("line", {"hand": {"Gem": 1, "other": 6}}),
        ("advice", {"hand": {"Gem": 1, "other": 6}}),
        ("table", {"vary": ["Gem"], "copies": [9, 10]}),
    ],
)
def test_nothing_is_impossible_while_a_card_is_weaker_or_unplayed(kind, fields):
    assert "impossible" in notes({"Gem": 10}, kind, turn=2, **fields)
    assert "impossible" not in notes({"Gem": 10, "Cave": 10}, kind, turn=2, **fields)
    assert "impossible" not in notes({"Gem": 10, "Study": 4}, kind, turn=2, **fields)


def test_an_inked_card_gives_mana_and_is_no_longer_held():
    facts = {"Friends on the Other Side": {"tags": ["inkable"], "numbers": {"cost": 3}}}
    deck = {"game": "lorcana", "cards": dict.fromkeys(facts, 16), "facts": facts}

    def chance(when, **fields):
        return ask("combo", deck, when=when, turn=2, **fields)["probability"]

    assert chance("mana() >= 2", known_effects=True) == pytest.approx(0.6910985398463757)
    assert chance("mana() >= 2 and inkable", known_effects=True) == pytest.approx(chance("inkable >= 3"))


def test_a_number_from_the_newest_printing_is_owned_up_to():
    facts = {"tags": ["pokemon", "basic"], "numbers": {"hp": 70}}
    catalogue = catalogue_of({"Puddlet": Printed("Puddlet", facts, "it has the numbers of the newest")})
    deck = {"game": "pokemon", "cards": {"Puddlet": 4, "Buddy-Buddy Poffin": 4}}

    def is_told(**fields):
        return any(
            each["code"] == "printing_assumed" for each in ask("combo", deck, catalogue=catalogue, **fields)["notes"]
        )

    assert is_told(when="Puddlet >= 2", known_effects=True)
    assert is_told(when="cards(hp <= 70) >= 2")
    assert not is_told(when="basic >= 2")


@pytest.mark.parametrize("going", ["first", "second"])
def test_a_report_counts_hand_traps_in_five_cards_and_board_breakers_in_six(going):
    facts = {"Veil": {"tags": ["hand trap"]}, "Storm": {"tags": ["board breaker"]}}
    deck = {"game": "yugioh", "cards": {"Veil": 3, "Storm": 3, "Ash": 6}, "facts": facts}
    assert "a hand trap in 33.8%; a board breaker going second in 39.4%" in ask("report", deck, going=going)["summary"]
    own = ask("report", deck | {"groups": {"Handtraps": ["Ash"]}}, going=going)
    assert "a hand trap in 57.7%" in own["summary"]
    assert "Groups" not in [section["question"]["title"] for section in own["sections"]]


def test_well_known_cards_are_tagged_by_their_role():
    assert with_role(Card("Effect Veiler", {"tags": ["monster"]})).facts["tags"] == ["monster", "hand trap"]
    assert with_role(Card("Made up", {"tags": ["monster"]})).facts["tags"] == ["monster"]
