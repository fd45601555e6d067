"""The export format: what is written, and what may come back."""

import json

import pytest
from hypothesis import given

from service.decklists import read_decklist, write_decklist
from service.decks.spec import DeckSpec
from service.messages import Refusal
from tests.decklists.strategies import decks, seeded

DECK = {
    "name": "Tide Pool",
    "game": "bss",
    "size": 52,
    "rules": {"draws_per_turn": 2},
    "cards": {"Reef Scout": 4, "Ebb // Flow": 0, "Ward (AAA) 12": 3, "two\nlines": 1},
    "groups": {"early": ["Reef Scout"], "nexus": 8},
    "aliases": {"BSS01-001": "Reef Scout"},
    "zones": {"sideboard": {"Salt Ward": 2}, "Tokens": {"Crab": 1}},
}
# People keep files like this one, so it must always read as DECK.
VERSION_1 = r"""// deckodds decklist 1
// name: "Tide Pool"
// game: "bss"
// size: 52
// rules: {"draws_per_turn": 2}
// group "early": ["Reef Scout"]
// group "nexus": 8
// alias "BSS01-001": "Reef Scout"
4 Reef Scout
0 Ebb // Flow
3 "Ward (AAA) 12"
1 "two\nlines"

Sideboard
2 Salt Ward

// zone "Tokens": {"Crab": 1}
"""


LATER = {
    "rules": {"must_open_by": "swap"},
    "plan": {"keep": ["lands in 2..5"], "max_mulligans": 2},
    "groups": {"cheap": "cards(cost <= 2)"},
    "list_groups": {"early": ["Reef Scout"]},
    "goals": {"good hand": '"Reef Scout" >= 1'},
    "facts": {"Reef Scout": {"tags": ["creature"], "mana_cost": "{U}"}},
    "effects": {"Reef Scout": {"steps": [{"draw": 1}]}},
}
VERSION_2 = r"""// deckodds decklist 2
// rules: {"must_open_by": "swap"}
// plan: {"keep": ["lands in 2..5"], "max_mulligans": 2}
// group "cheap": "cards(cost <= 2)"
// list_group "early": ["Reef Scout"]
// goal "good hand": "\"Reef Scout\" >= 1"
// fact "Reef Scout": {"tags": ["creature"], "mana_cost": "{U}"}
// effect "Reef Scout": {"steps": [{"draw": 1}]}
4 Reef Scout
4 Cove
"""
CARDS = {"cards": {"Reef Scout": 4, "Cove": 4}}


def edited(lines, **options):
    return read_decklist(f"// deckodds decklist 1\n4 Scout\n{lines}".encode(), **options)


def test_an_export_is_an_ordinary_list_with_the_rest_in_comments():
    assert write_decklist(DECK) == VERSION_1.replace("decklist 1", "decklist 2")


@pytest.mark.parametrize("saved", [VERSION_1.encode(), VERSION_1.replace("\n", " \r\n").encode("utf-16")])
def test_version_1_reads_back_without_a_warning(saved):
    reading = read_decklist(saved)
    assert (reading.deck, reading.format, reading.warnings) == (DECK, "deckodds", [])


def test_a_deck_of_numbered_groups_needs_no_cards():
    deck = {"size": 40, "cards": {}, "groups": {"lands": 17, "none": []}}
    assert read_decklist(write_decklist(deck).encode()).deck == deck


def test_lines_added_by_hand_are_read_or_reported():
    reading = edited("1x scout\n1 Owl (AAA) 1\n// group early: Scout\nOwl\n// a remark\nMaybeboard:\n1 Imp")
    assert reading.deck == {"cards": {"Scout": 5, "Owl (AAA) 1": 1}, "zones": {"maybeboard": {"Imp": 1}}}
    assert [(warning["code"], warning["message"][:6]) for warning in reading.warnings] == [
        ("unread_line", "Line 5"),
        ("unread_line", "Line 6"),
        ("doubtful_name", "Line 4"),
    ]


