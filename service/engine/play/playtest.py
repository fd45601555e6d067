"""Seeded games by a player who sees no hidden card. Best play does at least as well, so their chance is a floor."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.engine import costs
from service.engine.budget import Budget
from service.engine.chance import Figure, Result, margin
from service.engine.hands import Hands, column
from service.engine.play.chooser import Chooser
from service.engine.play.floor.bot import Player
from service.engine.play.floor.look_ahead import LookAhead
from service.engine.play.floor.sketches import Sketch, sketches
from service.engine.play.played import Counts, Regrouping
from service.engine.play.rules.program import Rules
from service.engine.play.translate import Translation
from service.engine.sampling.dealer import Games
from service.engine.sampling.simulation import MARGIN
from service.engine.scenario import Scenario
from service.engine.scenario.classes import Hand
from service.engine.scenario.timing import Fixed
from service.messages import TooComplex

FEWEST_GAMES = 20
_MOST_IN_A_TRIAL = 3_000
_VISITS_FOR_A_TRIAL_GAME = 2_500  # of all the work, so that trials stay a small part of it
_KEPT_FOR_THE_RECORD = 0.4  # of the work
_TRIAL, _RECORD = 0, 1  # two streams of luck: a player who is picked for winning must not be scored on those wins

Ending = tuple[bool, bool, int]  # won, took a mulligan, cards kept
Series = Callable[["Playtest"], Iterator[Ending]]  # endless


@dataclass
class Tally:
    wins: list[bool] = field(default_factory=list)
    mulligans: int = 0
    cards_kept: int = 0

    @property
    def result(self) -> Result:
        games = len(self.wins)
        chance = Figure(Fraction(sum(self.wins), games), "floor", games)
        return Result(chance, None, Fraction(self.mulligans, games), Fraction(self.cards_kept, games))


class Playtest:
    """One player, who looks ahead in one sketch of the game."""

    def __init__(self, scenario: Scenario, translation: Translation, sketch: Sketch, budget: Budget) -> None:
        budget.spend(translation.price)
        self.scenario, self.budget, self.seed = scenario, budget, [0]
        self.regrouping = Regrouping(translation, scenario.classes, budget)
        self.rules = Rules(translation.game, budget)
        self.look_ahead = LookAhead(self.rules, sketch, budget)
        self.player = Player(self.look_ahead)

    def tally(self, series: Series, stream: int, most: int | None, work: float, budget: Budget) -> Tally:
        """Plays `most` games, or until the margin is small, or until the work is spent."""
        tally = Tally()
        with budget.share(work) as self.budget, suppress(TooComplex, RecursionError):
            self.seed = [self.scenario.question.seed or 0, stream]
            self.look_ahead.charge_to(self.budget)
            wins = 0
            for games, (won, mulliganed, cards) in enumerate(islice(series(self), most), 1):
                tally.wins.append(won)
                tally.mulligans += mulliganed
                tally.cards_kept += cards
                wins += won
                if not games % 1_000 and margin(wins / games, games) <= MARGIN:
                    break
        return tally

    def chooser(self, cards: Hand) -> Chooser:
        def guess(held: Hands, draws: int) -> NDArray[np.float64]:
            self.budget.spend(costs.handing_over(held.shape[1], self.regrouping.price))
            starts = self.regrouping.each(held, column(cards) - held, 0 * held)
            return np.array([self.player.guess_from(hand, pool, bottom, draws) for hand, pool, bottom in starts], float)

        return Chooser(self.scenario, cards, guess, self.seed, self.budget)

    def from_the_deal(self, cards: Hand) -> Iterator[Ending]:
        return self._play(self.chooser(cards).games)

    def from_a_mulligan(self, taken: int, put_back: Hand | None) -> Iterator[Ending]:
        chooser = self.chooser(self.scenario.position.cards)
        return self._play(lambda count: chooser.games_after(count, taken, put_back))

    def from_a_play(self, zones: Sequence[Counts], option: int) -> Iterator[Ending]:
        """`zones` has the hand, turn 1's draws and the deck."""
        position, _ = self.rules.first_turn(*zones)
        for seeds in self._seeds():
            self.budget.spend(len(seeds))
            yield from ((self.player.wins_after(position, option, seed), False, 0) for seed in seeds)

    def _play(self, deal: Callable[[int], Games]) -> Iterator[Ending]:
        scenario = self.scenario
        scries = bool(scenario.deck.rules.mulligan.scry) and not isinstance(scenario.policy, Fixed)
        for seeds in self._seeds():
            games = deal(len(seeds))
            self.budget.spend(costs.starting_games(len(seeds), self.regrouping.price))
            starts = self.regrouping.each(games.held, games.pool, games.bottom)
            for (held, pool, bottom), mulliganed, seed in zip(starts, games.mulliganed.tolist(), seeds, strict=True):
                kept = sum(held)
                yield (
                    self.player.wins_from(held, pool, bottom, scries and kept < scenario.dealt, seed),
                    mulliganed,
                    kept,
                )

    def _seeds(self) -> Iterator[list[int]]:
        """For ever larger rounds of games. Each game has luck of its own, so that two players meet the same."""
        random, played = np.random.default_rng([*self.seed, 0]), 0
        while True:
            games = min(max(FEWEST_GAMES, played // 2), 2_000)
            played += games
            yield random.integers(2**63, size=games).tolist()


def playtested(
    scenario: Scenario, translation: Translation, deck: Hand, series: Sequence[Series], budget: Budget
) -> list[Result]:
    """Each series, until its margin is small or its part of the budget is spent. None at all, if that is too little.

    `deck` is the one that the player imagines.
    """
    player, results = _best_player(scenario, translation, deck, series, budget), []
    for at, each in enumerate(series):
        tally = player and player.tally(each, _RECORD, None, (budget.work - budget.spent) / (len(series) - at), budget)
        if not tally or len(tally.wins) < FEWEST_GAMES:
            return []
        results.append(tally.result)
    return results


class _Trial(NamedTuple):
    player: Playtest
    wins: list[bool]
    margin: float  # about what the record's would be

    def beats(self, other: "_Trial") -> bool:
        """By the games that both played. A costly player must win by more than its wider margin."""
        games = min(len(self.wins), len(other.wins))
        return (sum(self.wins[:games]) - sum(other.wins[:games])) / games > self.margin - other.margin


def _best_player(
    scenario: Scenario, translation: Translation, deck: Hand, series: Sequence[Series], budget: Budget
) -> Playtest | None:
    """Each sketch plays the same few games. None if none is cheap enough."""
    best: _Trial | None = None
    work, too_costly = budget.work - budget.spent, False
    imagined = Regrouping(translation, scenario.classes, budget).one(deck)
    budget.spend(translation.price)
    for number, sketch in enumerate(sketches(translation.game, imagined)):
        allowed = min(work * (0.15 if best else 0.3), budget.work - budget.spent - work * _KEPT_FOR_THE_RECORD)
        if allowed < 2 * translation.price or (too_costly and number > 1):  # after the second, they grow ever finer
            break
        player, before = Playtest(scenario, translation, sketch, budget), budget.spent
        games = int(min(max(FEWEST_GAMES, work / player.look_ahead.price / _VISITS_FOR_A_TRIAL_GAME), _MOST_IN_A_TRIAL))
        wins = player.tally(series[len(series) // 2], _TRIAL, games, allowed, budget).wins
        too_costly |= len(wins) < games
        if len(wins) >= FEWEST_GAMES:
            # Games grow cheaper as the look ahead's memo fills.
            recorded = len(wins) * (work / 2 / (budget.spent - before)) ** 1.3 / len(series)
            trial = _Trial(player, wins, margin(0.5, ceil(recorded)))
            best = trial if best is None or trial.beats(best) else best
    return best.player if best else None
