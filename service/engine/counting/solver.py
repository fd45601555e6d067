"""A scenario's chances by counting, for any number of moments and of decks."""

from collections.abc import Hashable, Sequence

from service.conditions.tree import both
from service.engine import costs
from service.engine.budget import Budget
from service.engine.chance import Figure, HowFound, Result
from service.engine.counting.counted import Counted, Counters
from service.engine.counting.on_curve import OnCurve, on_curve
from service.engine.evaluator import Evaluator
from service.engine.hands import merged, without
from service.engine.mana.listing import Listed
from service.engine.mulligans import opening, policies
from service.engine.mulligans.outcomes import Outcome
from service.engine.scenario import Estimate, Hand, Moment, Never, Optimal, Scenario

# Floats are kept as multiples of 2**-62, so dividing by a rarer `given` would magnify their error past 1e-9.
_RAREST_IN_FLOATS = 2.0**-28


class Counting:
    """It keeps what one call can share with the next."""

    def __init__(self, scenario: Scenario, method: HowFound, budget: Budget) -> None:
        self.scenario, self.method, self.budget = scenario, method, budget
        self._floats = method == "float"
        self._counters: Counters = {}
        self._evaluators: dict[Moment, Evaluator | OnCurve] = {}
        self._premises: dict[Hashable, list[Outcome]] = {}  # the last, which every count of a distribution shares

    def results(self, moments: Sequence[Moment], decks: Sequence[Hand]) -> list[list[Result]]:
        """For each deck and moment."""
        if self._only_adds_draws(moments):
            return self._curves(moments, decks)
        # Later turns first: their work serves the earlier ones too.
        by_moment = [self._results(moment, decks) for moment in moments[::-1]]
        return list(map(list, zip(*by_moment[::-1], strict=True)))

    def evaluator(self, moment: Moment) -> Evaluator:
        scenario, classes, most = self.scenario, self.scenario.classes, self.scenario.counts.most
        moment = scenario.with_counts(moment, self.budget)
        if scenario.follows_a_plan and moment.condition is not scenario.when:
            # A plan's starts are listed, so each class that this condition does not need would multiply them.
            classes = scenario.coarser([(moment.condition, "when"), *scenario.policy.conditions], self.budget)
            most = merged(most, scenario.classes.within(classes))
        if moment.condition.lines:
            return Listed(scenario, moment, classes, self.budget)
        return Counted(scenario, moment, classes, most, self._floats, self._counters, self.budget)

    def _results(self, moment: Moment, decks: Sequence[Hand]) -> list[Result]:
        given, method = self.scenario.given, self.method
        if given is None:
            return [
                Result(Figure(chance, method), None, rate, size) for chance, rate, size in self._outcomes(moment, decks)
            ]
        self.budget.spend(costs.rewriting(len(given.tests) + len(moment.condition.tests)))
        if (premises := self._premises.get((moment.turn, *decks))) is None:
            premises = self._outcomes(Moment(given, moment.turn), decks)
            if self._floats and any(0 < each.chance < _RAREST_IN_FLOATS for each in premises):
                self._floats, self._evaluators = False, {}
                return self._results(moment, decks)
            self._premises = {(moment.turn, *decks): premises}
        outcomes = self._outcomes(Moment(both(moment.condition, given), moment.turn), decks)
        return [
            Result(Figure(chance / premise, method) if premise else None, Figure(premise, method), rate, size)
            for (premise, rate, size), (chance, _, _) in zip(premises, outcomes, strict=True)
        ]

    def _outcomes(self, moment: Moment, decks: Sequence[Hand]) -> list[Outcome]:
        scenario, budget = self.scenario, self.budget
        budget.spend(len(decks) * costs.one_outcome(len(decks[0])))
        if (evaluator := self._evaluators.get(moment)) is None:
            if len(self._evaluators) > 2:
                self._evaluators.clear()
            short_cut = on_curve(scenario, scenario.with_lines(moment, budget), budget) if scenario.mana else None
            evaluator = self._evaluators[moment] = short_cut or self.evaluator(moment)
        if isinstance(evaluator, OnCurve):
            return [evaluator.outcome(cards, budget) for cards in decks]
        if isinstance(scenario.policy, Estimate) and scenario.policy.limit:
            at_once = self.evaluator(Moment(moment.condition, 0))
            return [opening.estimate(scenario, at_once, evaluator, cards) for cards in decks]
        return policies.outcomes(scenario, evaluator, decks)

    def _only_adds_draws(self, moments: Sequence[Moment]) -> bool:
        scenario, when = self.scenario, moments[0].condition
        if scenario.policy.limit or scenario.opener or scenario.given or when.castables or scenario.tests_face_down:
            return False
        return when.latest_deadline is None and all(each is when for each, _ in moments)

    def _curves(self, moments: Sequence[Moment], decks: Sequence[Hand]) -> list[list[Result]]:
        """Later turns only add draws, so one pass answers them all."""
        scenario, held, method = self.scenario, self.scenario.counts.held, self.method
        self.budget.spend(len(decks) * costs.one_outcome(len(held)))
        counted, dealt, drawn = self.evaluator(moments[0]), scenario.kept_whole, scenario.drawn_by(moments[0].turn)
        assert isinstance(counted, Counted)
        extras, size = [dealt, *[dealt + scenario.drawn_by(turn) - drawn for _, turn in moments[1:]]], sum(held) + dealt
        return [
            [
                Result(Figure(chance, method), None, 0, size)
                for chance in counted.curve(held, without(cards, held), extras)
            ]
            for cards in decks
        ]


def more_cannot_hurt(scenario: Scenario, budget: Budget) -> bool:
    """Whether the chance never falls as the varied names get more copies.

    A keep rule, a forced redraw, a trade, a `given` or a discard can make an extra copy hurt a condition that wants it.
    """
    if scenario.opener or scenario.given or scenario.counts.trade or scenario.plays or scenario.tests_face_down:
        return False
    if not isinstance(scenario.policy, Never | Optimal):
        return False
    helps = Counting(scenario, "exact", budget).evaluator(scenario.moment).wants.helps
    return all(helps[each.at] for each in scenario.counts.varied)
