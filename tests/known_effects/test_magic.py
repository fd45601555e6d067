"""Magic's lands and ramp are played by their facts, and spells need their colours."""

import pytest

from service.decks.facts import Printed
from tests.asking import ask
from tests.known_effects.test_for_deck import catalogue_of, deck_of, known_for


def land(*tags, **facts):
    return {"tags": ["land", *tags], **facts}


def spell(kind, cost, *abilities, **facts):
    return {"tags": [kind], "mana_cost": cost, "abilities": list(abilities), **facts}


def tron(mana, one, other):
    return land(abilities=[{"mana": ["C"]}, {"mana": ["C"] * mana, "if": f"{one} and {other}"}])


BASIC = {"only": ["cards(basic and land)"]}
FACTS = {
    "Forest": land("basic", "forest", produces="G"),
    "Island": land("basic", "island", produces="U"),
    "Mountain": land("basic", "mountain", produces="R"),
    "Tapped": land(produces="U", tapped=True),
    "Slow": land(produces="U", untapped_if="land >= 2"),
    "Fast": land(produces="U", untapped_if="land <= 1"),
    "Picky": land(produces="U", untapped_if="distinct(land, land)"),
    "Verge": land(abilities=[{"mana": ["R"]}, {"mana": ["U"], "if": "mountain >= 1"}]),
    "Filter": land(abilities=[{"mana": ["C"]}, {"pay": "{U/R}", "mana": ["UR", "UR"]}]),
    "Cavern": land(abilities=[{"mana": ["C"]}, {"mana": ["WUBRG"], "only": ["creature"]}]),
    "Fetch": land(abilities=[{"use": "sacrifice", "finds": [{"only": ["island"]}]}]),
    "Passage": land(abilities=[{"use": "sacrifice", "finds": [BASIC | {"untapped_if": "land >= 2"}]}]),
    "Bounce": land(tapped=True, bounces=True, abilities=[{"mana": ["G", "U"]}]),
    "Barrens": land(abilities=[{"mana": ["C"]}, {"use": "hand", "pay": "{1}", "finds": [BASIC | {"to": "hand"}]}]),
    "Mine": tron(2, "Plant", "Tower"),
    "Plant": tron(2, "Mine", "Tower"),
    "Tower": tron(3, "Mine", "Plant"),
    "Ring": spell("artifact", "{1}", {"mana": ["C", "C"]}),
    "Signet": spell("artifact", "{2}", {"pay": "{1}", "mana": ["W", "U"]}),
    "Elf": spell("creature", "{G}", {"mana": ["G"]}),
    "Merfolk": spell("creature", "{U}", {"mana": ["U"]}),
    "Ritual": spell("instant", "{R}", {"use": "arrival", "mana": ["R", "R", "R"]}),
    "Blue Ritual": spell("instant", "{U}", {"use": "arrival", "mana": ["U", "U", "U"]}),
    "Growth": spell("sorcery", "{1}{G}", {"use": "arrival", "finds": [BASIC | {"tapped": True}]}),
    "Sprawl": spell("enchantment", "{G}", {"if": "forest", "mana": ["G"]}, untapped_if="land >= 2"),
    "Opt": spell("instant", "{U}"),
}


def most_mana(hand, turn, library=()):
    """With nothing drawn, so that each chance is 0 or 1."""
    cards = [*hand, *library]
    deck = {"game": "mtg", "cards": {card: cards.count(card) for card in cards}, "rules": {"draws_per_turn": 0}}
    deck["facts"] = {card: FACTS[card] for card in cards}
    asked = {"hand": {card: hand.count(card) for card in hand}, "turn": turn, "known_effects": True}
    return sum(ask("combo", deck, when=f"mana() >= {mana}", **asked)["probability"] for mana in range(1, 11))


@pytest.mark.parametrize(
    ("hand", "by_turn"),
    [
        ("Tapped, Forest", [1, 2]),
        ("Slow, Slow, Slow", [0, 1, 3]),
        ("Fast, Fast, Fast", [1, 2, 2]),
        ("Picky, Picky, Picky", [0, 1, 2]),
        ("Fetch, Fetch", [1, 2]),
        ("Passage, Passage, Passage", [0, 1, 3]),
        ("Bounce, Forest", [1, 1, 2]),
        ("Barrens, Forest", [1, 2]),
        ("Mine, Plant, Tower, Tower", [1, 2, 7, 10]),
        ("Mine, Mine, Tower", [1, 2, 3]),
        ("Forest, Ring", [2, 3]),
        ("Forest, Forest, Forest, Signet", [1, 2, 4]),
        ("Forest, Elf", [1, 2]),
        ("Island, Elf", [1, 1]),
        ("Forest, Forest, Growth", [1, 2, 3]),
        ("Forest, Sprawl", [1, 2]),
        ("Mountain, Ritual", [3]),
        ("Island, Ritual", [1]),
        ("Verge, Forest, Blue Ritual", [1, 2]),
        ("Verge, Mountain, Blue Ritual", [1, 4]),
        ("Filter, Forest, Blue Ritual", [1, 2]),
        ("Filter, Mountain, Blue Ritual", [1, 4]),
        ("Cavern, Blue Ritual", [1]),
        ("Cavern, Merfolk", [1, 2]),
    ],
)
def test_the_most_mana_by_turn(hand, by_turn):
    library = ["Island"] * 3
    assert [most_mana(hand.split(", "), turn, library) for turn in range(1, len(by_turn) + 1)] == by_turn


