"""Best play, and no play: the mulligan policies over the search, or over plain counting."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property, partial

from service.engine.budget import Budget
from service.engine.chance import Result
from service.engine.evaluator import Evaluator
from service.engine.mulligans.player import Choice
from service.engine.play.costliest import costliest_first, too_much_play
from service.engine.play.narrowing import classes_for, game_of, narrowed, needs_play, of_the_hand
from service.engine.play.played import Played
from service.engine.play.translate import Translation
from service.engine.scenario import Moment, Scenario
from service.engine.scenario.classes import Hand
from service.engine.scenario.question import Question
from service.engine.solve import Attempt, Solver, by_method
from service.messages import TooComplex


class BestPlay:
    """One moment's search. Its memo serves any number of decks and policies."""

    def __init__(self, scenario: Scenario, moment: Moment, budget: Budget, left_out: int = 0) -> None:
        self.scenario, self.moment, self.budget = scenario, moment, budget
        self.translation = game_of(scenario, moment, budget, left_out)
        self.only_counts = not (self.translation.playable or needs_play(moment))

    @cached_property
    def played(self) -> Played:
        return Played(self.translation, classes_for(self.scenario, self.translation, self.budget), self.budget)

    def results(self, scenario: Scenario, decks: Sequence[Hand]) -> list[Result]:
        """`scenario` is the first one, perhaps under a simpler policy."""
        if self.only_counts:
            return counted(scenario, self.moment, decks, "float", self.budget)
        with naming_the_costliest(scenario, self.translation):
            coarse, decks = narrowed(scenario, self.played.classes, decks)
            policies = _Policies(coarse, self.played)
            return [policies.results([self.moment], [cards])[0][0] for cards in decks]

    def keep_or_mulligan(self, taken: int) -> list[Choice]:
        with naming_the_costliest(self.scenario, self.translation):
            classes = self.played.classes
            choices = _Policies(narrowed(self.scenario, classes)[0], self.played).keep_or_mulligan(taken)
        return [each._replace(put_back=of_the_hand(self.scenario, classes, each.put_back)) for each in choices if each]


class _Policies(Solver):
    def __init__(self, scenario: Scenario, played: Played) -> None:
        super().__init__(scenario, "float", played.budget)
        self._played = played

    def evaluator(self, moment: Moment) -> Evaluator:
        return self._played


@contextmanager
def naming_the_costliest(scenario: Scenario, translation: Translation) -> Iterator[None]:
    try:
        yield
    except (TooComplex, RecursionError):
        raise too_much_play(costliest_first(scenario, translation.playable)) from None


def counted(
    scenario: Scenario, moment: Moment, decks: Sequence[Hand], attempt: Attempt, budget: Budget
) -> list[Result]:
    coarse, decks = narrowed(scenario, scenario.coarser(scenario.conditions, budget), decks)
    return [result for (result,) in Solver(replace(coarse, effects=None), attempt, budget).results([moment], decks)]


def unplayed(scenario: Scenario, moment: Moment, decks: Sequence[Hand], work: float, budget: Budget) -> list[Result]:
    """None at all if the condition needs play, or is too much for this work."""
    if not needs_play(moment):
        with suppress(TooComplex), budget.share(work) as share:
            return by_method(Question(method="auto"), share, partial(counted, scenario, moment, decks))
    return []
