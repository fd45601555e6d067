"""What is known of each game's cards, read from games/*.toml. docs/known-effects.md explains the files."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from service.decks.effects import EffectSpec, ways_in
from service.names import fold

# A selector, a list of printed names, or a rule that for_deck.py works out, such as {"step": "draw"}.
GroupRule = str | list[str] | dict[str, str]
FREE = "{0}"  # as a `pay`


@dataclass(frozen=True)
class Known:
    """How one card is played. Its ways name groups that are not yet a deck's, and may `pay` another cost."""

    ways: tuple[EffectSpec, ...] = ()  # none: the steps cannot describe it
    leaves_out: tuple[str, ...] = ()  # how it is weaker than the printed card
    better: tuple[str, ...] = ()  # how it is stronger
    assumes: tuple[str, ...] = ()  # neither

    def __add__(self, other: "Known") -> "Known":
        return Known(
            self.ways + tuple(way for way in other.ways if way not in self.ways),
            tuple(dict.fromkeys(self.leaves_out + other.leaves_out)),
            tuple(dict.fromkeys(self.better + other.better)),
            tuple(dict.fromkeys(self.assumes + other.assumes)),
        )


@dataclass(frozen=True)
class Listed:
    known: Known
    kind: str = ""
    hp: int | None = None  # tells it from other cards of its name


@dataclass(frozen=True)
class Book:
    games: tuple[str, ...]
    groups: Mapping[str, GroupRule]
    cards: Mapping[str, Listed]  # by folded printed name
    kinds: Mapping[str, Mapping[str, Any]]

    def entry(self, **row: Any) -> Known:
        return _entry(row, self.kinds)


_REMARKS = ("leaves_out", "better", "assumes")
_NOT_OF_THE_EFFECT = ("also", "hp", "kind", "tag", "plain", "one_a_turn", *_REMARKS)


def _entry(row: Mapping[str, Any], kinds: Mapping[str, Mapping[str, Any]]) -> Known:
    known = Known()
    for way in ways_in(row):
        kind = kinds[way["kind"]] if "kind" in way else {}
        effect = {name: value for name, value in {**kind, **way}.items() if name not in _NOT_OF_THE_EFFECT}
        if "one_a_turn" in kind:
            effect["not_with"] = [*effect.get("not_with", ()), kind["one_a_turn"]]
        known += Known((effect,), *(tuple(filter(None, (kind.get(name), way.get(name)))) for name in _REMARKS))
    return known


def _read(text: str) -> Book:
    data = tomllib.loads(text)
    kinds = data.get("kinds", {})
    cards = {fold(name): Listed(Known(leaves_out=(why,))) for name, why in data.get("left_out", {}).items()}
    for first, row in data["cards"].items():
        listed = Listed(_entry(row, kinds), row.get("kind", ""), row.get("hp"))
        cards |= dict.fromkeys(map(fold, [first, *row.get("also", ())]), listed)
    return Book(tuple(data["games"]), data.get("groups", {}), cards, kinds)


@cache
def books() -> dict[str, Book]:
    """By game. Read on first use, since most workers never need them."""
    read = [_read(file.read_text(encoding="utf-8")) for file in files(__package__).joinpath("games").iterdir()]
    return {game: book for book in read for game in book.games}
