"""The builds that a search may try: a count for each varied name, within bounds."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from service.decks.deck import Deck
from service.decks.legality import most_copies
from service.decks.piles import members
from service.engine import Budget
from service.messages import Refusal, quoted
from service.names import did_you_mean, fold

Build = tuple[int, ...]  # copies of each varied name
Step = tuple[int | None, int | None]  # the varied names, by their places, of the card that goes and the one that comes
_SWAPS_COUNTED = 30


def after(build: Build, step: Step) -> Build:
    return tuple(count - (at == step[0]) + (at == step[1]) for at, count in enumerate(build))


@dataclass(frozen=True)
class Space:
    lows: Sequence[int]
    highs: Sequence[int]
    totals: Sequence[int]  # what the counts may add up to
    start: Build  # the deck as it is, which need not be within the bounds
    max_swaps: int

    def swaps(self, build: Build) -> int:
        """The cards that a build adds or those that it removes, whichever are more."""
        added = sum(max(0, count - was) for count, was in zip(build, self.start, strict=True))
        return max(added, added + sum(self.start) - sum(build))

    def allows(self, build: Build) -> bool:
        within = all(low <= count <= high for low, count, high in zip(self.lows, build, self.highs, strict=True))
        return within and sum(build) in self.totals and self.swaps(build) <= self.max_swaps

    def builds(self) -> Iterator[Build]:
        for total in self.totals:
            yield from self._endings((), total, self.max_swaps - max(0, sum(self.start) - total))

    def fewest_builds(self, budget: Budget) -> float:
        """That there are: it counts those within some swaps, by the cards that they add and remove."""
        most = min(self.max_swaps, _SWAPS_COUNTED)
        ways = np.zeros((most + 1, most + 1))
        ways[0, 0] = 1
        for low, high, was in zip(self.lows, self.highs, self.start, strict=True):
            changes, before = range(max(low - was, -most), min(high - was, most) + 1), ways
            budget.spend(len(changes) * 3)
            ways = np.zeros_like(before)
            for added, removed in ((max(0, change), max(0, -change)) for change in changes):
                ways[added:, removed:] += before[: most + 1 - added, : most + 1 - removed]
        return float(sum(ways.trace(sum(self.start) - total) for total in self.totals))

    def _endings(self, begun: Build, total: int, additions: int) -> Iterator[Build]:
        """The builds that begin so, share `total` among the other names, and add no more cards than `additions`."""
        at = len(begun)
        if at == len(self.start):
            yield begun
            return
        rest = list(zip(self.lows[at + 1 :], self.highs[at + 1 :], self.start[at + 1 :], strict=True))
        forced = sum(max(0, low - was) for low, _, was in rest)
        fewest, most = sum(low for low, _, _ in rest), sum(high for _, high, _ in rest)
        free = sum(min(max(low, was), high) for low, high, was in rest)  # what they hold with no more than is forced
        for count in range(max(self.lows[at], total - most), min(self.highs[at], total - fewest) + 1):
            left = additions - max(0, count - self.start[at])
            if forced + max(0, total - count - free) <= left:
                yield from self._endings((*begun, count), total - count, left)

    def first(self) -> Build:
        """A build with the fewest swaps. Where the counts must change, they do so evenly."""
        return min(map(self._nearest, self.totals), key=lambda build: (not self.allows(build), self.swaps(build)))

    def _nearest(self, total: int) -> Build:
        counts = [min(max(low, was), high) for low, high, was in zip(self.lows, self.highs, self.start, strict=True)]
        while step := (total > sum(counts)) - (total < sum(counts)):
            able = [at for at, count in enumerate(counts) if self.lows[at] <= count + step <= self.highs[at]]
            if not able:
                break
            counts[min(able, key=lambda at: step * counts[at])] += step
        return tuple(counts)

    def moves(self, build: Build, cards: int, kinds: Sequence[Hashable]) -> dict[Step, Build]:
        """So many cards moved from one name to another; or one name's count changed, to reach the next total.

        Names of one kind score alike, so one of them gives and one takes: that for which it is least of a change.
        """
        order, moved = (
            sorted(range(len(build)), key=lambda at: build[at] - self.start[at]),
            dict[Step, dict[int, int]](),
        )
        givers = {kinds[at]: at for at in order if build[at] - cards >= self.lows[at]}.values()
        takers = {kinds[at]: at for at in order[::-1] if build[at] + cards <= self.highs[at]}.values()
        moved |= {
            (out, into): {out: -cards, into: cards} for out in givers for into in takers if kinds[out] != kinds[into]
        }
        names = range(len(build))
        if more := [total - sum(build) for total in self.totals if total > sum(build)]:
            moved |= {(None, at): {at: min(more)} for at in names}
        if fewer := [total - sum(build) for total in self.totals if total < sum(build)]:
            moved |= {(at, None): {at: max(fewer)} for at in names}
        builds = {move: tuple(count + by.get(at, 0) for at, count in enumerate(build)) for move, by in moved.items()}
        return {move: each for move, each in builds.items() if self.allows(each)}


def read_bounds(
    deck: Deck, vary: Sequence[str], given: Mapping[str, int] | None, field: str, defaults: Sequence[int]
) -> list[int]:
    """`min` or `max`, in the order of `vary`. A card may go by any of its names."""
    places, bounds = {fold(name): at for at, name in enumerate(vary)}, dict[int, int]()
    for name, bound in (given or {}).items():
        at = places.get(fold(name))
        if at is None and (piles := deck.piles_if_any(name)):
            at = next((at for at, varied in enumerate(vary) if deck.piles_if_any(varied) == piles), None)
        if at is None:
            raise Refusal(f"{quoted(name)} in `{field}` is not in `vary`.{did_you_mean(name, vary)}", field)
        if at in bounds:
            raise Refusal(f"`{field}` has {quoted(name)} twice. Drop one.", field)
        bounds[at] = bound
    return [bounds.get(at, default) for at, default in enumerate(defaults)]


def most_allowed(deck: Deck, piles: Sequence[int], unlimited: int) -> list[int]:
    """The copies that the game allows of each of these sets of piles. Only a card by name has a limit."""
    cards, most = list(deck.spec.get("cards", ())), most_copies(deck)
    of_pile = {pile: most[card] for pile, card in enumerate(cards) if card in most}
    return [min(unlimited, sum(of_pile.get(pile, unlimited) for pile in members(each))) for each in piles]
