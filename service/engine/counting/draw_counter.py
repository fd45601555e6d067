"""One schedule's diagram, with the two ways to count on it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from operator import sub

import numpy as np

from service import limits
from service.engine import costs
from service.engine.binomials import SMALL_DECK, choose_in_turn
from service.engine.budget import PLANS, Budget
from service.engine.counting.diagram import build_diagram
from service.engine.counting.formula import outline_of
from service.engine.counting.matrices import Matrices, largest_count
from service.engine.counting.polynomials import Polynomials
from service.engine.counting.schedule import Schedule
from service.engine.evaluator import Values
from service.engine.hands import Hands, column
from service.engine.scenario.classes import Classes, Hand

_FEWEST_FOR_MATRICES = 100  # hands; below this NumPy's overhead is the larger part
_BEYOND_FLOATS = 2**1000


class DrawCounter:
    """Serves every hand of up to `most_held` cards, and any draws up to `most_draws`."""

    def __init__(
        self, schedule: Schedule, classes: Classes, most: Hand, most_held: int, most_draws: Hand, budget: Budget
    ) -> None:
        """`most` bounds each class."""
        self.most_held, self.most_draws, self.budget = most_held, most_draws, budget
        self.spans = len(most_draws)
        outline = PLANS.get(outline_of, budget, schedule.parts, classes, self.spans)
        self.enough = outline.enough if schedule.sees_hand else (0,) * len(most)
        cards = tuple(map(min, most[:-1], outline.enough))
        room = min(most_held + sum(most_draws), sum(cards) * self.spans)
        self.diagram = PLANS.get(build_diagram, budget, outline.formula, cards, self.spans, room)
        self.polynomials = Polynomials(self.diagram, most_draws, sum(most[:-1]), budget)
        self._known: dict[tuple[Hand, Hand, Hand], int] = {}  # by the cells held, the pool and the draws
        self._memory = 0

    def covers(self, held: int, draws: Hand) -> bool:
        return held <= self.most_held and min(map(sub, self.most_draws, draws)) >= 0

    @cached_property
    def matrices(self) -> Matrices | None:
        return Matrices(self.diagram, self.spans, self.budget) if self.diagram else None

    def chances(self, hand: Hand, pool: Hand, draws: Sequence[Hand]) -> list[Fraction]:
        """From one hand: the chance for each of some rising numbers of draws."""
        held, cards = tuple(map(min, hand, self.enough)) if any(hand) else hand, sum(pool)
        if self.spans == 1 and cards <= SMALL_DECK:
            return self.polynomials.chances(held, pool, [drawn for (drawn,) in draws])
        cells = [0] * (len(held) * self.spans)
        cells[:: self.spans] = held
        self.budget.spend(costs.fraction(0) * len(draws))
        return [Fraction(self.polynomials.ways(tuple(cells), pool, each), self.total(cards, each)) for each in draws]

    def by_cell(self, held: Hands) -> Hands:
        cells = np.zeros((len(held) * self.spans, held.shape[1]), np.int16)
        cells[:: self.spans] = np.minimum(held, column([min(cards, self.most_held) for cards in self.enough]))
        return cells

    def weigh(self, cells: Hands, pool: Hands, draws: Hand, floats: bool) -> Values:
        cards, hands = int(pool[:, 0].sum()), pool.shape[1]
        total = self.total(cards, draws)
        rounded = floats and 2**53 <= _largest(cards, draws) < _BEYOND_FLOATS
        if self._suits_matrices(hands, cards, draws, floats) and self.matrices:
            counted = self.matrices.ways(cells, pool, draws)
            return Values.of_floats(counted / total) if rounded else Values(counted.astype(np.int64), total)
        self.budget.spend(costs.hands_one_by_one(hands, len(cells) + len(pool)))
        ways = [
            self._count(tuple(held), tuple(rest), draws)
            for held, rest in zip(cells.T.tolist(), pool.T.tolist(), strict=True)
        ]
        if rounded:
            return Values.of_floats(np.array([count / total for count in ways]))
        return Values(np.array(ways, np.int64 if total < 2**63 else object), total)

    def _suits_matrices(self, hands: int, cards: int, draws: Hand, floats: bool) -> bool:
        if hands < _FEWEST_FOR_MATRICES or _largest(cards, draws) >= (_BEYOND_FLOATS if floats else 2**53):
            return False
        return self.matrices is not None and self.matrices.can_count(draws)

    def _count(self, cells: Hand, pool: Hand, draws: Hand) -> int:
        ways = self._known.get((cells, pool, draws))
        if ways is None:
            simpler = self.polynomials.simplified(cells, pool, sum(draws))
            ways = self.polynomials.ways(*simpler, draws) if simpler else 0
            self._memory += 250 + 8 * (len(cells) + len(pool)) + ways.bit_length() // 7
            if self._memory > limits.COUNTING_MEMORY_BYTES:
                self._known, self._memory = {}, 0
            self._known[cells, pool, draws] = ways
        return ways

    def total(self, cards: int, draws: Hand) -> int:
        """All the ways to draw from a pool of `cards`, successful or not."""
        if cards > SMALL_DECK:
            self.budget.spend(costs.long_binomial(sum(draws)))
        return choose_in_turn(cards, draws)


def _largest(cards: int, draws: Hand) -> int:
    return largest_count(cards, draws) if sum(draws) < 200 else _BEYOND_FLOATS
