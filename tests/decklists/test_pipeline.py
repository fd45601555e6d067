"""What holds for any bytes, and the limits."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.decklists import read_decklist
from service.decks.building import build_deck
from service.decks.games import GAMES
from service.messages import Refusal
from tests.decklists.helpers import read
from tests.decklists.strategies import PIECES, seeded

MAIN_AND_SIDE = {"cards": {"Scout": 4}, "zones": {"sideboard": {"Ward": 2}}}


def test_an_unknown_game_is_refused():
    with pytest.raises(Refusal, match='Did you mean "pokemon"'):
        read("4 Scout", game="pokemn")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("10001 Island", "limit is 10,000"),
        ("1 Island\nSB: 10001 Ward", "over 10,000 copies"),
        ("1 " + "a" * 201, "on line 1 is longer than 200"),
        ("".join(f"1 Scout no{n}\n" for n in range(1_001)), "limit is 1,000"),
        ("0 a\n" * 15_001, "15,000 card entries"),
        ("?\n" * 120_001, "120,000 lines"),
    ],
    ids=["cards", "zone", "name", "names", "entries", "lines"],
)
def test_a_list_beyond_a_limit_is_refused(text, message):
    with pytest.raises(Refusal, match=message):
        read(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,How many\nScout,4", "has no count"),
        ("Quantity,Category\n4,Ramp\n2,Draw", "has no names"),
        ("Name,Qty,Name,Qty\nScout,4,Ward,2", "two columns"),
        ('Name,Qty\n"Scout,4\nWard,2\n', "quotation mark on line 2"),
        ("Deck,Name,Qty\nRed,Scout,4\nBlue,Ward,2", "several decks"),
        ("<!DOCTYPE Deck><Deck/>", "DTD"),
        ('<?xml version="1.0"?><!DOCTYPE d [<!ENTITY a "b">]><Deck>&a;</Deck>', "DTD"),
        ('\n<Deck>\n<Cards Quantity="4" Name="A & B"/></Deck>', "broken on line 3"),
        ("<html><p>4 Scout</p></html>", "not one MTGO"),
        ("<Deck></Deck>\n<Deck></Deck>", "several decks"),
        ("<Deck>" + "<a>" * 30, "too deeply"),
        ('{"cards": {"Scout": 1, "Scout": 2}}', "twice"),
        ('{"cards": {"Scout": 1}, "size": 60}', "POST /v1/decks"),
        ('[{"cards": []}, {"cards": []}]', "several decks"),
        ('{"cards": [', "broken on line 1"),
        pytest.param('{"cards": ' + "[" * 5_000, "too deeply", id="deep JSON"),
        pytest.param('{"cards": ' + "9" * 5_000 + "}", "too long a number", id="long number"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused_with_its_cause(text, message):
    with pytest.raises(Refusal, match=message):
        read(text)


@pytest.mark.parametrize(
    ("text", "format_id"),
    [
        (
            '<?xml version="1.0" encoding="utf-16"?><Deck><Cards Quantity="3" Sideboard="false" Name="Scout"/>'
            '<Cards Name="Scout" Quantity="1"/><Cards Quantity="2" Sideboard="True" Name="Ward"/></Deck>',
            "mtgo-dek",
        ),
        (
            '<cockatrice_deck><zone name="side"><card number="2" name="Ward"/></zone>'
            '<zone name="main"><card name="Scout" number="4"/></zone></cockatrice_deck>',
            "cockatrice",
        ),
        ('{"main": [{"name": "Scout", "quantity": 4}], "sideboard": {"Ward": 2}}', "json"),
    ],
)
def test_structured_files_keep_their_zones(text, format_id):
    reading = read(text)
    assert reading.format == format_id
    assert {field: reading.deck[field] for field in MAIN_AND_SIDE} == MAIN_AND_SIDE


def test_many_bad_lines_are_named_in_ranges():
    reading = read("4 Reef Scout\n" + "".join(f"remark {n}\n" for n in range(5_000)))
    assert len(reading.warnings) == 21
    assert reading.warnings[-1]["message"].startswith("Lines 22-5001: ")


def test_scattered_bad_lines_still_give_a_short_reply():
    reading = read("1 Reef Scout\n???\n" * 2_000)
    assert reading.deck["cards"] == {"Reef Scout": 2_000}
    assert "1,880 others within 242-4000" in reading.warnings[-1]["message"]


@pytest.mark.parametrize("text", ["", " \n\n", "hello world", "hello 2", "0 Scout", "Sideboard\n2 Ward"])
def test_a_list_with_nothing_to_shuffle_is_refused(text):
    with pytest.raises(Refusal, match=r"no cards|none to shuffle"):
        read(text)


@settings(seeded, max_examples=600)
@given(
    st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map(lambda pieces: "".join(pieces).encode()),
    st.none() | st.sampled_from(list(GAMES)),
)
def test_any_bytes_give_a_valid_deck_or_a_refusal(data, game):
    try:
        reading = read_decklist(data, game)
    except Refusal:
        return
    assert build_deck(reading.deck).size > 0
    assert b"\\u0000" not in json.dumps([reading.deck, reading.warnings], ensure_ascii=False).encode()
