"""Conditions as small trees, which can print themselves and be tested on real cards.

A card is its name. `held[t]` is every card held at turn t, and its last entry is the turn asked.
`stock` is every card that is held or still in the deck; only `left()` reads it.
"""

import operator
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from tests.reference.land_drops import Land, can_cast, can_cast_each

Cards = tuple[str, ...]
Held = tuple[Cards, ...]

COMPARISONS = {
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
    "<": operator.lt,
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
}


def written(name: str) -> str:
    return f'"{name}"' if " " in name and "(" not in name else name


@dataclass(frozen=True)
class Pool:
    """Names or selectors joined by `+`, and the cards that they stand for."""

    names: tuple[str, ...]
    cards: frozenset[str]

    def among(self, cards: Cards) -> list[str]:
        return [card for card in cards if card in self.cards]

    def __str__(self) -> str:
        return " + ".join(map(written, self.names))


@dataclass(frozen=True)
class Has:
    pool: Pool

    def holds(self, held: Held, stock: Cards = ()) -> bool:
        return bool(self.pool.among(held[-1]))

    def __str__(self) -> str:
        return str(self.pool)


@dataclass(frozen=True)
class Count:
    pool: Pool
    comparison: str
    number: int

    def holds(self, held: Held, stock: Cards = ()) -> bool:
        return COMPARISONS[self.comparison](len(self.pool.among(held[-1])), self.number)

    def __str__(self) -> str:
        return f"{self.pool} {self.comparison} {self.number}"


@dataclass(frozen=True)
class Between:
    pool: Pool
    low: int
    high: int

    def holds(self, held: Held, stock: Cards = ()) -> bool:
        return self.low <= len(self.pool.among(held[-1])) <= self.high

    def __str__(self) -> str:
        return f"{self.pool} in {self.low}..{self.high}"


@dataclass(frozen=True)
class Different:
    pool: Pool
    comparison: str
    number: int

    def holds(self, held: Held, stock: Cards = ()) -> bool:
        return COMPARISONS[self.comparison](len(set(self.pool.among(held[-1]))), self.number)

    def __str__(self) -> str:
        return f"different({self.pool}) {self.comparison} {self.number}"


@dataclass(frozen=True)
class Left:
    pool: Pool
    comparison: str = ""  # none: at least one
    number: int = 1

    def holds(self, held: Held, stock: Cards = ()) -> bool:
        left = len(self.pool.among(stock)) - len(self.pool.among(held[-1]))
        return COMPARISONS[self.comparison or ">="](left, self.number)

    def __str__(self) -> str:
        return f"left({self.pool})" + (f" {self.comparison} {self.number}" if self.comparison else "")


@dataclass(frozen=True)
class Total:
    name: str
    values: tuple[tuple[str, int], ...]  # each card that has this number, and its value
    comparison: str
    number: int

    @property
    def pool(self) -> Pool:
        return Pool((), frozenset(dict(self.values)))

    def holds(self, held: Held, stock: Cards = ()) -> bool:
        total = sum(value * held[-1].count(card) for card, value in self.values)
        return COMPARISONS[self.comparison](total, self.number)

    def __str__(self) -> str:
        return f"total({self.name}) {self.comparison} {self.number}"


@dataclass(frozen=True)
class Castable:
    cost: str
    lands: tuple[tuple[str, Land], ...]
    card: str | None = None  # asked about by this card's name

    @property
    def pool(self) -> Pool:
        return Pool((), frozenset(dict(self.lands)))

    def holds(self, held: Held, stock: Cards = ()) -> bool:
        return can_cast(self.cost, self.lands_in(held))

    def lands_in(self, held: Held) -> tuple[tuple[Land, ...], ...]:
        lands = dict(self.lands)
        return tuple(tuple(sorted(lands[card] for card in cards if card in lands)) for cards in held)

    def __str__(self) -> str:
        return f'castable("{self.card or self.cost}")'


@dataclass(frozen=True)
class Slot:
    pool: Pool
    number: int = 1
    turn: int | None = None

    def __str__(self) -> str:
        text = str(self.pool) if self.number == 1 else f"{self.number} {self.pool}"
        return text if self.turn is None else f"{text} by {self.turn}"


