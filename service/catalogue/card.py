"""A card as every source's reader gives it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from service.decks.facts import FactSpec

Record = dict[str, Any]  # a card as its source has it

# What reading a record raises when it has not the shape that its source promises.
UNREADABLE = (AttributeError, IndexError, KeyError, TypeError, ValueError)


class CatalogueError(Exception):
    """Why cards could not be downloaded or read, in one line."""


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    facts: FactSpec
    text: str = ""
    simplified: str = ""  # what the facts leave out
    ids: tuple[str, ...] = ()
    other_names: tuple[str, ...] = ()  # such as faces and translations; a name that is earlier has a better claim
    formats: tuple[str, ...] = ()  # those in which a Magic land is legal or restricted
    is_newest: bool = False  # of the printings of its name
    minor: bool = False  # a joke card or a skin, which gives way to a real card of its name


STORED = ("facts", "text", "is_newest")  # the rest of a card becomes its keys


def tags(*words: str | None) -> list[str]:
    return list(dict.fromkeys(word.strip().lower() for word in words if word and word.strip()))


def numbers(record: Mapping[str, Any], names: Iterable[str]) -> dict[str, int]:
    """Those that are whole: a monster's attack may be "?"."""
    return {name: record[name] for name in names if type(record.get(name)) is int and record[name] >= 0}
