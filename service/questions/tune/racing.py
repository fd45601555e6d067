"""Finds swaps by simulated games that all builds share. Swaps race, and the worse half drops out after each round."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import permutations
from math import sqrt

from service.engine import Budget, Gain, OverBudget, SharedDeals, Swap
from service.questions.builds import Aim, parts_of
from service.questions.space import Build, Space, after

_MOST_RACED = 24  # swaps. More are first ranked by what goes and by what comes, each for itself
_MOST_TO_ADD = 24  # kinds of card. Those that rank lower are not tried again, unless the deck has them
_SWAPS_AHEAD = 7  # the work that is left is shared as if there were at most so many more
_SURE_ENOUGH = 8  # standard errors in a gain that needs no more games


def race(aims: Sequence[Aim], space: Space, min_gain: float, liking: Sequence[int], budget: Budget) -> list[Swap]:
    """The swaps to make from the space's first build. Of names that are alike, that with the most `liking` is added."""
    made: list[Swap] = []
    with suppress(OverBudget):
        racing = _Racing(aims, space, min_gain, liking, budget)
        while (swap := racing.best_swap()) is not None:
            made.append(swap)
            racing.make(swap)
    return made


class _Racing:
    def __init__(
        self, aims: Sequence[Aim], space: Space, min_gain: float, liking: Sequence[int], budget: Budget
    ) -> None:
        self.space, self.min_gain, self.liking, self.budget = space, min_gain, liking, budget
        self.build, self.seen, self.last = space.first(), {space.first()}, (0, 0)
        parts, total = parts_of(aims)[0], sum(aim.weight for aim in aims)
        self.shares = [float(sum(part.weights) / total) for part in parts]
        self.deals = [SharedDeals(*part, part.scenario.counts.with_copies(self.build), budget) for part in parts]
        self.most_games = min(each.most_games for each in self.deals) // len(parts)
        self.hopeless: set[int] = set()  # to add
        self.alike = list(zip(*(each.classes for each in self.deals), strict=True))

    def make(self, swap: Swap) -> None:
        self.build, self.last = after(self.build, swap), swap
        self.seen.add(self.build)
        for each in self.deals:
            each.make(swap)

    def best_swap(self) -> Swap | None:
        """None if no swap seems to earn its `min_gain`."""
        prices, swaps_left = self._prices(), self.space.max_swaps - self.space.swaps(self.build)
        work = self.budget.left / (min(swaps_left, _SWAPS_AHEAD) + 1.2)
        field = list(prices)
        if len(field) > _MOST_RACED:
            field, work = self._shortlist(prices, work / 3), work / 3
        gains = self._run(field, lambda swap: prices[swap], work, may_lose=True)
        return next((swap for swap in list(gains)[:1] if gains[swap].mean > prices[swap]), None)

    def _prices(self) -> dict[Swap, float]:
        """What each swap that is allowed must gain. Of several that are alike, only the best liked is here."""
        space, build = self.space, self.build
        outs = [at for at, count in enumerate(build) if count > space.lows[at]]
        ins = [at for at, count in enumerate(build) if count < space.highs[at] and at not in self.hopeless]
        # A card that was added may leave for nothing, and one that was cut may come back.
        outs.sort(key=lambda at: (build[at] > space.start[at], -self.liking[at]))
        ins.sort(key=lambda at: (build[at] < space.start[at], self.liking[at]))
        outs, ins = (list({self.alike[at]: at for at in names}.values()) for names in (outs, ins))
        self.budget.spend(len(outs) * len(ins) / 2)
        prices, room = {}, space.max_swaps - space.swaps(build)
        back = {swap for before in self.seen for swap in _one_swap(build, before)}
        for out, into in ((out, into) for out in outs for into in ins if self.alike[out] != self.alike[into]):
            more = (build[into] >= space.start[into]) - (build[out] > space.start[out])
            if more <= room and (out, into) not in back:
                prices[out, into] = self.min_gain * more
        return prices

    def _shortlist(self, prices: dict[Swap, float], work: float) -> list[Swap]:
        outs, ins = (list(dict.fromkeys(swap[side] for swap in prices)) for side in (0, 1))
        build, start = self.build, self.space.start
        comes = self.last[1] if self.last[1] in ins else ins[0]
        going = self._run(
            [(out, comes) for out in outs], lambda it: -self.min_gain * (build[it[0]] > start[it[0]]), work
        )
        goes = next(iter(going))[0]
        coming = self._run(
            [(goes, into) for into in ins], lambda it: -self.min_gain * (build[it[1]] < start[it[1]]), work
        )
        worst = {self.alike[into] for _, into in list(coming)[_MOST_TO_ADD:]}
        self.hopeless |= {at for at, alike in enumerate(self.alike) if alike in worst and not start[at]}
        hopes = {swap: going[swap[0], comes].mean + coming[goes, swap[1]].mean - prices[swap] for swap in prices}
        return sorted(hopes, key=hopes.__getitem__, reverse=True)[: _MOST_RACED // 3]

    def _run(
        self, field: Sequence[Swap], price: Callable[[Swap], float], work: float, may_lose: bool = False
    ) -> dict[Swap, Gain]:
        """What each gains, the winner first. Each round doubles the games."""
        gains, order = dict.fromkeys(field, Gain(0, 0)), list(field)
        running, games, end = len(field), self.deals[0].first_games, self.budget.spent + work
        while running:
            began = self.budget.spent
            for swap in order[:running]:
                gains[swap] = _mean([gains[swap], self._gain(swap, games)], [games.start, len(games)])
            order[:running] = sorted(order[:running], key=lambda swap: price(swap) - gains[swap].mean)
            lead, error = gains[order[0]].mean - price(order[0]), sqrt(gains[order[0]].variance)
            is_settled = may_lose and abs(lead) > _SURE_ENOUGH * error
            games, running = range(games.stop, 2 * games.stop), max(min(running, 2), (running + 1) // 2)
            if is_settled or 2 * self.budget.spent - began > end or games.stop > self.most_games:
                break
        return {swap: gains[swap] for swap in order}

    def _gain(self, swap: Swap, games: range) -> Gain:
        return _mean([each.gain(swap, games) for each in self.deals], self.shares)


def _mean(gains: Sequence[Gain], weights: Sequence[float]) -> Gain:
    pairs = [(gain, weight / sum(weights)) for gain, weight in zip(gains, weights, strict=True)]
    return Gain(sum(gain.mean * share for gain, share in pairs), sum(gain.variance * share**2 for gain, share in pairs))


def _one_swap(build: Build, other: Build) -> list[Swap]:
    """That which makes one of the other, if any does."""
    differing = [at for at, count in enumerate(build) if count != other[at]]
    return [(a, b) for a, b in permutations(differing[:2], 2) if after(build, (a, b)) == other]