def test_exclude_shrinks_an_exported_deck():
    deck = read_decklist(VERSION_1.encode(), exclude=["BSS01-001"]).deck
    assert (deck["size"], deck["groups"]["early"], deck["zones"]["excluded"]) == (48, [], {"Reef Scout": 4})


def test_another_game_does_not_change_the_size():
    deck = edited('// game: "bss"', game="mtg").deck
    assert (deck["game"], deck["size"]) == ("mtg", 50)


@pytest.mark.parametrize(
    "line",
    [
        "// size: true",
        "// size: -1",
        "// size: 3",
        "// size: NaN",
        "// size: 60\n// size: 61",
        "// name: Tide Pool",
        '// name: "\\u0000"',
        "// game: 4",
        '// game: "chess"',
        "// rules: []",
        '// rules: {"luck": 1}',
        '// rules: {"hand": {"first": 1, "third": 2}}',
        '// rules: {"must_open": "basic"}',
        '// rules: {"mulligan": {"limit": "2"}}',
        '// rules: {"mulligan": {"select": []}}',
        '// group "g": [1]',
        '// group "g": ["Owl"]',
        '// group "\\ud800": 0',
        '// alias "a": null',
        '// zone "z": {"Owl": 1.5}',
        '1 "\\udc00"',
        '1 "unclosed',
        "// deckodds decklist 1",
    ],
)
def test_a_damaged_export_is_refused(line):
    with pytest.raises(Refusal):
        edited(line)


def test_a_later_version_is_refused():
    with pytest.raises(Refusal, match="version 3"):
        read_decklist(b"// deckodds decklist 3\n4 Scout")


@seeded
@given(decks())
def test_export_then_import_gives_the_same_deck_in_the_same_order(deck):
    text = write_decklist(deck)
    reading = read_decklist(text.encode())
    assert {field: json.dumps(value) for field, value in reading.deck.items()} == {
        field: json.dumps(value) for field, value in deck.items()
    }
    assert {warning["code"] for warning in reading.warnings} <= {"must_open_missing", "long_list"}
    assert text.replace("\n", "").isprintable()


def test_version_2_carries_every_field():
    assert (CARDS | DECK | LATER).keys() == DeckSpec.__annotations__.keys()
    assert write_decklist(CARDS | LATER) == VERSION_2
    reading = read_decklist(VERSION_2.encode())
    assert (reading.deck, reading.warnings) == (CARDS | LATER, [])


def test_in_version_1_a_later_directive_is_still_a_comment():
    reading = edited('// plan: win early\n// plan: {"keep": ["Scout"]}')
    assert reading.deck == {"cards": {"Scout": 4}}
    assert [warning["message"][:6] for warning in reading.warnings] == ["Line 4"]


@pytest.mark.parametrize("line", ["// luck: 3", '// trick "Cove": {}', '// goal: "Cove"'])
def test_an_unknown_directive_is_reported(line):
    assert [warning["code"] for warning in read_decklist((VERSION_2 + line).encode()).warnings] == ["unread_line"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('// fact "Cove": {"tapped": 3}', "Line 11: `facts.Cove.tapped` must be true or false"),
        ('// fact "Cove": {"tags": ["\\u0000"]}', "Line 11 holds a NUL"),
        ('// effect "Cove": []', "Line 11: `effects.Cove` must be an object"),
        ('// fact "Owl": {}', "Owl"),
    ],
)
def test_a_wrong_value_is_refused_by_the_decks_own_schema(line, message):
    with pytest.raises(Refusal, match=message):
        read_decklist((VERSION_2 + line).encode())


def test_an_excluded_card_keeps_its_facts_and_loses_its_effect():
    text = VERSION_2.replace('// fact "Reef Scout"', '// alias "RS": "Reef Scout"\n// fact "RS"').replace(
        "cost <= 2", "Cove"
    )
    deck = read_decklist(text.encode(), exclude=["RS"]).deck
    assert (deck["facts"], deck.get("effects")) == (LATER["facts"], None)
