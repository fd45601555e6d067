"""The evaluator for cards that are only drawn."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

import numpy as np

from service.conditions.tree import Condition, due
from service.decks.piles import members
from service.engine import costs
from service.engine.budget import PLANS, Budget
from service.engine.counting.draw_counter import DrawCounter
from service.engine.counting.formula import betters_of, left_unions, outline_of
from service.engine.counting.schedule import Clause, Schedule, after_opening, by_draws, with_face_down
from service.engine.counting.scry import weigh_with_scry
from service.engine.evaluator import Evaluator, Starts, Values, Wants
from service.engine.hands import distinct_hands
from service.engine.scenario import Moment, Scenario
from service.engine.scenario.classes import Classes, Hand

Counters = dict[tuple[Clause, ...], DrawCounter]
_FEW_CLASSES = 3  # comparing so few would save nothing


class Counted(Evaluator):
    def __init__(
        self,
        scenario: Scenario,
        moment: Moment,
        classes: Classes,
        most: Hand,
        floats: bool,
        counters: Counters,
        budget: Budget,
    ) -> None:
        """`most` bounds each class. `counters` is shared with other turns' evaluators, which can often lend theirs."""
        self.classes, self.most, self.floats, self.counters, self.budget = classes, most, floats, counters, budget
        self.dealt = scenario.dealt
        condition, turn = moment
        drawn_by = [scenario.drawn_by(due(by, turn)) for by in condition.deadlines]
        self.schedule = by_draws(condition, drawn_by, not scenario.tests_face_down)
        self.left = left_unions(condition, classes) if "left" in condition.zones else []
        if self.left and scenario.cards_face_down:
            self.schedule = with_face_down(self.schedule, scenario.cards_face_down)

    @cached_property
    def wants(self) -> Wants:
        if self.left:  # which cards leave the deck matters too
            return super().wants
        if not self.schedule.sees_hand:
            return Wants((True,) * len(self.most), (0,) * len(self.most))
        outline = PLANS.get(outline_of, self.budget, self.schedule.parts, self.classes, len(self.schedule.draws))
        shape = (outline.formula, len(self.most), len(self.schedule.draws))
        betters = PLANS.get(betters_of, self.budget, *shape) if len(self.most) > _FEW_CLASSES else ()
        return Wants(outline.helps, tuple(map(min, outline.enough, self.most)), betters)

    def from_hand(self, held: Hand, pool: Hand, extra: int = 0) -> Fraction:
        return self.curve(held, pool, [extra])[0]

    def curve(self, held: Hand, pool: Hand, extras: Sequence[int]) -> list[Fraction]:
        """For each of some rising numbers of extra draws, from one pass."""
        schedule, draws = self.schedule, [self.schedule.with_extra(extra) for extra in extras]
        if self.left:
            schedule = self._with_left([sum(held[at] + pool[at] for at in members(union)) for union in self.left])
        return self._counter(schedule, sum(held), draws[-1]).chances(held, pool, draws)

    def from_opening(self, cards: Hand, opening: Condition, dealt: int, extra: int) -> Fraction:
        """The opening hand is just one more span, so no hand need be listed."""
        schedule = self._with_left([sum(cards[at] for at in members(union)) for union in self.left])
        schedule = after_opening(opening, dealt, extra, schedule)
        return self._counter(schedule, 0, schedule.draws).chances((0,) * len(cards), cards, [schedule.draws])[0]

    def weigh(self, starts: Starts) -> Values:
        if not self.left:
            return self._weigh(self.schedule, starts)
        # Returned cards that stay out change how many there are in all, and each total has a formula of its own.
        everywhere = starts.held + starts.pool + starts.bottom
        self.budget.spend(costs.numbering_hands(len(self.left), everywhere.shape[1]))
        totals, of_start = distinct_hands(np.array([everywhere[list(members(union))].sum(0) for union in self.left]))
        ways = np.zeros(len(of_start), object)
        for number, in_all in enumerate(totals.T.tolist()):
            self.budget.spend(costs.moving_hands(len(of_start)))
            these = of_start == number
            some = starts._replace(held=starts.held[:, these], pool=starts.pool[:, these])
            values = self._weigh(self._with_left(in_all), some)
            ways[these] = values.ways
        return values._replace(ways=ways.astype(values.ways.dtype))

    def _weigh(self, schedule: Schedule, starts: Starts) -> Values:
        draws = schedule.with_extra(starts.extra)
        counter = self._counter(schedule, self.dealt, draws)
        if starts.scry and (span := schedule.first_draw) is not None:
            return weigh_with_scry(counter, starts.held, starts.pool, draws, span, self.floats)
        return counter.weigh(counter.by_cell(starts.held), starts.pool, draws, self.floats)

    def _with_left(self, in_all: Sequence[int]) -> Schedule:
        return self.schedule._replace(parts=(self.schedule.parts[0]._replace(in_all=tuple(in_all)),))

    def _counter(self, schedule: Schedule, held: int, draws: Hand) -> DrawCounter:
        counter = self.counters.get(schedule.parts)
        if counter is None or not counter.covers(held, draws):
            if counter:
                held, draws = max(held, counter.most_held), tuple(map(max, draws, counter.most_draws))
            elif len(self.counters) >= 3:  # each remembers many counts
                del self.counters[next(iter(self.counters))]
            counter = self.counters[schedule.parts] = DrawCounter(
                schedule, self.classes, self.most, held, draws, self.budget
            )
        return counter
