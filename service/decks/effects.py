"""What playing a card does, as typed data. docs/effects.md gives the meaning of every field."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

EffectSpec = dict[str, Any]  # one effect as JSON, once effects_schema has passed it
Place = Literal["hand", "table", "top", "bottom", "discard"]
Only = tuple[str, ...] | None  # None: any card will do


@dataclass(frozen=True, slots=True)
class Draw:
    count: int


@dataclass(frozen=True, slots=True)
class Mill:
    count: int


@dataclass(frozen=True, slots=True)
class Look:
    count: int
    take: int = 0
    only: Only = None
    to: Place = "hand"
    rest: tuple[Place, ...] = ("bottom",)
    tapped: bool = False


@dataclass(frozen=True, slots=True)
class Search:
    take: int
    only: Only = None
    to: Place = "hand"
    tapped: bool = False


@dataclass(frozen=True, slots=True)
class GiveUp:
    """A `discard` or a `put_back`: they differ only in where the cards go."""

    count: int | None  # None: all
    to: Place
    only: Only = None
    otherwise: tuple["Step", ...] = ()


@dataclass(frozen=True, slots=True)
class Shuffle:
    optional: bool


Step = Draw | Mill | Look | Search | GiveUp | Shuffle


class FromTurn(NamedTuple):
    first: int = 1
    second: int = 1


@dataclass(frozen=True, slots=True)
class Effect:
    steps: tuple[Step, ...] = ()
    stays: bool = False
    cost: int = 0
    gives: int = 0
    tapped: bool | str = False  # or a condition, under which it is
    spent: bool = False
    once: bool = False
    not_with: tuple[str, ...] = ()
    first: bool = False
    from_turn: FromTurn = FromTurn()  # noqa: RUF009
    needs: str | None = None


class Borrowed(NamedTuple):
    """The cards that play by a known effect for one question, having none of their own."""

    cards: tuple[str, ...]
    stronger: tuple[str, ...]  # than printed
    weaker: tuple[str, ...]
    unplayed: tuple[str, ...]  # others, which have no effect though they draw, search or make mana


def ways_in(spec: Mapping[str, Any]) -> list[EffectSpec]:
    """An entry's own effect, and then those of its `or`."""
    return [{name: value for name, value in spec.items() if name not in ("or", "off")}, *spec.get("or", ())]


def as_one_entry(ways: Sequence[EffectSpec]) -> EffectSpec:
    first, *others = ways
    return first | ({"or": others} if others else {})


def read_effect(spec: Mapping[str, Any]) -> Effect:
    turn = spec.get("from_turn", 1)
    converted = {
        "steps": _read_steps(spec.get("steps", ())),
        "not_with": tuple(spec.get("not_with", ())),
        "from_turn": FromTurn(turn, turn) if isinstance(turn, int) else FromTurn(**turn),
    }
    return Effect(**{**spec, **converted})


def all_steps(steps: Sequence[Step]) -> Iterator[Step]:
    """Those inside an `else` too."""
    for step in steps:
        yield step
        if isinstance(step, GiveUp):
            yield from all_steps(step.otherwise)


def _read_steps(specs: Sequence[Mapping[str, Any]]) -> tuple[Step, ...]:
    return tuple(map(_read_step, specs))


def _read_step(spec: Mapping[str, Any]) -> Step:
    only = tuple(spec["only"]) if "only" in spec else None
    to, tapped = spec.get("to", "hand"), spec.get("tapped", False)
    match spec:
        case {"draw": count}:
            return Draw(count)
        case {"mill": count}:
            return Mill(count)
        case {"look": count}:
            return Look(count, spec.get("take", 0), only, to, tuple(spec.get("rest", ["bottom"])), tapped)
        case {"search": take}:
            return Search(take, only, to, tapped)
        case {"discard": count} | {"put_back": count}:
            otherwise = _read_steps(spec.get("else", ()))
            return GiveUp(None if count == "all" else count, spec.get("to", "discard"), only, otherwise)
    return Shuffle(optional=spec["shuffle"] == "may")