@dataclass(frozen=True)
class Distinct:
    parts: tuple[Slot, ...]

    def holds(self, held: Held, stock: Cards = ()) -> bool:
        return _can_fill(self.parts, held, used=frozenset())

    def __str__(self) -> str:
        return f"distinct({', '.join(map(str, self.parts))})"


def _can_fill(slots: tuple[Slot, ...], held: Held, used: frozenset[int]) -> bool:
    if not slots:
        return True
    slot = slots[0]
    # A turn's cards begin with the turn before's, so a position means one physical card throughout.
    cards = held[-1] if slot.turn is None else held[: slot.turn + 1][-1]
    free = [place for place, card in enumerate(cards) if card in slot.pool.cards and place not in used]
    return any(_can_fill(slots[1:], held, used.union(chosen)) for chosen in combinations(free, slot.number))


@dataclass(frozen=True)
class By:
    part: "Condition"
    turn: int

    def holds(self, held: Held, stock: Cards = ()) -> bool:
        return self.part.holds(held[: self.turn + 1], stock)

    def __str__(self) -> str:
        return f"{_bracketed(self.part, By, Not, And, Or)} by {self.turn}"


@dataclass(frozen=True)
class Not:
    part: "Condition"

    def holds(self, held: Held, stock: Cards = ()) -> bool:
        return not self.part.holds(held, stock)

    def __str__(self) -> str:
        return f"not {_bracketed(self.part, And, Or)}"


@dataclass(frozen=True)
class And:
    parts: tuple["Condition", ...]

    def holds(self, held: Held, stock: Cards = ()) -> bool:
        if not all(part.holds(held, stock) for part in self.parts):
            return False
        line = [found for part in self.parts if (found := _castable_by(part, len(held) - 1))]
        if len({turn for turn, _ in line}) != len(line) or not line:
            return True
        return can_cast_each(tuple((turn, each.cost) for turn, each in line), line[0][1].lands_in(held))

    def __str__(self) -> str:
        return " and ".join(_bracketed(part, And, Or) for part in self.parts)


@dataclass(frozen=True)
class Or:
    parts: tuple["Condition", ...]

    def holds(self, held: Held, stock: Cards = ()) -> bool:
        return any(part.holds(held, stock) for part in self.parts)

    def __str__(self) -> str:
        return " or ".join(_bracketed(part, Or) for part in self.parts)


@dataclass(frozen=True)
class Goal:
    name: str
    part: "Condition"

    def holds(self, held: Held, stock: Cards = ()) -> bool:
        return self.part.holds(held, stock)

    def __str__(self) -> str:
        return written(self.name)


Condition = Has | Count | Between | Different | Left | Total | Castable | Distinct | By | Not | And | Or | Goal


def _castable_by(part: Condition, turn: int) -> tuple[int, Castable] | None:
    if isinstance(part, By):
        return _castable_by(part.part, min(turn, part.turn))
    if isinstance(part, Goal):
        return _castable_by(part.part, turn)
    return (turn, part) if isinstance(part, Castable) else None


def _bracketed(part: Condition, *looser: type) -> str:
    """Brackets only where they are needed, so that the parser's order of binding is tested too."""
    return f"({part})" if isinstance(part, looser) else str(part)


def _nodes(node: Condition | Slot) -> Iterator[Condition | Slot]:
    yield node
    for part in [node.part] if isinstance(node, By | Not | Goal) else getattr(node, "parts", ()):
        yield from _nodes(part)


def deadlines(condition: Condition) -> list[int]:
    return [node.turn for node in _nodes(condition) if getattr(node, "turn", None) is not None]


def uses(condition: Condition, *tests: type) -> bool:
    return any(isinstance(node, tests) for node in _nodes(condition))


def goals_in(*conditions: Condition) -> dict[str, str]:
    return {node.name: str(node.part) for part in conditions for node in _nodes(part) if isinstance(node, Goal)}


def mentioned(condition: Condition) -> set[str]:
    return {card for node in _nodes(condition) if hasattr(node, "pool") for card in node.pool.cards}


def met_by_hand(condition: Condition, hand: Cards) -> bool:
    """The test of `keep`: with only one turn held, every deadline falls on it."""
    return condition.holds((hand,))
