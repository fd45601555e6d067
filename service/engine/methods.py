"""The one ladder of methods: exact, then floats, then games. Nothing else in the engine picks a method.

Games are a `simulated` chance if the player's choices do not depend on the question, and a `floor` if they do.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from typing import Literal, TypeVar

from service.engine.budget import Budget, OverBudget
from service.engine.chance import HowFound, Option, Result
from service.engine.counting.solver import Counting
from service.engine.mulligans.policies import EveryHand, every_hand, keep_or_mulligan
from service.engine.play import best
from service.engine.play.floor import floors as played_floors
from service.engine.play.narrowing import needs_play, unplayed
from service.engine.sampling import floors
from service.engine.sampling.simulation import Drawing, simulate
from service.engine.scenario import Estimate, Hand, Moment, Scenario
from service.engine.scenario.question import Method
from service.messages import Refusal, TooComplex

Rung = Method | Literal["games"]  # `games` simulates or gives a floor, whichever a scenario allows
T = TypeVar("T")

_LAST_RUNG = 1 / 3  # of the budget, even if the rungs before it spent all: they may fail only at the very end
_FOR_LISTING = 1 / 4  # of the work that is left: where listing deals takes longer, games are good enough and quicker
_FOR_THE_REPLY = 1 / 10  # of the work that is left: games would use all that they are given
_ON_THE_SIDE = 1 / 8  # of the work that is left, for a figure that an answer can do without


def chances(scenario: Scenario, budget: Budget, moments: Sequence[Moment] | None = None) -> list[Result]:
    """For the deck as it is: at each moment, or else at the scenario's own."""
    return solve([scenario], budget, lambda solver: solver.results(scenario, [scenario.counts.cards], moments)[0])


def solve(scenarios: Sequence[Scenario], budget: Budget, work: Callable[["Solver"], T], games: bool = True) -> T:
    """Does the work on the first rung where it fits. With `games` false, `auto` only counts."""
    if not is_auto(scenarios):
        return _as_asked(scenarios, budget, work)
    *earlier, last = _rungs(scenarios, games)
    least = budget.work * _LAST_RUNG
    share = _FOR_LISTING if any(each.searches_lines for each in scenarios) else 1
    for rung in earlier:
        with suppress(TooComplex), budget.share(budget.left * share) as part:
            found = work(Solver(rung, part))
            budget.top_up(part.spent + least * _FOR_THE_REPLY)
            return found
    budget.top_up(least)
    return work(Solver(last, budget))


def is_auto(scenarios: Sequence[Scenario]) -> bool:
    asked = scenarios[0].question.method
    return asked == "auto" or (asked is None and any(each.plays or each.mana for each in scenarios))


def _rungs(scenarios: Sequence[Scenario], games: bool) -> list[Rung]:
    if any(each.plays for each in scenarios):
        counted: list[Rung] = ["float"]
    else:  # listing deals is no quicker in floats
        counted = ["exact"] if any(each.searches_lines for each in scenarios) else ["exact", "float"]
    can_play = any(each.plays or each.searches_lines or each.chooses_blind for each in scenarios)
    return [*counted, "games"] if games and can_play else counted


def _as_asked(scenarios: Sequence[Scenario], budget: Budget, work: Callable[["Solver"], T]) -> T:
    method = scenarios[0].question.method or "exact"
    assert method != "auto"
    if method == "floor" and not any(
        each.plays or (each.searches_lines and not each.chooses_blind) for each in scenarios
    ):
        raise Refusal("`method=floor` is a floor under best play, so it needs `play=optimal`.", "method")
    try:
        return work(Solver(method, budget))
    except OverBudget as refusal:
        if method != "simulated" and all(each.chooses_blind for each in scenarios):
            raise OverBudget(f"{refusal.message} `method=auto` simulates what cannot be counted.") from None
        raise


def without_play(scenario: Scenario, cards: Hand, budget: Budget, moment: Moment | None = None) -> Result | None:
    """For a player who plays no card. None if the condition needs play, or is too much to count."""
    moment = moment or scenario.moment
    if not needs_play(moment):
        with suppress(TooComplex), budget.share(budget.left * _ON_THE_SIDE) as part:
            idle, decks = unplayed(scenario, [cards], part)
            return solve([idle], part, lambda solver: solver.results(idle, decks, [moment])[0][0])
    return None