def test_a_signet_needs_a_mana_to_feed_it():
    assert known_for(deck_of("mtg", {"Signet": FACTS["Signet"]})).effects["Signet"] == {
        "cost": 2,
        "stays": True,
        "gives": 1,
        "tapped": "mana() < 1",
    }


@pytest.mark.parametrize(
    ("lands", "when", "turn", "chance"),
    [("Mountain", 3, 3, 0.6378436504921072), ("Slow", 2, 1, 0.7529532614278377), ("Island", 3, 3, 0.822)],
)
def test_a_cantrip_needs_its_colour_and_an_untapped_land(lands, when, turn, chance):
    deck = {"game": "mtg", "cards": {"Opt": 8, lands: 20}, "facts": {card: FACTS[card] for card in ("Opt", lands)}}
    answer = ask("combo", deck, when=f"lands >= {when}", turn=turn, known_effects=True)
    assert answer["probability"] == pytest.approx(chance, abs=1e-9 if lands != "Island" else 5e-4)


def test_two_colours_need_two_sources():
    facts = {"Dual": land(produces="UR"), "Forest": FACTS["Forest"], "Izzet Charm": spell("instant", "{U}{R}")}
    deck, asked = deck_of("mtg", facts), {"when": 'discarded("Izzet Charm")', "turn": 2, "known_effects": True}
    hands = ({"Dual": 2}, {"Dual": 1, "Forest": 1})
    deck["rules"] = {"draws_per_turn": 0}
    assert [ask("combo", deck, hand=hand | {"Izzet Charm": 1}, **asked)["probability"] for hand in hands] == [1, 0]


def test_an_effect_of_the_decks_own_costs_what_the_facts_say():
    facts = {card: FACTS[card] for card in ("Island", "Mountain")} | {"Peek": spell("instant", "{1}{U}")}
    draw = {"steps": [{"draw": 1}]}
    joined = known_for(deck_of("mtg", facts, effects={"Peek": draw})).joined
    assert joined == {"Peek": draw | {"cost": 2, "needs": 'table("blue sources") >= 1'}}
    assert known_for(deck_of("mtg", facts, effects={"Peek": draw | {"cost": 0}})).joined == {}


def test_a_land_scries_and_cycles_by_its_text():
    text = "When this land enters, scry 1.\nCycling {2} ({2}, Discard this card: Draw a card.)"
    catalogue = catalogue_of({"Shrine": Printed("Shrine", land(produces="G"), text=text)})
    known = known_for({"game": "mtg", "cards": {"Shrine": 4}}, catalogue)
    assert known.effects["Shrine"]["steps"] == [{"look": 1, "rest": ["top", "bottom"]}]
    assert (known.effects["Shrine"]["or"], known.weaker) == ([{"cost": 2, "steps": [{"draw": 1}]}], [])


def test_simplified_facts_make_a_card_weaker_or_stronger():
    cards = {
        "Gem": Printed("Gem", land(produces="G"), "It never runs out.", stronger=True),
        "Cave": Printed("Cave", land(produces="G"), "It always enters tapped."),
        "Roam": Printed("Roam", spell("enchantment", "{G}", {"land_drops": 1})),
    }
    known = known_for({"game": "mtg", "cards": dict.fromkeys(cards, 4)}, catalogue_of(cards))
    assert (known.stronger, known.weaker, known.unplayed) == (["Gem"], ["Cave"], ["Roam"])


def test_a_colour_that_costs_a_mana_is_left_out_and_says_so():
    hall = land(abilities=[{"mana": ["C"]}, {"pay": "{1}", "mana": ["WUBRG"]}])
    known = known_for(deck_of("mtg", {"Hall": hall, "Opt": FACTS["Opt"]}))
    assert (known.groups["blue sources"], known.weaker) == ([], ["Hall"])
