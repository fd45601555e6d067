"""What a catalogue adds to an import."""

import pytest

from service.decks.building import build_deck
from tests.decklists.helpers import Index, codes, read

LAND, CREATURE = {"tags": ["land"]}, {"tags": ["creature"]}
POKEMON = {"Puddlet": {"tags": ["basic"]}, "Mudlet": {}, "Ball": {}, "AAA 12:Puddlet": {"tags": ["basic"]}}
INDEX = Index(
    mtg={"Reef Scout": CREATURE, "Old Heron": CREATURE, "Cove": LAND, "Lost Temple": LAND},
    lorcana={"Mira - Sailor": {}, "Owl - Old": {}, "Song": {}, "Cove": {}},
    pokemon=POKEMON,
    pokemon_pocket=POKEMON,
)


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("4 Reef Scout\n4 Old Heron\n52 Cove", "mtg"),
        ("4 Reef Scout\n4 Old Heron\n32 Cove", "mtg-limited"),
        ("4 Mira - Sailor\n4 Song\n52 Cove", "lorcana"),
        ("4 Mira - Sailor (AAA) 1\n4 Song (AAA) 2\n52 Cove (AAA) 3", "lorcana"),
        ("4 Puddlet\n4 Mudlet\n52 Ball", "pokemon"),
        ("4 Puddlet\n4 Mudlet\n12 Ball", "pokemon-pocket"),
    ],
)
def test_a_list_gets_its_game_from_its_cards(text, game):
    reading = read(text, index=INDEX)
    assert (reading.deck["game"], codes(reading)) == (game, ["assumed_game"])


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("4 Reef Scout\n56 Cove", None),
        ("4 Reef Scout\n4 Old Heron\n4 Cove\n4 Imp\n4 Owl\n4 Crab", None),
        ("4 Reef Scout\n4 Old Heron\n42 Cove", "gundam"),
    ],
)
def test_a_list_that_the_catalogue_cannot_speak_for_is_read_as_without_it(text, game):
    assert read(text, game, index=INDEX) == read(text, game)


def test_a_guessed_game_does_not_silence_an_odd_size():
    assert codes(read("4 Reef Scout\n4 Old Heron\n55 Cove", index=INDEX)) == ["long_list", "assumed_game"]


def test_an_unknown_name_is_kept_and_gets_a_suggestion():
    reading = read("56 Cove\n4 Reef Scuot\nSideboard\n1 Zzyzx", "mtg", index=INDEX)
    assert (reading.deck["cards"]["Reef Scuot"], codes(reading)) == (4, ["unknown_name"] * 2)
    misspelt, strange = (warning["message"] for warning in reading.warnings)
    assert misspelt.startswith('Line 2: "Reef Scuot"')
    assert misspelt.endswith('Did you mean "Reef Scout"?')
    assert "Did you mean" not in strange


def lands(reading):
    deck = build_deck(reading.deck, INDEX.find)
    return deck.copies(deck.find("lands", "").piles)


@pytest.mark.parametrize(
    "text",
    ["// Ramp\n4 Lost Temple\n36 Reef Scout\n// Lands\n20 Cove", "// Lands\n4 Lost Temple\n20 Cove\n36 Reef Scout"],
)
def test_a_heading_that_the_cards_contradict_does_not_hide_their_tag(text):
    reading = read(text, "mtg", index=INDEX)
    assert (lands(reading), codes(reading)) == (24, ["renamed"])
    assert "Cove" in reading.deck["groups"]["Lands (group)"]


def test_a_heading_that_knows_more_than_the_catalogue_stays():
    reading = read("// Creatures\n36 Reef Scout\n// Lands\n20 Cove\n4 New Shore", "mtg", index=INDEX)
    assert (lands(reading), codes(reading)) == (24, ["unknown_name"])


def test_a_translated_pokemon_is_known_by_its_printing():
    text = "Pokémon: 1\n60 Flaquet AAA 12"
    assert (read(text, index=INDEX).deck["aliases"], read(text, index=INDEX).warnings) == ({"AAA 12": "Flaquet"}, [])
    assert codes(read(text)) == ["must_open_missing"]
