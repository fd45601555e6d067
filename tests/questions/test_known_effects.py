"""The kind `known-effects`, as data and in the formats for people."""

import csv
import io
from xml.etree.ElementTree import fromstring

import pytest

from service.known_effects.books import books
from service.messages import Refusal
from service.render.charts import as_svg
from service.render.effects import effect_in_words
from service.render.layouts import sheets_for
from service.render.tables import as_csv, as_markdown, as_text
from tests.asking import ask, typed_answer

DECK = {
    "game": "yugioh",
    "size": 40,
    "cards": {"Pot of Desires": 2, "Pot of Prosperity": 3, "Card Destruction": 1, "Starter": 9},
    "facts": {name: {"tags": ["spell"]} for name in ("Pot of Desires", "Pot of Prosperity", "Card Destruction")},
}


def test_the_answer_can_be_saved_as_it_is():
    answer = ask("known-effects", DECK)
    assert answer["summary"] == (
        "Effects are known for 2 cards, and not for 1 more that may draw, search or make mana; "
        "1 listed card (9 copies) is unknown."
    )
    assert answer["groups"] == {"draw effects": ["Pot of Desires"]}
    assert answer["better_than_printed"] == ["Pot of Desires"]
    assert answer["weaker_than_printed"] == []
    assert list(answer["not_modelled"]) == ["Pot of Desires", "Pot of Prosperity", "Card Destruction"]
    assert ask("known-effects", DECK | {"effects": answer["effects"], "groups": answer["groups"]})["effects"] == {}


def test_a_deck_without_a_game_is_refused():
    with pytest.raises(Refusal, match="`game`"):
        ask("known-effects", {"cards": {"Opt": 4}})


def test_more_effects_than_a_deck_can_save_get_a_note():
    facts = {f"Land {number}": {"tags": ["land"], "produces": "G"} for number in range(201)}
    answer = ask("known-effects", {"game": "mtg", "cards": dict.fromkeys(facts, 1), "facts": facts})
    assert [note["code"] for note in answer["notes"]] == ["too_many_effects"]


def test_every_format_shows_each_card():
    sheets = sheets_for(typed_answer("known-effects", DECK))
    rows = list(csv.reader(io.StringIO(as_csv(sheets))))
    assert [row[:2] for row in rows] == [
        ["card", "effect"],
        ["Pot of Desires", "mill 10; draw 2; once a turn"],
        ["Pot of Prosperity", "look at 6, take 1, the rest to the bottom; once a turn; not with draw effects"],
        ["Card Destruction", ""],
    ]
    for page in (as_text(sheets), as_markdown(sheets), " ".join(fromstring(as_svg(sheets)).itertext())):
        assert "mill 10; draw 2" in page
        assert "It is never played." in page


def test_effects_that_differ_read_differently():
    effects = [way for book in books().values() for listed in book.cards.values() for way in listed.known.ways]
    effects = [way for way in effects if "pay" not in way]
    by_words = {effect_in_words(effect): effect for effect in effects}
    assert [effect for effect in effects if by_words[effect_in_words(effect)] != effect] == []
