"""Lists that are read rightly only by knowing a card when one is named, and when one is only mentioned."""

import pytest

from service.decks.building import build_deck
from service.decks.legality import deck_warnings
from tests.decklists.helpers import Index, codes, doubts, read, singles, size

NAMES = singles(12).splitlines()
INDEX = Index(
    mtg={name: {} for name in (*NAMES, "Cove", "+2 Oar")}
    | {"Swing Ride": {"tags": ["artifact", "attraction"]}, "Anse:Cove": {}},
    yugioh={"1": {"tags": ["monster"]}, "2": {"tags": ["monster", "xyz"]}, "3": {"tags": ["spell", "xyz series"]}},
)
with_and_without_a_catalogue = pytest.mark.parametrize("index", [None, INDEX], ids=["without", "with"])


def bulleted(bullet="- "):
    return "".join(f"{bullet}{name}\n" for name in NAMES)


@with_and_without_a_catalogue
@pytest.mark.parametrize("bullet", ["- ", "* ", "• ", "– ", "▪ ", "> ", "-", "•", "- [ ] ", "3. "])
def test_a_bullet_is_no_part_of_a_name(bullet, index):
    assert list(read(bulleted(bullet), index=index).deck["cards"]) == NAMES


def test_a_known_name_keeps_its_own_marks():
    assert read("4 Cove\n- +2 Oar\n", "mtg", index=INDEX).deck["cards"] == {"Cove": 4, "+2 Oar": 1}


@with_and_without_a_catalogue
def test_a_misspelt_bullet_is_still_a_card(index):
    assert "Scuot of Zz" in read(f"## Spells\n{bulleted()}- Scuot of Zz\n- Cove x20", index=index).deck["cards"]


@with_and_without_a_catalogue
@pytest.mark.parametrize(
    "notes",
    [
        "- Cove\n- Scout of Aax",
        "Keep it simple.\n\n**Openers:**\n- **Cove** — always keep.",
        "### To buy\n- 2 Scout of Aax\n- Cove x4",
    ],
)
def test_cards_under_notes_are_not_in_the_deck(notes, index):
    text = f"## Spells\n{bulleted()}- Cove x20\n\n## Notes\n{notes}\n\n## More spells\n- 3 Scout of Abx"
    assert size(read(text, index=index)) == 35


def test_a_deck_may_follow_its_notes():
    assert size(read("Notes:\nA quick deck.\n\n- 4 Reef Scout\n- 56 Cove")) == 60


@pytest.mark.parametrize("title", ["March 9, 2024", "Harbour Open\nBlue Tempo", "2024 Harbour Open\nBlue Tempo\n"])
def test_a_title_above_the_first_heading_of_bare_names_is_no_card(title):
    assert list(read(f"{title}\nCharacters:\n{singles(12)}").deck["cards"]) == NAMES


@pytest.mark.parametrize("name", ["7-ROT", "7-ROT With Harpoon", "K-42", "3-4C", "9E9", "Z3-Q4"])
def test_a_serial_number_is_a_bare_name(name):
    assert read(f"CHARACTERS\n{singles(6)}{name}\n{singles(6, 'Imp')}\nPLACES\n3x Cove").deck["cards"][name] == 1


@pytest.mark.parametrize(
    ("text", "zones"),
    [
        ("99 Cove\nSideboard\n1 Heron", {"commander": {"Heron": 1}}),
        ("98 [AAA:1] Cove\nSB: 1 [AAA:2] Heron\nSB: 1 [AAA:3] Gull", {"commander": {"Heron": 1, "Gull": 1}}),
        ("99 Cove\nSideboard\n2 Heron", {"sideboard": {"Heron": 2}}),
        ("Commander\n1 Gull\n\n99 Cove\nSideboard\n1 Heron", {"commander": {"Gull": 1}, "sideboard": {"Heron": 1}}),
        ("15 Heron\n\n60 Cove", {"sideboard": {"Heron": 15}}),
        ("15 Heron\n\n45 Cove", None),
    ],
)
def test_the_sizes_tell_a_commander_or_a_sideboard_wherever_it_stands(text, zones):
    assert read(text).deck.get("zones") == zones


def test_a_type_that_is_never_shuffled_goes_to_its_zone():
    reading = read("60 Cove\n1 Swing Ride", "mtg", index=INDEX)
    assert (reading.deck["zones"], codes(reading)) == ({"attractions": {"Swing Ride": 1}}, ["assumed_zone"])
    assert read("#main\n1\n2\n3", index=INDEX).deck["zones"] == {"extra": {"2": 1}}


def test_two_names_of_one_card_add_up():
    deck = read("50 Cove\n10 Anse", "mtg", index=INDEX).deck
    assert (deck["cards"], deck["aliases"]) == ({"Cove": 60}, {"Anse": "Cove"})


def test_a_table_with_a_column_of_pokemons_types_is_pokemon():
    deck = read("QTY,Name,Type\n2,Puddlet AAA 1,Pokémon\n2,Puddlet BBB 2,Pokémon\n56,Ball AAA 9,Trainer").deck
    assert (deck["game"], list(deck["cards"])) == ("pokemon", ["Puddlet AAA 1", "Puddlet BBB 2", "Ball"])


def test_a_legal_size_gets_no_warning():
    assert not doubts(read("63 Imp", "lorcana"))
    reading = read("Oathbreaker\n1 Heron\nSignature Spell\n1 Gust\nDeck\n58 Island", "mtg")
    assert (reading.deck["size"], reading.warnings, deck_warnings(build_deck(reading.deck))) == (58, [], [])
    assert codes(read("Commander\n1 Heron\nDeck\n58 Island", "mtg")) == ["short_list"]


def test_an_excluded_card_leaves_the_effects_that_name_it():
    text = '// deckodds decklist 2\n// effect "Imp": {"steps": [{"search": 1, "only": ["Gull"]}]}\n4 Imp\n1 Gull'
    assert read(text, exclude=["gull"]).deck["effects"] == {"Imp": {"steps": [{"search": 1, "only": []}]}}


def test_a_bulleted_name_is_a_card_though_the_deck_has_a_usual_size_without_it():
    assert size(read("- Cove x36\n- Imp x4\n- Old Heron\n")) == 41
