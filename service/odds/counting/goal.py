"""A condition at a given turn: how many ways are there to meet it, from this hand and this deck?

This is all that the mulligan engine knows about conditions.
"""

from collections.abc import Sequence
from fractions import Fraction
from operator import sub
from typing import NamedTuple

from service.odds.budget import PLANS, Budget
from service.odds.conditions import Condition
from service.odds.counting.binomials import choose_in_turn
from service.odds.counting.classes import Classes, Hand
from service.odds.counting.counter import Counter
from service.odds.counting.diagram import build_diagram
from service.odds.counting.formula import Outline, compile_condition, join, outline
from service.odds.counting.hands import changed

# A condition, with a mask of the spans seen by each of its deadlines.
Part = tuple[Condition, tuple[int, ...]]


class Schedule(NamedTuple):
    parts: tuple[Part, ...]  # all must hold
    draws: tuple[int, ...]  # in each span
    sees_hand: bool = True  # False when the face-down cards are tested


def by_draws(condition: Condition, drawn_by: list[int]) -> Schedule:
    """`drawn_by` has the cards drawn by each of the condition's deadlines."""
    if len(drawn_by) == 1:
        return Schedule(((condition, (1,)),), (drawn_by[0],))
    ends = sorted(set(drawn_by))
    windows = tuple((2 << ends.index(drawn)) - 1 for drawn in drawn_by)
    return Schedule(((condition, windows),), tuple(map(sub, ends, [0, *ends])))


def after_opening(opening: Condition, cards: int, schedule: Schedule) -> Schedule:
    """The schedule, after an opening hand of `cards` that must meet `opening`."""
    ((condition, windows),) = schedule.parts
    later = tuple(window << 1 | schedule.sees_hand for window in windows)
    return Schedule(((opening, (1,)), (condition, later)), (cards, *schedule.draws), schedule.sees_hand)


def outline_of(budget: Budget, parts: tuple[Part, ...], classes: Classes, spans: int) -> Outline:
    formulas = [compile_condition(budget, condition, classes, spans, windows) for condition, windows in parts]
    return outline(budget, join(False, formulas), len(classes.piles), spans)


class Goal:
    """`held` is a hand at turn 0, `pool` the undrawn cards, and `extra` more draws at turn 0."""

    def __init__(
        self,
        schedule: Schedule,
        classes: Classes,
        most: Hand,
        most_held: int,
        most_extra: int,
        budget: Budget,
        later: "Goal | None" = None,
    ) -> None:
        """`most` bounds each class. A goal at a `later` turn lends its counter, if that fits."""
        self.schedule = schedule
        self.budget = budget
        self.spans = len(schedule.draws)
        facts = PLANS.get(outline_of, budget, schedule.parts, classes, self.spans)
        self.monotone = facts.monotone and schedule.sees_hand
        self.nothing = (0,) * len(most)
        self.enough = facts.enough if schedule.sees_hand else self.nothing
        self.most_draws = self._draws(most_extra)
        self._ways: dict[tuple[Hand, Hand, int], int] = {}
        self.counter: Counter
        if later and later.schedule.parts == schedule.parts and later._covers(self.most_draws):
            self.counter, self.most_draws = later.counter, later.most_draws
            return
        cards = tuple(map(min, most[:-1], facts.enough))
        room = min(most_held + sum(self.most_draws), sum(cards) * self.spans)
        diagram = PLANS.get(build_diagram, budget, facts.formula, cards, self.spans, room)
        self.counter = Counter(diagram, self.most_draws, sum(most[:-1]), budget)

    def _covers(self, draws: tuple[int, ...]) -> bool:
        return len(draws) == self.spans and min(map(sub, self.most_draws, draws)) >= 0

    def _draws(self, extra: int) -> tuple[int, ...]:
        draws = self.schedule.draws
        # Cards that go to the hand unseen do not change which cards lie face down.
        return (draws[0] + extra, *draws[1:]) if extra and self.schedule.sees_hand else draws

    def useful(self, hand: Hand) -> Hand:
        """The hand without the cards that cannot matter. Hands alike in this way share their counts."""
        return tuple(map(min, hand, self.enough))

    def ways(self, held: Hand, pool: Hand, extra: int = 0) -> int:
        """`held` must have been through `useful`."""
        key = (held, pool, extra)
        ways = self._ways.get(key)
        if ways is None:
            if len(self._ways) > 40_000:
                self._ways.clear()
            ways = self._ways[key] = self.counter.ways(self._by_cell(held), pool, self._draws(extra))
        return ways

    def total(self, cards: int, extra: int = 0) -> int:
        """All the ways to draw from a pool of `cards`, successful or not."""
        return choose_in_turn(cards, self._draws(extra))

    def chances(self, hand: Hand, pool: Hand, extras: Sequence[int]) -> list[Fraction]:
        """The chance of success for each number of extra draws."""
        held, cards = self._by_cell(self.useful(hand)), sum(pool)
        if cards > 250:
            self.budget.spend(len(extras) * sum(self.most_draws) ** 2 / 2000)
        return [
            Fraction(self.counter.ways(held, pool, draws), choose_in_turn(cards, draws))
            for draws in map(self._draws, extras)
        ]

    def _by_cell(self, held: Hand) -> Hand:
        if self.spans == 1:
            return held
        cells = [0] * (len(held) * self.spans)
        cells[:: self.spans] = held
        return tuple(cells)

    def ways_with_scry(self, held: Hand, pool: Hand) -> int:
        """Like `ways`, for a player who sees the top card and may put it on the bottom."""
        if not any(self.schedule.draws):
            return self.ways(held, pool)
        span, fewer = self._first_draw()
        if_kept, if_bottomed = choose_in_turn(sum(pool) - 1, fewer), self.total(sum(pool) - 1)
        self.budget.spend(4 * len(pool))
        ways = 0
        for top, cards in enumerate(pool):
            if cards:
                rest = changed(pool, top, -1)
                with_top = changed(self._by_cell(held), top * self.spans + span, top < len(pool) - 1)
                kept = self.counter.ways(with_top, rest, fewer)
                ways += cards * max(kept * if_bottomed, self.ways(held, rest) * if_kept)
        return ways

    def total_with_scry(self, cards: int) -> int:
        if not any(self.schedule.draws):
            return self.total(cards)
        return cards * choose_in_turn(cards - 1, self._first_draw()[1]) * self.total(cards - 1)

    def _first_draw(self) -> tuple[int, tuple[int, ...]]:
        """The span in which the top card is drawn, and the draws that are then left."""
        span = next(span for span, draws in enumerate(self.schedule.draws) if draws)
        return span, changed(self.schedule.draws, span, -1)
