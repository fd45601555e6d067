"""The one loop that plays games: in ever larger rounds, until every margin is small or the work is spent."""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.engine import costs
from service.engine.budget import Budget, OverBudget
from service.engine.chance import Figure, Result, margin
from service.engine.hands import Verdicts
from service.engine.sampling.dealer import Games

_LONGEST_WAIT = 100_000  # games: a `given` that has not come up by then is not worth waiting for


class Series(NamedTuple):
    """Games of several decks, or after several choices, that are played side by side."""

    size: int  # how many decks or choices
    deal: Callable[[int], Games]  # so many games of each, one series after the other
    # With a row for each moment: whether a game is won, and whether it meets `given`, if there is one.
    judge: Callable[[Games], tuple[Verdicts, Verdicts | None]]
    first_round: int  # games of each
    largest_round: int


def tally(series: Series, method: Literal["simulated", "floor"], budget: Budget, wanted: float) -> list[list[Result]]:
    """For each series and moment, to a margin of `wanted`. It is refused only if the first round does not fit."""

    def by_series(values: NDArray[Any]) -> NDArray[Any]:
        sums: NDArray[Any] = values.reshape(*values.shape[:-1], series.size, -1).sum(-1)
        return sums

    def play(count: int) -> list[NDArray[Any]]:
        games = series.deal(count)
        met, given = series.judge(games)
        budget.spend(costs.tallying(len(met), met.shape[1], series.size))
        seen = np.ones_like(met) if given is None else given
        return [*map(by_series, (met & seen, seen, games.mulliganed, games.held.sum(0))), np.array(given is not None)]

    before, played = budget.spent, series.first_round
    sums = play(played)
    each = (budget.spent - before) / played
    with suppress(OverBudget):
        # Half of the work at most, since a round that the budget cuts short is lost.
        while (
            count := min(_still_needed(sums[0], sums[1], played, wanted), int(budget.left / 2 / each))
        ) > played // 100:
            before, count = budget.spent, min(count, 8 * played, series.largest_round)
            sums = list(map(np.add, sums, play(count)))
            played, each = played + count, (budget.spent - before) / count
    won, seen, mulligans, cards, has_given = [each.tolist() for each in sums]

    def result(at: int, moment: int) -> Result:
        games = seen[moment][at]
        return Result(
            Figure(Fraction(won[moment][at], games), method, games) if games else None,
            Figure(Fraction(games, played), method, played) if has_given else None,
            Fraction(mulligans[at], played),
            Fraction(cards[at], played),
        )

    return [[result(at, moment) for moment in range(len(won))] for at in range(series.size)]


def _still_needed(won: NDArray[Any], seen: NDArray[Any], played: int, wanted: float) -> int:
    """About how many more games bring the widest margin down to `wanted`. A margin shrinks with their square root."""
    pairs = zip(won.ravel().tolist(), seen.ravel().tolist(), strict=True)
    widest = max(margin(wins / games, games) if games else float(played < _LONGEST_WAIT) for wins, games in pairs)
    return int(played * ((widest / wanted) ** 2 - 0.98)) + 1 if widest > wanted else 0
