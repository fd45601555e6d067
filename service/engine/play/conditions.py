"""Conditions as formulas over tests that each add up cards. Sets of cards are still masks of piles here."""

from collections.abc import Sequence
from typing import NamedTuple

from service.conditions.tree import And, AtLeast, Condition, Distinct, Names, Not, Or, Sum, Tree, Zone
from service.decks.deck import Deck
from service.decks.piles import members
from service.engine.budget import Budget
from service.engine.matching import hall
from service.engine.play.rules.formula import Check, Formula, negation, some
from service.limits import PLAY_TESTS
from service.messages import TooComplex


class PileTest(NamedTuple):
    zone: Zone
    weights: tuple[tuple[int, int], ...]  # piles, and what each of their cards adds
    need: int
    turn: int | None


class Tests:
    """Numbers the tests of all the conditions that it reads."""

    def __init__(self, deck: Deck, present: int, budget: Budget) -> None:
        self.deck, self.present, self.budget = deck, present, budget
        self.numbers: dict[PileTest, int] = {}

    def read(self, condition: Condition, turn: int | None) -> Formula:
        """With no turn, the condition is tested whenever it is asked for, whatever its deadlines."""
        return self._formula(condition.tree, turn)

    def piles(self, names: Names) -> int:
        piles = 0
        for name in names:
            piles |= self.deck.piles_of(name, "when")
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
        raise AssertionError(f"{tree} is refused with play")

    def _check(self, like: AtLeast, weights: Sequence[tuple[int, int]], need: int, turn: int | None) -> Formula:
        weights = tuple((piles, weight) for piles, weight in weights if piles)
        if need <= 0 or not (weights or like.zone == "mana"):
            return need <= 0
        test = PileTest(like.zone, weights, need, turn if turn is None or like.by is None else min(like.by, turn))
        if self.numbers.setdefault(test, len(self.numbers)) >= PLAY_TESTS:
            raise TooComplex(f"With `play`, `when` and `needs` may have {PLAY_TESTS} tests in all. Use fewer.")
        return Check(self.numbers[test], True)
