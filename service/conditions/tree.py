"""A condition as a tree. Ranges and comparisons are all spelled with `AtLeast` and `Not`.

As parsed, a tree may name goals, numbers and cards' costs. decks/settling.py replaces those, for one deck.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from service.conditions.mana_costs import Payment

Zone = Literal["held", "left", "table", "discarded", "mana"]
PLAYED_ZONES = ("table", "discarded", "mana")


@dataclass(frozen=True, slots=True)
class Cards:
    """`cards(creature and cost <= 2)`: those that, taken alone, meet `fits`."""

    text: str
    fits: "Tree"


@dataclass(frozen=True, slots=True)
class Sources:
    text: str
    colour: str


@dataclass(frozen=True, slots=True)
class Piles:
    """Cards of one deck that were picked out by their facts."""

    text: str
    mask: int


Name = str | Cards | Sources | Piles
Names = tuple[Name, ...]  # a union: `forest + dual`


@dataclass(frozen=True, slots=True)
class AtLeast:
    names: Names  # none for `mana()`
    count: int
    by: int | None = None
    zone: Zone = "held"
    measure: Literal["cards", "different", "number"] = "cards"  # with "number", the one name is a number's


@dataclass(frozen=True, slots=True)
class Distinct:
    slots: tuple[AtLeast, ...]


@dataclass(frozen=True, slots=True)
class Sum:
    """A settled `total()`. Each card of a part adds that part's `count`, and no card is in two parts."""

    parts: tuple[AtLeast, ...]
    least: int


@dataclass(frozen=True, slots=True)
class Castable:
    what: str  # a card or a cost, as written
    by: int | None = None
    payments: tuple[Payment, ...] = ()  # the rest is filled in by settling
    cards: tuple[str, ...] = ()  # those that it names; none for a bare cost
    kinds: tuple[Piles, ...] = ()  # the lands and ramp that could pay, as far as they differ


@dataclass(frozen=True, slots=True)
class ManaLine:
    """The `castable`s that are paid in one line of play, once the turn asked is known."""

    game: Any  # the engine's account of the cards and the costs
    turns: tuple[int, ...]  # on which each cost is due, in order
    kinds: tuple[Piles, ...]
    watched: tuple[int, ...]  # the turns by which it matters what has been drawn


@dataclass(frozen=True, slots=True)
class Not:
    part: "Tree"


@dataclass(frozen=True, slots=True)
class And:
    parts: tuple["Tree", ...]


@dataclass(frozen=True, slots=True)
class Or:
    parts: tuple["Tree", ...]


Leaf = AtLeast | Distinct | Sum | Castable | ManaLine
Tree = Leaf | Not | And | Or
ALWAYS, NEVER = And(()), Or(())


@dataclass(frozen=True)
class Condition:
    text: str
    tree: Tree
    latest_deadline: int | None = None
    leaves: tuple[Leaf, ...] = field(init=False, compare=False)
    tests: tuple[AtLeast, ...] = field(init=False, compare=False)
    names: Names = field(init=False, compare=False)
    deadlines: tuple[int | None, ...] = field(init=False, compare=False)  # None stands for the turn asked
    zones: frozenset[Zone] = field(init=False, compare=False)
    castables: tuple[Castable, ...] = field(init=False, compare=False)
    lines: tuple[ManaLine, ...] = field(init=False, compare=False)
    measures: frozenset[str] = field(init=False, compare=False)
    _hash: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        leaves = tuple(leaves_in(self.tree))
        tests = tuple([test for leaf in leaves for test in tests_of(leaf)])
        vars(self).update(
            leaves=leaves,
            tests=tests,
            names=tuple({name: None for test in tests for name in test.names}),
            deadlines=tuple({test.by: None for test in tests}) or (None,),
            zones=frozenset([test.zone for test in tests]),
            castables=tuple({leaf: None for leaf in leaves if isinstance(leaf, Castable)}),
            lines=tuple({leaf: None for leaf in leaves if isinstance(leaf, ManaLine)}),
            measures=frozenset([test.measure for test in tests]),
            _hash=hash(self.tree),
        )

    def __hash__(self) -> int:
        """Worked out once, since a condition is part of most cache keys."""
        return self._hash

    @cached_property
    def met_by_empty_hand(self) -> bool:
        return _met_by_empty_hand(self.tree)

    def rewritten(self, change: Callable[[Leaf], Tree]) -> "Condition":
        return Condition(self.text, with_leaves(self.tree, change), self.latest_deadline)


