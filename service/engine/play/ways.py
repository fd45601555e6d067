"""A card may have several ways to be played. Each way of each pile has a bit, so that a set of ways is a mask.

The first way has the pile's own bit, and each further way the same bit in another row.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from service.conditions.tree import Condition, Names
from service.decks.deck import Deck
from service.decks.effects import Effect
from service.decks.effects_index import Entry
from service.names import fold


class PlacedWay(NamedTuple):
    mask: int
    piles: int
    effect: Effect
    needs: Condition | None
    tapped_if: Condition | None


class Ways:
    def __init__(self, deck: Deck, entries: Sequence[Entry]) -> None:
        self._width = len(deck.pile_sizes)
        self._rows = range(max((len(entry.ways) for entry in entries), default=1))
        self.all = [
            PlacedWay(entry.piles << row * self._width, entry.piles, way.effect, way.needs, way.tapped_if)
            for entry in entries
            for row, way in enumerate(entry.ways)
        ]
        self._once = sum(way.mask for way in self.all if way.effect.once)
        self._naming: dict[str, int] = defaultdict(int)  # the ways that have each name in their `not_with`
        for way in self.all:
            for name in way.effect.not_with:
                self._naming[fold(name)] |= way.mask

    def of(self, piles: int) -> int:
        return sum(piles << row * self._width for row in self._rows)

    def pile_of(self, bit: int) -> int:
        return bit % self._width

    def rivals(self, way: PlacedWay, piles_of: Callable[[Names], int]) -> int:
        """Those that its `not_with` reaches. A land keeps another from being played, but not from being cycled."""
        rivals = 0
        for name in way.effect.not_with:
            rivals |= self._some_or_all(piles_of((name,)), self._naming[fold(name)])
        return rivals

    def once_of(self, piles: int) -> int:
        return self._some_or_all(piles, self._once)

    def _some_or_all(self, piles: int, some: int) -> int:
        """Of each pile, the ways that are among `some`, or all its ways if none is."""
        others = piles
        for row in self._rows:
            others &= ~(some >> row * self._width)
        return self.of(piles) & some | self.of(others)
