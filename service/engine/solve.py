"""From a scenario to its chances: picks the method, the evaluator and the policy."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from copy import copy
from fractions import Fraction
from functools import cached_property
from typing import Literal, TypeVar

import numpy as np

from service.conditions.tree import both
from service.engine import costs
from service.engine.budget import PLANS, Budget
from service.engine.chance import Figure, HowFound, Result
from service.engine.counting.counted import Counted, Goals
from service.engine.counting.on_curve import OnCurve, on_curve
from service.engine.evaluator import Evaluator, Starts, Weighted
from service.engine.hands import column, dot, merged, without
from service.engine.mulligans import afresh, exchange, opening
from service.engine.mulligans.deals import few_at_a_time
from service.engine.mulligans.fixed import finer_starts, plan_ends
from service.engine.mulligans.player import Choice, Outcome, Player
from service.engine.sampling.simulation import simulate
from service.engine.scenario import Moment, Scenario
from service.engine.scenario.classes import Hand
from service.engine.scenario.question import Method, Question
from service.engine.scenario.timing import NO_MULLIGAN, Estimate, Fixed
from service.messages import Refusal, TooComplex

# "rough" is the last try of `auto`: it simulates what can be simulated, and counts the rest in floats.
Attempt = Method | Literal["rough"]
T = TypeVar("T")
# Floats are kept as multiples of 2**-62, so dividing by a rarer `given` would magnify their error past 1e-9.
_RAREST_IN_FLOATS = 2.0**-28


def by_method(question: Question, budget: Budget, answer: Callable[[Attempt, Budget], T]) -> T:
    """Under `auto`, the first method whose whole answer fits."""
    if question.method == "floor" and not question.plays:
        raise Refusal("`method=floor` is a floor under best play, so it needs `play=optimal`.", "method")
    if question.method != "auto" and (question.method or not question.plays):
        try:
            return answer(question.method or "exact", budget)
        except TooComplex as error:
            hint = " Or add `method=auto`, which simulates what it cannot count." * budget.could_simulate
            raise TooComplex(error.message + hint * (question.method != "simulated" and not question.plays)) from None
    attempts: tuple[Attempt, ...] = ("float", "floor") if question.plays else ("exact", "float", "rough")
    for attempt in attempts:
        # A refusal may come only when the budget is spent, so the last try has a third of one in any case.
        work = max(budget.work - budget.spent, budget.work / 3 * (attempt == attempts[-1]))
        try:
            with budget.share(work) as share:
                share.leeway = (budget.work - work) * (attempt == "rough")
                return answer(attempt, share)
        except TooComplex as error:
            refusal = TooComplex(error.message)  # a new one, since the old one's frames hold the failed work
            if budget.provisional or (attempt == "float" and not (budget.could_simulate or question.plays)):
                break
    raise refusal


class Solver:
    """One scenario, for any number of moments and of decks. It keeps what they can share."""

    def __init__(self, scenario: Scenario, attempt: Attempt, budget: Budget, shares: int = 1) -> None:
        """A simulation uses one of `shares` equal parts of the work that is left."""
        self.scenario, self.attempt, self.budget, self.shares = scenario, attempt, budget, shares
        self.method = _method(scenario, attempt)
        self.plays_games = self.method == "simulated"  # so all its decks are best asked for at once
        budget.could_simulate |= scenario.chooses_blind
        self._follows_a_plan = isinstance(scenario.policy, Fixed) and scenario.policy.limit > 0
        self._floats = self.method == "float"
        self._goals: Goals = {}
        self._evaluators: dict[Moment, Evaluator | OnCurve] = {}
        self._premises: dict[Hashable, list[Outcome]] = {}  # the last, which every count of a distribution shares

    @cached_property
    def player(self) -> Player:
        return Player(self.scenario.deck.rules.mulligan, self.scenario.dealt, self.scenario.policy)

    def result(self, cards: Hand | None = None) -> Result:
        """Of the scenario's own condition and turn. `cards` stands in for the deck's counts."""
        scenario = self.scenario
        return self.results([Moment(scenario.when, scenario.turn)], [cards or scenario.position.cards])[0][0]

    def results(self, moments: Sequence[Moment], decks: Sequence[Hand]) -> list[list[Result]]:
        """For each deck and moment. Give the turns in rising order."""
        scenario, budget = self.scenario, self.budget
        for cards in decks:
            scenario.check_can_open(cards)
        if self.method == "simulated":
            replying = costs.LEAST_FOR_A_SPLIT * len(decks) * len(moments)
            work = (budget.work - budget.spent) * 0.85 / self.shares - replying
            return simulate(scenario, moments, decks, work, budget)
        if self._only_adds_draws(moments):
            return self._curves(moments, decks)
        # Later turns first: their work serves the earlier ones too.
        by_moment = [self._results(moment, decks) for moment in moments[::-1]]
        return list(map(list, zip(*by_moment[::-1], strict=True)))

    def without_play(self, cards: Hand | None = None) -> Figure | None:
        """Only where cards are played."""
        return None

    def never_mulliganing(self) -> "Solver":
        keeper = copy(self)
        keeper.scenario = self.scenario.under(NO_MULLIGAN)
        return keeper

    def keep_or_mulligan(self, taken: int) -> tuple[Choice, Choice | None]:
        """The best way to keep the scenario's hand, and to mulligan it if that is still allowed."""
        scenario, rule = self.scenario, afresh if self.player.rule.starts_afresh else exchange
        asked = (self.player, self.evaluator(Moment(scenario.when, scenario.turn)), scenario.position.cards)
        may_mulligan = taken < scenario.policy.limit and scenario.dealt
        held = scenario.position.held
        return rule.keep(*asked, held, taken), rule.mulligan(*asked, held, taken) if may_mulligan else None

    def evaluator(self, moment: Moment) -> Evaluator:
        return self._counting(moment)

    def _counting(self, moment: Moment) -> Counted:
        scenario, classes, most = self.scenario, self.scenario.classes, self.scenario.position.most
        if self._follows_a_plan and moment.condition is not scenario.when:
            # A plan's starts are listed, so each class that this condition does not need would multiply them.
            classes = scenario.coarser([(moment.condition, "when"), *scenario.policy.conditions], self.budget)
            most = merged(most, scenario.classes.within(classes))
        return Counted(scenario, moment, classes, most, self._floats, self._goals, self.budget)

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
        scenario, policy = self.scenario, self.scenario.policy
        self.budget.spend(len(decks) * costs.one_outcome(len(decks[0])))
        if (evaluator := self._evaluators.get(moment)) is None:
            if len(self._evaluators) > 2:
                self._evaluators.clear()
            short_cut = on_curve(scenario, moment, self.budget) if moment.condition.castables else None
            evaluator = self._evaluators[moment] = short_cut or self.evaluator(moment)
        if isinstance(evaluator, OnCurve) or self._follows_a_plan:
            return [self._without_choices(evaluator, cards) for cards in decks]
        if scenario.opener:
            return [opening.with_opener(scenario, scenario.opener, evaluator, cards) for cards in decks]
        if not policy.limit:
            held, extra = scenario.position.held, scenario.kept_whole
            return [
                Outcome(evaluator.from_hand(held, without(cards, held), extra), 0, sum(held) + extra) for cards in decks
            ]
        if isinstance(policy, Estimate):
            at_once = self.evaluator(Moment(moment.condition, 0))
            return [opening.estimate(scenario, at_once, evaluator, cards) for cards in decks]
        play = afresh.play if self.player.rule.starts_afresh else exchange.play
        together = len(decks) > 1 and evaluator.gains_by_batches(sum(decks[0]))
        batches = few_at_a_time(decks, scenario.dealt) if together else ([cards] for cards in decks)
        return [each for some in batches for each in play(self.player, evaluator, some)]

    def _without_choices(self, evaluator: Evaluator | OnCurve, cards: Hand) -> Outcome:
        """The starts come first, and owe nothing to the condition."""
        scenario, budget = self.scenario, self.budget
        deck = merged(cards, scenario.classes.within(evaluator.classes))
        if scenario.policy.limit:
            plan_classes = scenario.plan_classes(budget)
            into = evaluator.classes.within(plan_classes)
            ends = PLANS.get(plan_ends, budget, self.player, plan_classes, merged(deck, into))
            batches: Iterable[Weighted] = finer_starts(ends, deck, into, budget)
            outcome = Outcome(Fraction(0), ends.mulligan_rate, ends.mean_hand_size)
        else:
            starts = Starts(0 * column(deck), column(deck), 0 * column(deck), scenario.kept_whole)
            batches, outcome = [Weighted(starts, np.ones(1, int), 1)], Outcome(Fraction(0), 0, scenario.kept_whole)
        if isinstance(evaluator, OnCurve):
            return outcome._replace(chance=evaluator.chance(batches, cards, budget))
        chance = Fraction(0)
        for starts, weights, total in batches:
            values = evaluator.weigh(starts)
            budget.spend(costs.big_sums(len(weights), total.bit_length()) + costs.mulligan_step(total.bit_length()))
            chance += Fraction(dot(weights, values.ways), total * values.total)
        return outcome._replace(chance=chance)

    def _only_adds_draws(self, moments: Sequence[Moment]) -> bool:
        scenario, when = self.scenario, moments[0].condition
        if scenario.policy.limit or scenario.opener or scenario.given or when.castables or scenario.tests_face_down:
            return False
        return when.latest_deadline is None and scenario.effects is None and all(each is when for each, _ in moments)

    def _curves(self, moments: Sequence[Moment], decks: Sequence[Hand]) -> list[list[Result]]:
        """Later turns only add draws, so one pass answers them all."""
        scenario, held, method = self.scenario, self.scenario.position.held, self.method
        self.budget.spend(len(decks) * costs.one_outcome(len(held)))
        counted, dealt, drawn = self._counting(moments[0]), scenario.kept_whole, scenario.drawn_by(moments[0].turn)
        extras, size = [dealt, *[dealt + scenario.drawn_by(turn) - drawn for _, turn in moments[1:]]], sum(held) + dealt
        return [
            [
                Result(Figure(chance, method), None, 0, size)
                for chance in counted.curve(held, without(cards, held), extras)
            ]
            for cards in decks
        ]


def _method(scenario: Scenario, attempt: Attempt) -> HowFound:
    policy = scenario.policy
    if isinstance(policy, Estimate):
        if scenario.question.method is not None:
            raise Refusal("`mulligan=estimate` is a method of its own, so it takes no `method`. Drop one.", "method")
        return "estimate" if policy.limit else "exact"
    if attempt == "floor":
        return "float"  # until a floor is needed; a table may also have columns that play nothing
    if attempt == "rough":
        return "simulated" if scenario.chooses_blind else "float"
    if attempt == "simulated" and scenario.effects is not None:
        raise Refusal("With `play` the player does what is best for the question. Ask for `method=floor`.", "method")
    if attempt == "simulated" and not scenario.chooses_blind:
        raise Refusal(
            f"Under `{policy.name}` the player chooses what is best for the question, which cannot be simulated. "
            "Ask for `mulligan=fixed`, or for `method=auto`.",
            "method",
        )
    return attempt
