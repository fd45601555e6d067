"""The chances of a scenario in which cards are played: by the search, or else as floors."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from fractions import Fraction
from functools import partial

from service.decks.piles import members
from service.engine.budget import Budget
from service.engine.chance import Figure, Result
from service.engine.hands import without
from service.engine.mulligans.player import Choice
from service.engine.play.best import BestPlay, counted, naming_the_costliest, unplayed
from service.engine.play.floors import floors, tried, tried_mulligans
from service.engine.play.narrowing import game_of
from service.engine.play.played import Played
from service.engine.play.playtest import Playtest
from service.engine.play.rules import PASS
from service.engine.scenario import Moment, Scenario
from service.engine.scenario.classes import Hand
from service.engine.solve import Attempt, Solver
from service.messages import Refusal, TooComplex


def solver_for(scenario: Scenario, attempt: Attempt, budget: Budget, shares: int = 1) -> Solver:
    return (Solver if scenario.effects is None else PlayedSolver)(scenario, attempt, budget, shares)


class PlayedSolver(Solver):
    def __init__(self, scenario: Scenario, attempt: Attempt, budget: Budget, shares: int = 1) -> None:
        super().__init__(scenario, attempt, budget, shares)
        self.plays_games = attempt == "floor"
        self._moment = Moment(scenario.when, scenario.turn)
        self._best: BestPlay | None = None  # only the last, since each has a large memo

    def results(self, moments: Sequence[Moment], decks: Sequence[Hand]) -> list[list[Result]]:
        for cards in decks:
            self.scenario.check_can_open(cards)
        by_moment = (
            self._floors(moments, decks) if self.plays_games else [self._searched(each, decks) for each in moments]
        )
        return [list(results) for results in zip(*by_moment, strict=True)]

    def without_play(self, cards: Hand | None = None) -> Figure | None:
        """None if the condition needs play, or is too much to count."""
        with self._part(6) as part:
            results = unplayed(self.scenario, self._moment, [cards or self.scenario.position.cards], part.work, part)
        return results[0].chance if results else None

    def keep_or_mulligan(self, taken: int) -> tuple[Choice, Choice | None]:
        self._refuse_exact()
        if self.plays_games:
            self.method = "floor"
            with self._part(1) as part:
                kept, *sent = tried_mulligans(self.scenario, taken, part)
        else:
            kept, *sent = BestPlay(self.scenario, self._moment, self.budget).keep_or_mulligan(taken)
        return kept, sent[0] if sent else None

    def first_plays(self, drawn: Hand) -> dict[int | None, Figure]:
        """The chance after each first play of turn 1, by class; None is to stop."""
        self._refuse_exact()
        scenario, (cards, held) = self.scenario, (self.scenario.position.cards, self.scenario.position.held)
        translation = game_of(scenario, self._moment, self.budget, every_effect=True)
        played = Played(translation, scenario.classes, self.budget)
        zones = [played.regrouping.one(zone) for zone in (held, drawn, without(without(cards, held), drawn))]
        start, allowed = played.rules.first_turn(*zones)
        options = list(members(allowed))
        if self.plays_games:
            self.method = "floor"
            series = [partial(Playtest.from_a_play, zones=zones, option=option) for option in options]
            with self._part(1) as part:
                figures = tried(scenario, translation, series, part)
        else:
            with naming_the_costliest(scenario, translation):
                figures = [Figure(Fraction(played.search.from_choice(start, option)), "float") for option in options]
                played.search.bill()
        found = dict(zip(options, figures, strict=True))
        return {None: found[PASS]} | {
            at: found[each] for at, each in enumerate(played.regrouping.into) if each in found
        }

    def _searched(self, moment: Moment, decks: Sequence[Hand]) -> list[Result]:
        if self._best is None or self._best.moment != moment:
            self._best = BestPlay(self.scenario, moment, self.budget)
        if self._best.only_counts and self.method == "exact":
            return counted(self.scenario, moment, decks, "exact", self.budget)
        self._refuse_exact()
        return self._best.results(self.scenario, decks)

    def _floors(self, moments: Sequence[Moment], decks: Sequence[Hand]) -> list[list[Result]]:
        """When `auto` falls back, the early turns or the easy columns of its answer may still be searched."""
        found: list[list[Result]] = []
        if self.scenario.question.method != "floor":
            with suppress(TooComplex), self._part(8) as part:
                for moment in moments:
                    found.append(BestPlay(self.scenario, moment, part).results(self.scenario, decks))
        for moment in moments[len(found) :]:
            self.method = "floor"
            with self._part(len(moments) - len(found)) as part:
                found.append(floors(self.scenario, moment, decks, part))
        return found

    def _part(self, parts: int) -> AbstractContextManager[Budget]:
        """Of this solver's share of the work that is left, less a little for writing the answer."""
        return self.budget.share((self.budget.work - self.budget.spent) * 0.95 / self.shares / parts)

    def _refuse_exact(self) -> None:
        if self.method == "exact":
            raise Refusal("Best play is searched in floating point. Drop `method`, or ask for `float`.", "method")