class Solver:
    """One rung of the ladder. It keeps what its last scenario's next results can share."""

    def __init__(self, rung: Rung, budget: Budget) -> None:
        self.rung, self.budget = rung, budget
        self._counting: Counting | None = None
        self._search: best.BestPlay | None = None

    def another(self) -> "Solver":
        """For a second scenario that is asked about in turn with the first."""
        return Solver(self.rung, self.budget)

    def method(self, scenario: Scenario) -> HowFound:
        """Refuses one that cannot answer this scenario."""
        rung, policy = self.rung, scenario.policy
        if isinstance(policy, Estimate):
            if scenario.question.method is not None:
                message = "`mulligan=estimate` is a method of its own, so it takes no `method`. Drop one."
                raise Refusal(message, "method")
            return "estimate" if policy.limit else "exact"
        if rung == "games" and scenario.chooses_blind:
            return "simulated"
        if rung == "games" or rung == "floor":  # a table may have columns that play nothing
            return "floor" if scenario.plays or scenario.searches_lines else "float"
        if rung == "simulated" and not scenario.chooses_blind:
            who, instead = (
                ("With `play`", "method=floor") if scenario.plays else (f"Under `{policy.name}`", "mulligan=fixed")
            )
            raise Refusal(
                f"{who} the player chooses what is best for the question, which cannot be simulated. "
                f"Ask for `{instead}`, or for `method=auto`.",
                "method",
            )
        return rung

    def plays_games(self, scenario: Scenario) -> bool:
        """Games use all the work that they may, so ask for every deck at once."""
        return self.method(scenario) in ("simulated", "floor")

    def results(
        self, scenario: Scenario, decks: Sequence[Hand], moments: Sequence[Moment] | None = None, shares: int = 1
    ) -> list[list[Result]]:
        """For each deck and moment, with turns in rising order. Games use one of `shares` parts of the work left."""
        moments, method = moments or [scenario.moment], self.method(scenario)
        for cards in decks:
            scenario.check_can_open(cards)
        if method == "simulated":
            with self._for_games(shares) as part:
                return simulate(scenario, moments, decks, part)
        if method == "floor":
            by_moment = self._floors(scenario, moments, decks, shares)
        elif scenario.plays:
            by_moment = [self._best_play(scenario, moment, decks) for moment in moments]
        else:
            return self._counter(scenario).results(moments, decks)
        return list(map(list, zip(*by_moment, strict=True)))

    def options(self, scenario: Scenario, taken: int) -> list[Option]:
        """The best way to keep the scenario's hand, and to mulligan it if that is still allowed."""
        method = self.method(scenario)
        if method == "floor":
            with self._for_games(1) as part:
                if scenario.plays:
                    return played_floors.options(scenario, taken, part)
                return floors.from_the_hand(scenario, Drawing(scenario, [scenario.moment], part), taken, part)
        if scenario.plays:
            self._refuse_exact()
            return best.BestPlay(scenario, scenario.moment, self.budget).options(taken)
        evaluator = self._counter(scenario).evaluator(scenario.moment)
        return keep_or_mulligan(scenario, evaluator, [scenario.counts.held], taken, method)[0]

    def every_hand(self, scenario: Scenario, taken: int, top: int) -> EveryHand:
        """Which hands are kept, with the options of the `top` likeliest. Games could not tell that."""
        method = self.method(scenario)
        if scenario.plays:
            self._refuse_exact()
            return best.BestPlay(scenario, scenario.moment, self.budget).every_hand(taken, top)
        return every_hand(scenario, self._counter(scenario).evaluator(scenario.moment), taken, top, method)

    def first_plays(self, scenario: Scenario, drawn: Hand) -> best.FirstPlays:
        """The chance after each first play of turn 1."""
        self._refuse_exact()
        if self.method(scenario) != "floor":
            return best.first_plays(scenario, drawn, self.budget)
        with self._for_games(1) as part:
            return played_floors.first_plays(scenario, drawn, part)

    def _counter(self, scenario: Scenario) -> Counting:
        if self._counting is None or self._counting.scenario is not scenario:
            self._counting = Counting(scenario, self.method(scenario), self.budget)
        return self._counting

    def _best_play(self, scenario: Scenario, moment: Moment, decks: Sequence[Hand]) -> list[Result]:
        if self._search is None or self._search.scenario is not scenario or self._search.moment != moment:
            self._search = None  # its memo is large, so it goes before the next is made
            self._search = best.BestPlay(scenario, moment, self.budget)
        if self._search.translation.playable or needs_play(moment):
            self._refuse_exact()
            return self._search.results(decks)
        idle, decks = unplayed(scenario, decks, self.budget)
        return [result for (result,) in self._counter(idle).results([moment], decks)]

    def _floors(
        self, scenario: Scenario, moments: Sequence[Moment], decks: Sequence[Hand], shares: int
    ) -> list[list[Result]]:
        found: list[list[Result]] = []
        if self.rung == "games":  # the early turns of a curve, or an easy column of a table, may still be worked out
            with suppress(TooComplex), self.budget.share(self.budget.left * _ON_THE_SIDE / shares) as part:
                for moment in moments:
                    found.append([each for (each,) in Solver("float", part).results(scenario, decks, [moment])])
        for moment in moments[len(found) :]:
            with self._for_games(shares * (len(moments) - len(found))) as part:
                if scenario.plays:
                    idle = [without_play(scenario, cards, part, moment) for cards in decks]
                    found.append(played_floors.from_the_deal(scenario, moment, decks, idle, part))
                else:
                    found.append(floors.from_the_deal(scenario, Drawing(scenario, [moment], part), decks, part))
        return found

    def _for_games(self, shares: int) -> AbstractContextManager[Budget]:
        return self.budget.share(self.budget.left * (1 - _FOR_THE_REPLY) / shares)

    def _refuse_exact(self) -> None:
        if self.rung == "exact":
            raise Refusal("Best play is searched in floating point. Drop `method`, or ask for `float`.", "method")
