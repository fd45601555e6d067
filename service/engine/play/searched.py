"""The evaluator for cards that are played: the kernel's search, behind the interface that mulligan policies use."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from math import comb

import numpy as np

from service.engine import costs
from service.engine.budget import Budget
from service.engine.evaluator import Evaluator, Starts, Values
from service.engine.hands import Columns, Hands, column, deal, dot, ways_to_pick
from service.engine.play.rules.program import Program
from service.engine.play.search.reductions import REDUCTIONS
from service.engine.play.search.search import Search
from service.engine.play.translate import Translation
from service.engine.scenario.classes import Classes, Hand

Counts = list[int]  # by the game's classes
_AT_ONCE = 2_000  # starts held as lists
# One start in so many must fit this part of the work, or the rest are not tried: that leaves the time to a floor.
# The parts are large, since the first starts fill the memo for the others.
_PROBES = ((200, 0.15), (16, 0.35))
_GOLDEN = 0.618_033_988_75  # its multiples spread evenly, and follow no pattern in the starts


class Regrouping:
    """From a scenario's classes to a game's, which are the same or coarser."""

    def __init__(self, translation: Translation, classes: Classes, budget: Budget) -> None:
        self.into = [translation.class_of(piles) for piles in (*classes.piles, 0)]
        self._merge = np.eye(len(translation.ways), dtype=np.float32)[self.into]  # floats multiply faster
        self.price = costs.handing_over_a_start(len(translation.ways))
        budget.spend(costs.regrouping(self._merge.size))

    def one(self, cards: Hand) -> Counts:
        return next(self.each(column(cards)))[0]

    def each(self, *zones: Hands) -> Iterator[tuple[Counts, ...]]:
        """For each column, its cards in each of these zones."""
        for first in range(0, zones[0].shape[1], _AT_ONCE):
            merged = [(zone[:, first : first + _AT_ONCE].T @ self._merge).astype(int).tolist() for zone in zones]
            yield from zip(*merged, strict=True)


class Searched(Evaluator):
    def __init__(
        self, translation: Translation, classes: Classes, budget: Budget, reductions: Collection[str] = REDUCTIONS
    ) -> None:
        """`classes` tell apart all that the game's do, and perhaps more for a mulligan's sake."""
        self.classes, self.budget = classes, budget
        self.regrouping = Regrouping(translation, classes, budget)
        budget.spend(translation.price)
        self.program = Program(translation.game, budget)
        self.search = Search(self.program, budget, reductions)

    def weigh(self, starts: Starts) -> Values:
        count, left = starts.held.shape[1], self.budget.left
        self.budget.expect(count * (self.regrouping.price + self.search.price))
        for one_in, part in _PROBES:
            if count >= one_in:
                sample = (np.arange(count // one_in) + 0.5) * _GOLDEN % 1 * count
                with self.budget.share(left * part) as share:
                    self._search(starts, sample.astype(int), share)
        return Values.of_floats(np.array(self._search(starts, slice(None), self.budget), float))

    def from_hand(self, held: Hand, pool: Hand, extra: int = 0) -> Fraction:
        """The opening hands are listed here, and not left to the kernel's luck, so that they can be probed."""
        hands = deal(pool, extra, self.budget)
        values = self.weigh(Starts(column(held) + hands, column(pool) - hands, 0 * hands))
        successes = dot(ways_to_pick(column(pool), hands, self.budget), values.ways)
        return Fraction(successes, values.total * comb(sum(pool), extra))

    def _search(self, starts: Starts, these: slice | Columns, budget: Budget) -> list[float]:
        zones = [zone[:, these] for zone in (starts.held, starts.pool, starts.bottom)]
        budget.spend(costs.handing_over(zones[0].shape[1], self.regrouping.price))
        self.search.charge_to(budget)
        chances = [
            self.search.from_start(held, pool, bottom, starts.extra, starts.scry)
            for held, pool, bottom in self.regrouping.each(*zones)
        ]
        self.search.bill()
        return chances
