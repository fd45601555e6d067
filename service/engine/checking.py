"""Tests a condition on given cards, many hands or games at a time."""

from collections.abc import Callable, Mapping
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from service.conditions.tree import And, AtLeast, Condition, Distinct, ManaLine, Not, Or, Sum, Tree
from service.decks.piles import members
from service.engine import costs
from service.engine.budget import Budget
from service.engine.hands import Hands, Verdicts
from service.engine.matching import can_fill, hall
from service.engine.scenario.classes import Classes, union_of

_MOST_UNIONS = 500
_MOST_COUNTS = 2_000_000


def hands_meet(condition: Condition, classes: Classes, hands: Hands, budget: Budget) -> Verdicts:
    """Test the hands themselves, whatever the deadlines."""
    return Checker(classes, lambda _: hands, hands.shape[1], budget).meets(condition.tree)


class Checker:
    def __init__(
        self,
        classes: Classes,
        cards: Callable[[AtLeast], Hands],
        games: int,
        budget: Budget,
        paid: Mapping[ManaLine, Verdicts] | None = None,
    ) -> None:
        """`cards` gives what a test looks at: the cards in its zone at its deadline. `paid` judges each line."""
        self.paid = paid
        self.classes, self.cards, self.games, self.budget = classes, cards, games, budget
        self._counts: dict[tuple[object, ...], NDArray[Any]] = {}  # a `castable` asks for few, many times over

    def meets(self, tree: Tree) -> Verdicts:
        match tree:
            case ManaLine() if self.paid:
                return self.paid[tree]
            case AtLeast():
                return self.count(tree) >= tree.count
            case Sum(parts, least):
                met: Verdicts = sum(self.count(part) * np.int64(part.count) for part in parts) >= np.int64(least)  # type: ignore[assignment]
                return met
            case Distinct():
                return self._distinct(tree)
            case Not(part):
                return ~self.meets(part)
        assert isinstance(tree, And | Or)
        met = np.full(self.games, isinstance(tree, And))
        for part in tree.parts:
            met = met & self.meets(part) if isinstance(tree, And) else met | self.meets(part)
        return met

    def count(self, test: AtLeast) -> NDArray[Any]:
        key = (test.names, test.by, test.zone, test.measure)
        self.budget.spend(costs.comparing_counts(self.games))
        if key not in self._counts:
            if len(self._counts) * self.games > _MOST_COUNTS:
                self._counts.clear()
            self._counts[key] = self._count(test)
        return self._counts[key]

    def _count(self, test: AtLeast) -> NDArray[Any]:
        cards = self.cards(test)[list(members(union_of(test.names, self.classes.of_name)))]
        self.budget.spend(costs.checking(len(cards), self.games))
        counts: NDArray[Any] = (cards > 0 if test.measure == "different" else cards).sum(0, dtype=np.int32)
        return counts

    def _distinct(self, tree: Distinct) -> Verdicts:
        # A cell holds the cards of one class that came between two deadlines.
        by_deadline = {slot.by: self.cards(slot) for slot in tree.slots}
        deadlines = sorted(by_deadline, key=lambda by: (by is None, by))
        cells = np.concatenate(list(np.diff([by_deadline[by] for by in deadlines], axis=0, prepend=np.int16(0))))
        classes = len(cells) // len(deadlines)
        slots = []
        for slot in tree.slots:
            covered = union_of(slot.names, self.classes.of_name)
            slots.append((sum(covered << classes * span for span in range(deadlines.index(slot.by) + 1)), slot.count))
        unions = list(islice(hall(slots, self.budget), _MOST_UNIONS + 1))
        if len(unions) > _MOST_UNIONS:
            self.budget.spend(costs.matching(len(slots), len(cells)) * self.games)
            return np.array([can_fill(slots, cards) for cards in cells.T.tolist()], bool)
        met = np.ones(self.games, bool)
        for union, need in unions:
            self.budget.spend(costs.checking(union.bit_count(), self.games))
            met &= cells[list(members(union))].sum(0, dtype=np.int32) >= need
        return met