@dataclass(frozen=True)
class Preference:
    """An entry of `prefer`. With `most` or `fewest`, the condition is one test, which holds the names."""

    condition: Condition
    wants: Literal["met", "most", "fewest"] = "met"


def both(first: Condition, second: Condition) -> Condition:
    deadlines = [by for by in (first.latest_deadline, second.latest_deadline) if by is not None]
    apart = Or((second.tree,)) if second.castables else second.tree  # or two costs would become one line of play
    return Condition(f"({first.text}) and ({second.text})", And((first.tree, apart)), max(deadlines, default=None))


def parts_of(tree: Tree) -> tuple[Tree, ...]:
    if isinstance(tree, AtLeast):
        return ()
    if isinstance(tree, And | Or):
        return tree.parts
    return (tree.part,) if isinstance(tree, Not) else tests_of(tree)


def depth_of(tree: Tree) -> int:
    return 1 + max(map(depth_of, parts_of(tree)), default=0) if isinstance(tree, And | Or | Not) else 0


def leaves_in(tree: Tree) -> Iterator[Leaf]:
    waiting = [tree]
    while waiting:
        tree = waiting.pop()
        if isinstance(tree, Not):
            waiting.append(tree.part)
        elif isinstance(tree, (And, Or)):
            waiting.extend(tree.parts[::-1])
        else:
            yield tree


def tests_of(leaf: Leaf) -> tuple[AtLeast, ...]:
    """The sets of cards that a leaf looks at, and when."""
    if isinstance(leaf, AtLeast):
        return (leaf,)
    if isinstance(leaf, Castable):
        return tuple(AtLeast((kind,), 0, leaf.by) for kind in leaf.kinds)
    if isinstance(leaf, ManaLine):
        return tuple(AtLeast((kind,), 0, turn) for kind in leaf.kinds for turn in leaf.watched)
    return leaf.slots if isinstance(leaf, Distinct) else leaf.parts


def with_leaves(tree: Tree, change: Callable[[Leaf], Tree]) -> Tree:
    if isinstance(tree, Not):
        return Not(with_leaves(tree.part, change))
    if isinstance(tree, And | Or):
        return type(tree)(tuple([with_leaves(part, change) for part in tree.parts]))
    return change(tree)


def due(by: int | None, turn: int) -> int:
    """The turn at which a test with this deadline is made, when `turn` is asked about."""
    return turn if by is None else min(by, turn)


def with_deadline(tree: Tree, turn: int) -> Tree:
    """Hand a deadline down to the tests; of nested ones the earlier holds."""

    def dated(leaf: Leaf) -> Tree:
        if isinstance(leaf, AtLeast | Castable):
            return replace(leaf, by=due(leaf.by, turn))
        assert not isinstance(leaf, ManaLine)
        tests = tuple(replace(test, by=due(test.by, turn)) for test in tests_of(leaf))
        return Distinct(tests) if isinstance(leaf, Distinct) else Sum(tests, leaf.least)

    return with_leaves(tree, dated)


def _met_by_empty_hand(tree: Tree) -> bool:
    if isinstance(tree, AtLeast):
        return tree.count == 0 or tree.zone == "left"  # with nothing drawn, the cards are all still in the deck
    if isinstance(tree, Sum):
        return tree.least == 0
    if isinstance(tree, Castable):
        return any(not payment.lands for payment in tree.payments)
    met = [_met_by_empty_hand(part) for part in parts_of(tree)]
    return not met[0] if isinstance(tree, Not) else any(met) if isinstance(tree, Or) else all(met)
