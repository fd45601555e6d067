"""The evaluator for a condition with lines that must be searched: it lists every deal, and judges each."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import prod
from operator import sub
from typing import NamedTuple

import numpy as np

from service.conditions.tree import AtLeast, due
from service.engine import costs
from service.engine.binomials import choose_in_turn
from service.engine.budget import Budget
from service.engine.checking import Checker
from service.engine.evaluator import Evaluator, Starts, Values
from service.engine.hands import (
    Columns,
    Hands,
    Verdicts,
    Ways,
    changed,
    count_hands,
    firsts,
    in_runs,
    parts,
    parts_at_once,
    ways_to_pick,
)
from service.engine.mana.judge import Judge
from service.engine.scenario import Classes, Moment, Scenario


class _Deals(NamedTuple):
    of_start: Columns
    drawn: list[Hands]  # in each span so far
    pool: Hands
    ways: Ways


class Listed(Evaluator):
    def __init__(self, scenario: Scenario, moment: Moment, classes: Classes, budget: Budget) -> None:
        self.scenario, (self.condition, self.turn), self.classes, self.budget = scenario, moment, classes, budget
        self.stops = sorted({scenario.drawn_by(due(by, self.turn)) for by in self.condition.deadlines})
        self.face_down = scenario.cards_face_down if "left" in self.condition.zones else 0
        self.judge = Judge(self.condition.lines, classes.piles, budget)

    def weigh(self, starts: Starts) -> Values:
        spans = (*changed(tuple(map(sub, self.stops, [0, *self.stops])), 0, starts.extra), self.face_down)
        if not (starts.scry and self.stops[-1]):
            return self._weigh(starts, spans, 0 * starts.held, 0)
        of_start, top = parts(starts.pool, np.ones(starts.pool.shape[1]), self.budget)
        held, pool, bottom = (cards[:, of_start] for cards in starts[:3])
        first = next(at for at, cards in enumerate(spans) if cards)
        kept = self._weigh(Starts(held, pool - top, bottom), changed(spans, first, -1), top, first)
        bottomed = self._weigh(Starts(held, pool - top, bottom + top), spans, 0 * top, 0)
        best = np.maximum(kept.ways.astype(object) * bottomed.total, bottomed.ways.astype(object) * kept.total)
        total = kept.total * bottomed.total * int(pool[:, 0].sum())
        return Values(np.add.reduceat(best * (pool * top).sum(0).astype(object), firsts(of_start)), total)

    def _weigh(self, starts: Starts, spans: Sequence[int], top: Hands, top_span: int) -> Values:
        """`top` has cards that are known to be drawn in `top_span`, beside those that `spans` counts."""
        count, total = starts.pool.shape[1], choose_in_turn(int(starts.pool[:, 0].sum()), spans)
        sizes = count_hands(starts.pool.max(1).tolist(), max(spans), self.budget)
        # Earlier draws, and the hand, leave fewer ways to draw than this. But seldom by half.
        self.budget.expect(costs.listing_deals(count * prod(min(sizes[cards], 1e9) for cards in spans) / 2, len(top)))
        won = np.zeros(count, np.int64 if total < 2**63 else object)
        totals = starts.held + starts.pool + starts.bottom + top
        for deals in self._deals(_Deals(np.arange(count), [], starts.pool, np.ones(count, won.dtype)), spans, sizes):
            these = deals.of_start
            deals.drawn[top_span] = deals.drawn[top_span] + top[:, these]
            met = self._meet(starts.held[:, these], deals.drawn, totals[:, these])
            won[these[firsts(these)]] += np.add.reduceat(deals.ways * met, firsts(these))
        return Values(won, total)

    def _deals(self, deals: _Deals, spans: Sequence[int], sizes: Sequence[int]) -> Iterator[_Deals]:
        if not spans:
            yield deals
            return
        for run in in_runs(np.full(len(deals.ways), float(sizes[spans[0]])), parts_at_once(deals.pool) // 4):
            of, drawn = parts(deals.pool[:, run], np.full(run.stop - run.start, spans[0]), self.budget)
            of += run.start
            self.budget.spend(costs.moving_hands(drawn.size * (2 + len(deals.drawn))))
            pool = deals.pool[:, of]
            ways = deals.ways[of] * ways_to_pick(pool, drawn, self.budget).astype(deals.ways.dtype)
            more = _Deals(deals.of_start[of], [*(each[:, of] for each in deals.drawn), drawn], pool - drawn, ways)
            yield from self._deals(more, spans[1:], sizes)

    def _meet(self, hand: Hands, drawn: Sequence[Hands], totals: Hands) -> Verdicts:
        self.budget.spend(costs.moving_hands(hand.size * (2 + len(drawn))))
        held = dict(zip(self.stops, list(accumulate(drawn[:-1], initial=hand))[1:], strict=True))

        def held_by(turn: int) -> Hands:
            return held[self.scenario.drawn_by(turn)]

        def cards(test: AtLeast) -> Hands:
            seen = held_by(due(test.by, self.turn))
            return totals - drawn[-1] - seen if test.zone == "left" else seen

        paid = self.judge.of_games(held_by, totals)
        return Checker(self.classes, cards, hand.shape[1], self.budget, paid).meets(self.condition.tree)
