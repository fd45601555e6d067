"""Searches are read from the rules text of made-up cards."""

import pytest

from service.decks.effects import ways_in
from service.decks.facts import Printed
from tests.asking import ask
from tests.known_effects.test_for_deck import catalogue_of, known_for

FROM = "from your Deck to your hand"


def monster(level, *tags, **numbers):
    return {"tags": ["monster", *tags], "numbers": {"level": level, **numbers}}


SPELL, FIELD = {"tags": ["spell", "normal spell"]}, {"tags": ["spell", "field spell"]}
OTHERS = {
    "Ember Pup": (monster(2, "beast", "fire", "tuner", atk=500), ""),
    "Ember Lord": (monster(8, "winged beast", "dark", atk=3000), ""),
    "Cinder": (monster(4, "toon", "light"), '(This card is always treated as an "Ember" card.)'),
    "Ember Forge": (FIELD, 'Your "Ember Lord" gains 100 ATK.'),
    "Toon Town": (SPELL, ""),
    "Pit": ({"tags": ["trap", "normal trap"]}, 'Destroy 1 "Ember Lord" monster.'),
}


def read(facts, text):
    cards = {
        name: Printed(name, its, text=rules) for name, (its, rules) in (OTHERS | {"Seeker": (facts, text)}).items()
    }
    return known_for({"game": "yugioh", "cards": dict.fromkeys(cards, 3)}, catalogue_of(cards))


@pytest.mark.parametrize(
    ("phrase", "found"),
    [
        ('"Ember" monster', "Ember Pup, Ember Lord, Cinder"),
        ('"Ember" Spell/Trap', "Ember Forge"),
        ('"Toon" card', "Toon Town"),
        ("Toon monster", "Cinder"),
        ("Level 4 or lower FIRE Beast monster", "Ember Pup"),
        ("Level 5 or higher Winged Beast-Type monster", "Ember Lord"),
        ("LIGHT or DARK monster", "Ember Lord, Cinder"),
        ("Level 2 FIRE Tuner", "Ember Pup"),
        ("monster with 1000 or less ATK", "Ember Pup"),
        ("Field Spell", "Ember Forge"),
        ('Normal Trap or 1 "Cinder"', "Cinder, Pit"),
        ('"Ember Lord", or 1 card that mentions it,', "Ember Lord, Ember Forge, Seeker"),
        ('"Ember" monster (except "Cinder") or 1 "Pit"', "Ember Pup, Ember Lord, Pit"),
        ("non-Tuner monster", None),
        ("monster with the same Level", None),
        ("Unheard monster", None),
    ],
)
def test_what_a_search_finds(phrase, found):
    known = read(SPELL, f"Add 1 {phrase} {FROM}.")
    if found is None:
        assert known.unplayed == ["Seeker"]
    else:
        assert known.groups[known.effects["Seeker"]["steps"][0]["only"][0]] == found.split(", ")


SEARCH = {"search": 1, "only": ["any Pit"]}
SUMMONED = {"stays": True, "steps": [SEARCH], "not_with": ["Normal Summons"]}
ON_SUMMON = f'If this card is Normal or Special Summoned: You can add 1 "Pit" {FROM}.'


@pytest.mark.parametrize(
    ("facts", "text", "ways"),
    [
        (SPELL, f'Discard 1 card; add 1 "Pit" {FROM}.', [{"steps": [{"discard": 1}, SEARCH]}]),
        (
            SPELL,
            f'Add 1 "Pit" {FROM}, then discard 1 card. You can only activate 1 "Seeker" per turn.',
            [{"steps": [SEARCH, {"discard": 1}], "once": True}],
        ),
        (SPELL, f'Activate 1 of these effects;\n● Gain 1 LP.\n● Add 1 "Pit" {FROM}.', [{"steps": [SEARCH]}]),
        (FIELD, f'When this card is activated: Add 1 "Pit" {FROM}.', [{"stays": True, "steps": [SEARCH]}]),
        (monster(4), ON_SUMMON, [SUMMONED]),
        (monster(8), f'You can discard this card; add 1 "Pit" {FROM}.', [{"steps": [SEARCH]}]),
        (
            monster(4),
            f"If you control no monsters, you can Special Summon this card (from your hand). {ON_SUMMON}",
            [SUMMONED, {"stays": True, "steps": [SEARCH], "needs": 'not table("monster cards")'}],
        ),
        (monster(5), ON_SUMMON, []),
        (monster(4), f"Cannot be Normal Summoned/Set. {ON_SUMMON}", []),
        (monster(4), f'If this card is sent to the GY: You can add 1 "Pit" {FROM}.', []),
        (monster(1), f'Once per turn: You can add 1 "Pit" {FROM}. This card must be in the GY to do so.', []),
        (SPELL, f'Tribute 1 monster; add 1 "Pit" {FROM}.', []),
        (SPELL, f'If you control a Beast: Add 1 "Pit" {FROM}.', []),
        (SPELL, f'Gain 1 LP. You can banish this card from your GY; add 1 "Pit" {FROM}.', []),
        (SPELL, f'Add 1 "Pit" {FROM}, then banish your hand.', []),
        ({"tags": ["trap", "normal trap"]}, f'Add 1 "Pit" {FROM}.', []),
    ],
)
def test_when_a_search_can_be_played(facts, text, ways):
    known = read(facts, text)
    assert (ways_in(known.effects["Seeker"]) if "Seeker" in known.effects else []) == ways
    assert known.unplayed == ["Seeker"] * (not ways)


def test_a_search_for_the_toon_series_finds_its_spells():
    facts = {name: {"tags": ["spell", "toon series"]} for name in ("Toon Table of Contents", "Toon Kingdom")}
    deck = {"game": "yugioh", "cards": dict.fromkeys(facts, 3), "facts": facts}
    answer = ask("combo", deck, when='"Toon Kingdom"', known_effects=True)
    assert answer["probability"] == pytest.approx(0.5771236823868403)


def test_seventh_tachyon_goes_by_the_extra_deck():
    facts = {
        "Number 104: Mask": {"tags": ["monster", "spellcaster", "xyz", "light"], "numbers": {"rank": 4}},
        "Glow": monster(4, "pyro", "light"),
        "Mage": monster(4, "spellcaster", "dark"),
        "Spark": monster(4, "thunder", "fire"),
        "Big Glow": monster(8, "pyro", "light"),
    }
    cards = dict.fromkeys(["Seventh Tachyon", *list(facts)[1:]], 3)
    known = known_for({"game": "yugioh", "cards": cards, "facts": facts, "zones": {"extra": {"Number 104: Mask": 1}}})
    assert known.groups == {"monsters like a Number": ["Glow", "Mage"]}


@pytest.mark.parametrize(
    "jar", [{"steps": [{"draw": 2}]}, {"or": [{"steps": [{"discard": 9, "else": [{"draw": 2}]}]}]}]
)
def test_a_pot_rules_out_a_draw_effect_that_the_question_gives(jar):
    deck = {"game": "yugioh", "cards": {"Pot of Prosperity": 3, "Jar": 3, "star": 3}}
    when = 'discarded("Pot of Prosperity") and discarded(Jar) and star'
    hand = {"Pot of Prosperity": 1, "Jar": 1, "other": 3}
    assert ask("combo", deck, when=when, hand=hand, effects={"Jar": jar}, known_effects=True)["probability"] == 0
