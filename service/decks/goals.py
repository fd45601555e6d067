"""Goals are names for conditions. They may use each other, so one can be far longer written out than it looks."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from service import limits
from service.conditions.grammar import parse
from service.conditions.tree import (
    ALWAYS,
    And,
    AtLeast,
    Condition,
    Name,
    Not,
    Or,
    Tree,
    parts_of,
    tests_of,
    with_deadline,
    with_leaves,
)
from service.decks.deck import Deck
from service.messages import Refusal, quoted
from service.names import fold


def check_goals(deck: Deck, names: Iterable[str]) -> "GoalIndex":
    """Takes time in proportion to the goals' text, since none is written out."""
    goals = GoalIndex(deck)
    for name in names:
        goals.extent_of_goal(name, f"goals.{name}", (), 0)
    return goals


def with_goals(deck: Deck, condition: Condition, field: str) -> Condition:
    """Each goal's name replaced by its condition."""
    if not any(goals_in(deck, leaf) for leaf in condition.leaves):
        return condition
    goals = GoalIndex(deck)
    goals.extent(condition.tree, field, (), 0)
    deadlines = [each.latest_deadline for each in (condition, *goals.parsed.values())]
    latest = max((by for by in deadlines if by is not None), default=None)
    return Condition(condition.text, goals.written_out(condition.tree), latest)


def goals_in(deck: Deck, leaf: Tree) -> dict[Name, str]:
    """The goals that a test asks to be met, each with the deck's spelling. Anywhere else a goal's name is refused."""
    if not (isinstance(leaf, AtLeast) and (leaf.zone, leaf.measure) == ("held", "cards") and leaf.count <= 1):
        return {}
    found = {name: deck.names.get(fold(name)) for name in leaf.names if isinstance(name, str)}
    return {name: named.spelling for name, named in found.items() if named and named.kind == "goal"}


def check_tests(tests: int, field: str) -> None:
    if tests > limits.TESTS_IN_A_CONDITION:
        raise Refusal(f"Written out, `{field}` has more than {limits.TESTS_IN_A_CONDITION:,} tests. Shorten it.", field)


def _check_depth(levels: int, field: str) -> None:
    if levels > limits.LEVELS_IN_A_CONDITION:
        raise Refusal(f"With its goals written out, `{field}` nests too deep. Flatten them.", field)


class _Extent(NamedTuple):
    tests: int
    levels: int
    goals: tuple[str, ...]  # every goal that it leads to, once


@dataclass
class GoalIndex:
    deck: Deck
    parsed: dict[str, Condition] = field(default_factory=dict)
    extents: dict[str, _Extent] = field(default_factory=dict)

    def extent(self, tree: Tree, field: str, inside: tuple[str, ...], level: int) -> _Extent:
        """Of the tree written out. Refuses a cycle, and whatever passes the limits."""
        _check_depth(level, field)
        if isinstance(tree, And | Or | Not):
            tests, parts = 0, [self.extent(part, field, inside, level + 1) for part in parts_of(tree)]
        else:
            tests = 1 + sum(len(test.names) - 1 for test in tests_of(tree))
            used = goals_in(self.deck, tree).values() if isinstance(tree, AtLeast) and tree.count else ()
            parts = [self.extent_of_goal(name, field, inside, level + 1) for name in used]
        whole = _Extent(
            tests + sum(part.tests for part in parts),
            max((1 + part.levels for part in parts), default=0),
            tuple({name: None for part in parts for name in part.goals}),
        )
        check_tests(whole.tests, field)
        _check_depth(level + whole.levels, field)
        return whole

    def extent_of_goal(self, name: str, field: str, inside: tuple[str, ...], level: int) -> _Extent:
        if name in inside:
            raise Refusal(f"The goal {quoted(name)} uses itself, in a cycle. Break it.", "goals")
        if name not in self.extents:
            self.parsed[name] = parse(self.deck.spec["goals"][name], f"goals.{name}")
            own = self.extent(self.parsed[name].tree, field, (*inside, name), level)
            self.extents[name] = own._replace(goals=(name, *own.goals))
        return self.extents[name]

    def used_by(self, condition: Condition, field: str) -> list[Condition]:
        return [self.parsed[name] for name in self.extent(condition.tree, field, (), 0).goals]

    def written_out(self, tree: Tree) -> Tree:
        """Only once its extent is known."""
        return with_leaves(tree, self._leaf_written_out)

    def _leaf_written_out(self, leaf: Tree) -> Tree:
        if not (isinstance(leaf, AtLeast) and (used := goals_in(self.deck, leaf))):
            return leaf
        if not leaf.count:
            return ALWAYS
        parts = [self.written_out(self.parsed[name].tree) for name in used.values()]
        if leaf.by is not None:
            parts = [with_deadline(part, leaf.by) for part in parts]
        if cards := tuple(name for name in leaf.names if name not in used):
            parts.append(replace(leaf, names=cards))
        return parts[0] if len(parts) == 1 else Or(tuple(parts))
