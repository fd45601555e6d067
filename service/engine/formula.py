"""A condition as the searches want it: a formula over numbered tests, each of which adds up cards."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from service.conditions.tree import And, AtLeast, Condition, Distinct, Name, Names, Not, Or, Sum, Tree, Zone
from service.decks.piles import members
from service.engine.budget import Budget
from service.engine.matching import hall
from service.messages import TooComplex


class Check(NamedTuple):
    test: int
    wanted: bool  # False: met by failing the test


class Some(NamedTuple):
    """Met when at least so many of the parts are. That covers `and`, `or` and `different`."""

    least: int
    parts: tuple["Check | Some", ...]


Formula = bool | Check | Some


def some(least: int, parts: Iterable[Formula]) -> Formula:
    undecided = []
    for part in parts:
        if isinstance(part, bool):
            least -= part
        else:
            undecided.append(part)
    if not 0 < least <= len(undecided):
        return least <= 0
    return undecided[0] if len(undecided) == 1 else Some(least, tuple(undecided))


def negation(formula: Formula) -> Formula:
    if isinstance(formula, Some):
        return some(len(formula.parts) - formula.least + 1, map(negation, formula.parts))
    return not formula if isinstance(formula, bool) else Check(formula.test, not formula.wanted)


def given(formula: Formula, test: int, passed: bool) -> Formula:
    if isinstance(formula, Some):
        return some(formula.least, [given(part, test, passed) for part in formula.parts])
    return formula.wanted == passed if isinstance(formula, Check) and formula.test == test else formula


def checks_in(formula: Formula) -> Iterator[Check]:
    if isinstance(formula, Check):
        yield formula
    elif isinstance(formula, Some):
        for part in formula.parts:
            yield from checks_in(part)


class PileTest(NamedTuple):
    zone: Zone
    weights: tuple[tuple[int, int], ...]  # piles, and what each of their cards adds
    need: int
    turn: int | None


class Tests:
    """Numbers the tests of all the conditions that it reads."""

    def __init__(self, piles_of: Callable[[Name], int], present: int, most: int, budget: Budget) -> None:
        self.piles_of, self.present, self.most, self.budget = piles_of, present, most, budget
        self.numbers: dict[PileTest, int] = {}

    def read(self, condition: Condition, turn: int | None) -> Formula:
        """With no turn, the condition is tested whenever it is asked for, whatever its deadlines."""
        return self._formula(condition.tree, turn)

    def piles(self, names: Names) -> int:
        piles = 0
        for name in names:
            piles |= self.piles_of(name)
        return piles & self.present

    def _formula(self, tree: Tree, turn: int | None) -> Formula:
        match tree:
            case Not(part):
                return negation(self._formula(part, turn))
            case And(parts) | Or(parts):
                return some(len(parts) if isinstance(tree, And) else 1, [self._formula(part, turn) for part in parts])
            case AtLeast(measure="different"):
                names = members(self.piles(tree.names))
                return some(tree.count, [self._check(tree, [(1 << pile, 1)], 1, turn) for pile in names])
            case AtLeast():
                return self._check(tree, [(self.piles(tree.names), 1)], tree.count, turn)
            case Sum(parts, least):
                return self._check(parts[0], [(self.piles(part.names), part.count) for part in parts], least, turn)
            case Distinct(slots):
                wants = hall([(self.piles(slot.names), slot.count) for slot in slots], self.budget)
                checks = [self._check(slots[0], [(piles, 1)], need, turn) for piles, need in wants]
                return some(len(checks), checks)
        raise AssertionError(f"{tree} is refused before it gets here")

    def _check(self, like: AtLeast, weights: Sequence[tuple[int, int]], need: int, turn: int | None) -> Formula:
        weights = tuple((piles, weight) for piles, weight in weights if piles)
        if need <= 0 or not (weights or like.zone == "mana"):
            return need <= 0
        test = PileTest(like.zone, weights, need, turn if turn is None or like.by is None else min(like.by, turn))
        if self.numbers.setdefault(test, len(self.numbers)) >= self.most:
            raise TooComplex(f"The question and its cards may have {self.most} different tests in all. Use fewer.")
        return Check(self.numbers[test], True)
