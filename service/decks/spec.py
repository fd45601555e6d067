"""A deck as the user wrote it. schema.py declares the ranges of its fields."""

from typing import Any, TypedDict, cast

from service.decks.effects import EffectSpec
from service.decks.facts import FactSpec

Groups = dict[str, list[str] | int | str]  # a list of names, a number of cards, or a selector


class PlanSpec(TypedDict, total=False):
    keep: list[str]
    prefer: list[str]
    max_mulligans: int


class DeckSpec(TypedDict, total=False):
    name: str
    game: str | None
    size: int | None
    cards: dict[str, int]
    groups: Groups
    list_groups: dict[str, list[str]]  # only a merge reads these
    aliases: dict[str, str]
    zones: dict[str, dict[str, int]]
    rules: dict[str, Any]
    plan: PlanSpec
    goals: dict[str, str]
    facts: dict[str, FactSpec]
    effects: dict[str, EffectSpec]


def as_spec(fields: dict[str, Any]) -> DeckSpec:
    """The part of a loaded `InlineDeck` that the engine reads."""
    return cast(DeckSpec, {name: value for name, value in fields.items() if name in DeckSpec.__annotations__})
