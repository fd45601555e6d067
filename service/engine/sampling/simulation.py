"""Games in which no card is played but for mana: the condition itself says who wins."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from service.conditions.tree import AtLeast, due
from service.engine.budget import Budget
from service.engine.chance import Result
from service.engine.checking import Checker
from service.engine.hands import Hands, Verdicts, column, in_runs
from service.engine.mana.judge import Judge
from service.engine.sampling.dealer import Dealer, Games
from service.engine.sampling.tally import Series, tally
from service.engine.scenario import Hand, Moment, Scenario

_MOST_CELLS = 2_000_000  # counts held for one round of games
_FUTURES = 24  # that are tried, to guess how good a hand is


class Drawing:
    """Draws each game's cards, and tests every moment on them."""

    def __init__(self, scenario: Scenario, moments: Sequence[Moment], budget: Budget) -> None:
        self.scenario, self.budget = scenario, budget
        self.dealer = Dealer(scenario, np.random.default_rng([scenario.question.seed or 0, 1]), budget)
        asked = [*moments, *(Moment(scenario.given, turn) for _, turn in moments if scenario.given)]
        self.moments = [scenario.with_counts(moment, budget) for moment in asked]
        lines = [line for when, _ in self.moments for line in when.lines]
        self.judge = Judge(lines, scenario.classes.piles, budget, scenario.mana)
        turns = {*self.judge.watched, *(due(by, turn) for when, turn in self.moments for by in when.deadlines)}
        self.stops = sorted(set(map(scenario.drawn_by, turns)))
        self.cells = (len(scenario.classes.piles) + 1) * (len(self.stops) + 4)  # for one game

    def verdicts(self, games: Games) -> tuple[Verdicts, Verdicts | None]:
        scenario, count = self.scenario, len(games.mulliganed)
        self.budget.will_hold(4 * count * self.cells)
        held, in_reach = self.dealer.play_on(games, self.stops)

        def held_by(turn: int) -> Hands:
            return held[scenario.drawn_by(turn)]

        def cards(turn: int, test: AtLeast) -> Hands:
            seen = held_by(due(test.by, turn))
            return in_reach - seen if test.zone == "left" else seen

        paid = self.judge.of_games(held_by, games.held + games.pool + games.bottom)
        met = np.array(
            [
                Checker(scenario.classes, partial(cards, turn), count, self.budget, paid).meets(when.tree)
                for when, turn in self.moments
            ]
        )
        return (met[: len(met) // 2], met[len(met) // 2 :]) if scenario.given else (met, None)

    def wins(self, games: Games) -> Verdicts:
        """As a floor's player, for one moment."""
        met: Verdicts = self.verdicts(games)[0][0]
        return met

    def guess(self, cards: Hand, held: Hands, draws: int) -> NDArray[np.float64]:
        guesses = []
        for run in in_runs(np.full(held.shape[1], _FUTURES * self.cells), _MOST_CELLS):
            hands = np.repeat(held[:, run], _FUTURES, 1)
            hands += self.dealer.draw(column(cards) - hands, draws)
            games = Games(hands, column(cards) - hands, 0 * hands, np.zeros(hands.shape[1], bool))
            guesses.append(self.wins(games).reshape(-1, _FUTURES).mean(1))
        return np.concatenate(guesses)


def simulate(
    scenario: Scenario, moments: Sequence[Moment], decks: Sequence[Hand], budget: Budget
) -> list[list[Result]]:
    """For each deck and moment. The player's choices do not depend on the question, so one game serves every moment."""
    dealer = Dealer(scenario, np.random.default_rng(scenario.question.seed or 0), budget)
    drawing = Drawing(scenario, moments, budget)

    def deal(count: int) -> Games:
        budget.will_hold(4 * count * len(decks) * drawing.cells)
        return dealer.start(np.repeat(np.array(decks, np.int16).T, count, 1), dealer.by_the_plan)

    largest = max(1, min(40_000, _MOST_CELLS // drawing.cells) // len(decks))
    series = Series(len(decks), deal, drawing.verdicts, min(largest, max(8, 64 // len(decks))), largest)
    return tally(series, "simulated", budget, scenario.margin)
