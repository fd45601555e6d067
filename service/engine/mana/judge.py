"""Hands many deals at once to the search."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property

import numpy as np

from service import limits
from service.conditions.tree import ManaLine
from service.engine import costs
from service.engine.budget import Budget
from service.engine.hands import Hands, Verdicts
from service.engine.mana.linking import Linked
from service.engine.mana.search import LineSearch
from service.engine.scenario.classes import Classes

_SEARCH_BYTES = 400_000


class Judge:
    """It keeps a search for each line, whose memo serves any later deals."""

    def __init__(self, classes: Classes, budget: Budget) -> None:
        self.classes, self.budget = classes, budget
        self._searches: dict[ManaLine, tuple[LineSearch, list[int]]] = {}

    def search(self, line: ManaLine) -> tuple[LineSearch, list[int]]:
        """With each class's kind, and -1 for no kind or no card."""
        if line not in self._searches:
            if len(self._searches) >= limits.LINES_AT_ONCE:
                self._searches.popitem()
            self.budget.will_hold(_SEARCH_BYTES * (len(self._searches) + 1))
            search = LineSearch(Linked(line.game, line.turns[-1], self.budget), line.turns, self.budget)
            kinds = list(enumerate(line.game.piles))
            kind_of = [next((at for at, kind in kinds if kind & piles), -1) for piles in self.classes.piles]
            self._searches[line] = search, [*kind_of, -1, -1]
        return self._searches[line]

    def of_games(
        self, lines: Sequence[ManaLine], held_by: Callable[[int], Hands], totals: Hands
    ) -> Callable[[ManaLine], Verdicts]:
        """`held_by` gives the cards held by a turn, and `totals` all that are in each game."""
        deals = Deals(sorted({turn for line in lines for turn in line.watched}), held_by, totals, self.budget)

        @cache
        def paid(line: ManaLine) -> Verdicts:
            search, kind_of = self.search(line)
            verdicts = np.zeros(totals.shape[1], np.uint8)
            by_kind = deals.totals_by_kind(kind_of, len(line.game.kinds))
            search.judge(deals.cards, arrivals(line, deals.turns), kind_of, by_kind, verdicts)
            return verdicts.view(bool)

        return paid


def arrivals(line: ManaLine, turns: Sequence[int]) -> list[int]:
    """For cards that come on these turns. Those that the line does not watch come may as well start in the hand."""
    return [1 if turn <= line.watched[0] else turn for turn in turns if turn <= line.turns[-1]]


class Deals:
    """Games as rows of cards, each card by its class. `turns` says by when each column has come."""

    def __init__(self, watched: Sequence[int], held_by: Callable[[int], Hands], totals: Hands, budget: Budget) -> None:
        self.totals, self.budget = totals, budget
        columns, self.turns, before = [np.zeros((0, totals.shape[1]), np.int16)], list[int](), 0 * totals[:, :1]
        for turn in watched:
            columns.append(one_by_one(held_by(turn) - before, budget))
            self.turns += [turn] * len(columns[-1])
            before = held_by(turn)
        self.cards = np.ascontiguousarray(np.vstack(columns).T)

    @cached_property
    def _different_totals(self) -> Hands:
        return self.totals[:, :1] if (self.totals == self.totals[:, :1]).all() else self.totals

    def totals_by_kind(self, kind_of: Sequence[int], kinds: int) -> Hands:
        totals = self._different_totals
        self.budget.spend(costs.moving_hands(totals.size))
        by_kind = np.zeros((kinds + 1, totals.shape[1]), np.int16)
        for kind, copies in zip(kind_of, totals, strict=False):
            by_kind[kind] += copies
        return np.ascontiguousarray(by_kind.T)


def one_by_one(hands: Hands, budget: Budget) -> Hands:
    """A row for each card, which holds its class. Past a hand's last card, it is one more than the last class."""
    ends = hands.cumsum(0, dtype=np.int16)
    most = int(ends[-1].max(initial=0))
    budget.spend(costs.drawing(most, *hands.shape))
    return np.array([(ends <= card).sum(0, dtype=np.int16) for card in range(most)], np.int16).reshape(
        most, hands.shape[1]
    )
