"""All that a mulligan policy knows of a condition: the chance from a settled hand and what is left of the deck."""

from abc import ABC, abstractmethod
from fractions import Fraction
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.conditions.tree import Condition
from service.engine.budget import Budget
from service.engine.checking import hands_meet
from service.engine.hands import Hands, Ways, column, deal, dot, ways_to_pick
from service.engine.scenario.classes import Classes, Hand


class Starts(NamedTuple):
    """Games at turn 0, once the mulligans are over. Their pools are of one size."""

    held: Hands
    pool: Hands  # the shuffled deck, with any face-down cards still in it
    bottom: Hands  # under the pool. Cards in none of these three are out of the game
    extra: int = 0  # cards still to be drawn at turn 0
    scry: bool = False  # the player sees the top card, and may put it on the bottom


class Weighted(NamedTuple):
    """Starts with the chance of each, as `weights` over `total`."""

    starts: Starts
    weights: Ways
    total: int


class Values(NamedTuple):
    """Chances over one denominator, which depends only on the pool's size, `extra` and `scry`."""

    ways: Ways
    total: int
    rounded: bool = False

    @classmethod
    def of_floats(cls, chances: NDArray[np.float64]) -> "Values":
        """Rounded up, so that what is possible stays so. The policies then need only integers."""
        return cls(np.ceil(np.clip(chances, 0, 1) * 2.0**62).astype(np.int64), 2**62, rounded=True)

    def slack(self, total: int) -> int:
        """How far apart two chances over `total` may be, and still be a tie."""
        return total >> 40 if self.rounded else 0


class Wants(NamedTuple):
    """Lets a policy pass over choices that cannot be best."""

    helps: tuple[bool, ...]  # by class: holding one more can never hurt...
    enough: Hand  # ...and beyond this many it changes nothing
    betters: tuple[int, ...] = ()  # by class: a mask of the classes whose cards are at least as good to hold


class Evaluator(ABC):
    classes: Classes
    budget: Budget

    @abstractmethod
    def weigh(self, starts: Starts) -> Values: ...

    @property
    def wants(self) -> Wants:
        classes = len(self.classes.piles) + 1
        return Wants((False,) * classes, (0,) * classes)

    def from_hand(self, held: Hand, pool: Hand, extra: int = 0) -> Fraction:
        values = self.weigh(Starts(column(held), column(pool), 0 * column(held), extra))
        return Fraction(int(values.ways[0]), values.total)

    def from_opening(self, cards: Hand, opening: Condition, dealt: int, extra: int) -> Fraction:
        """The chance of being dealt a hand that meets `opening`, and of succeeding from there."""
        hands = deal(cards, dealt, self.budget)
        hands = hands[:, hands_meet(opening, self.classes, hands, self.budget)]
        values = self.weigh(Starts(hands, column(cards) - hands, 0 * hands, extra))
        successes = dot(ways_to_pick(column(cards), hands, self.budget), values.ways)
        return Fraction(successes, values.total * comb(sum(cards), dealt))
