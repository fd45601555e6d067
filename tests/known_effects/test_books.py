"""Every entry in games/*.toml is well formed."""

import re
import tomllib
from collections import Counter
from importlib.resources import files

import pytest

from service.catalogue.sources import yaml_yugi
from service.conditions.grammar import parse_selector
from service.conditions.mana_costs import read_cost
from service.decks.building import build_deck
from service.decks.effects_schema import WayToPlay
from service.decks.games import GAMES
from service.known_effects import known_effects
from service.known_effects.books import books
from service.names import fold

FILES = {file.name: file.read_text("utf-8") for file in files("service.known_effects").joinpath("games").iterdir()}


@pytest.fixture(params=sorted(FILES))
def data(request):
    return tomllib.loads(FILES[request.param])


@pytest.fixture
def book(data):
    return books()[data["games"][0]]


def playable(data):
    return [name for first, row in data["cards"].items() for name in (first, *row.get("also", ()))]


def test_there_are_two_hundred_cards():
    assert sum(len(playable(tomllib.loads(text))) for text in FILES.values()) >= 200


def test_a_book_is_for_games_that_exist(data):
    assert set(data["games"]) <= set(GAMES)
    assert set(data) <= {"games", "groups", "kinds", "cards", "left_out"}


def test_no_card_is_listed_twice(data):
    names = Counter(map(fold, [*playable(data), *data.get("left_out", ())]))
    assert [name for name, times in names.items() if times > 1] == []


def test_every_effect_passes_the_schema(book):
    for known in [*(listed.known for listed in book.cards.values()), *(book.entry(kind=kind) for kind in book.kinds)]:
        for way in map(dict, known.ways):
            read_cost(way.pop("pay", ""))
            assert WayToPlay().load(way) == way
        assert all(re.fullmatch(r"[A-Z].*\.", sentence) for sentence in known.leaves_out + known.better + known.assumes)


def test_every_group_is_used(data):
    written = str(data["cards"])
    assert [name for name in data.get("groups", {}) if name not in written] == []


def test_a_deck_of_every_card_can_save_their_effects(data, book):
    """One made-up card has every tag and number, so that each selector has facts to go by."""
    rules = list(book.groups.values())
    selectors = [rule for rule in rules if isinstance(rule, str)]
    assert all(len(parse_selector(selector, "groups")) == 1 for selector in selectors)
    words = {word.strip('"') for selector in selectors for word in re.findall(r'"[^"]+"|[a-z][\w-]*', selector)}
    facts = {"tags": sorted(words - set(playable(data))), "numbers": dict.fromkeys(words, 1)}
    names = [*playable(data), *(name for rule in rules if isinstance(rule, list) for name in rule), "Everything"]
    deck = {"game": data["games"][0], "cards": dict.fromkeys(names, 1), "facts": {"Everything": facts}}
    deck["facts"] |= {name: {"numbers": {"hp": row["hp"]}} for name, row in data["cards"].items() if "hp" in row}

    known = known_effects(build_deck(deck))

    assert set(playable(data)) - set(known.effects) == set()
    effects = list(known.effects.items())
    for start in range(0, len(effects), 100):  # more than one deck may have
        build_deck(deck | {"effects": dict(effects[start : start + 100]), "groups": known.groups})


def test_a_series_is_never_taken_for_the_type_of_that_name():
    """The catalogue tags such a series apart, and a group that is called after it must use that tag."""
    for name, rule in books()["yugioh"].groups.items():
        series = name.split()[0]
        record = {"name": {"en": "Made up"}, "card_type": "Spell", "series": [series]}
        if yaml_yugi.read(record).facts["tags"][-1].endswith(" series") and name.split()[1:] == ["cards"]:
            assert series in ("monster", "Spell", "Trap") or f"{series.lower()} series" in rule, name
