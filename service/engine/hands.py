"""Hands by class, many at a time: an array with a row for each class and a column for each hand."""

from collections.abc import Iterator, Sequence
from math import comb, inf
from operator import mul, sub
from typing import Any

import numpy as np
from numpy.typing import NDArray

from service import limits
from service.engine import costs
from service.engine.binomials import row
from service.engine.budget import PLANS, Budget
from service.engine.scenario.classes import Hand

Hands = NDArray[np.int16]
Columns = NDArray[np.intp]
Verdicts = NDArray[np.bool_]
Ways = NDArray[Any]  # int64 where that is sure to hold them, else Python's integers

AT_ONCE = 100_000  # hands worked on together: enough to hide NumPy's overhead, few enough to stay in the cache

_BYTES_A_CELL = 16  # with the copies and indexes that are made from it


def column(hand: Sequence[int]) -> Hands:
    return np.array(hand, np.int16)[:, None]


def without(cards: Hand, gone: Hand) -> Hand:
    return tuple(map(sub, cards, gone))


def changed(cards: Hand, at: int, change: int) -> Hand:
    return (*cards[:at], cards[at] + change, *cards[at + 1 :])


def merged(cards: Hand, into: Sequence[int]) -> Hand:
    """The same cards by coarser classes: see `Classes.within`."""
    coarser = [0] * (into[-1] + 1)
    for at, count in zip(into, cards, strict=True):
        coarser[at] += count
    return tuple(coarser)


def finer_classes(into: Sequence[int]) -> list[list[int]]:
    """The classes inside each coarser one."""
    return [[at for at, coarse in enumerate(into) if coarse == each] for each in range(into[-1] + 1)]


def deal(deck: Hand, size: int, budget: Budget) -> Hands:
    """Every hand of `size` cards."""
    hands = PLANS.get(_deal, budget, tuple([min(cards, size) for cards in deck]), size)
    check_room(hands.shape[1], len(deck), budget)
    return hands


def _deal(budget: Budget, deck: Hand, size: int) -> Hands:
    check_room(count_hands(deck, size, budget)[size], len(deck), budget)
    return parts(column(deck), np.array([size]), budget)[1]


def count_hands(deck: Sequence[int], most: int, budget: Budget) -> list[int]:
    """How many different hands there are of each size up to `most`."""
    budget.spend(costs.counting_hands(len(deck), most))
    by_size = [1] + [0] * most
    for cards in deck:
        by_size = [sum(by_size[max(0, held - cards) : held + 1]) for held in range(most + 1)]
    return by_size


def check_room(hands: int, classes: int, budget: Budget) -> None:
    """Bounds memory, however large the work budget is set."""
    if hands > limits.HANDS or hands * classes > limits.HANDS_TIMES_CLASSES:
        budget.expect(inf)
    budget.will_hold(hands * (classes + 4) * _BYTES_A_CELL)


def parts(
    hands: Hands, sizes: NDArray[Any], budget: Budget, after: Sequence[int] = (), short: int = 0
) -> tuple[Columns, Hands]:
    """Every way to pick `sizes[n]` cards from hand n: which hand each part is of, in order, and the parts.

    `after` has a mask of earlier classes for each: its cards are picked only once all of theirs are. A part may be
    up to `short` cards smaller.
    """
    owners, to_pick, later = np.arange(hands.shape[1]), sizes.astype(np.intp), hands.sum(0) + short
    steps, ranked = [], any(after)
    passed_over = np.zeros(len(owners) * ranked, np.int64)  # a mask of the classes that were not picked whole
    for at, cards in enumerate(hands):
        later = later - cards
        fewest = np.maximum(to_pick - later[owners], 0)
        most = np.minimum(cards[owners], to_pick)
        if ranked and after[at]:
            most *= passed_over & after[at] == 0
        choices = np.maximum(most - fewest + 1, 0)
        rows = int(choices.sum())
        check_room(rows, len(hands), budget)
        budget.spend(costs.picking_from_a_class(rows) * (1 + ranked / 4))
        parents = np.repeat(np.arange(len(choices)), choices)
        picked = np.arange(rows) - (choices.cumsum() - choices - fewest)[parents]
        owners, to_pick = owners[parents], to_pick[parents] - picked
        if ranked:
            passed_over = passed_over[parents] | (picked < cards[owners]) << np.int64(at)
        steps.append((parents, picked.astype(np.int16)))
    found, rows_of = np.empty((len(hands), len(owners)), np.int16), np.arange(len(owners))
    for cards, (parents, picked) in zip(found[::-1], steps[::-1], strict=True):
        cards[:], rows_of = picked[rows_of], parents[rows_of]
    return owners, found


def ways_to_pick(cards: Hands, picked: Hands, budget: Budget) -> Ways:
    """For each column: the sets of physical cards that `picked` stands for, out of `cards` (maybe one column)."""
    if not picked.size:
        return np.ones(picked.shape[1], np.int64)
    most, pool = int(picked.sum(0).max()), int(cards.sum(0).max())
    small = comb(pool, min(most, pool // 2)) < 2**63
    one_deck = cards.shape[1] == 1
    counts, rank = (cards[:, 0], np.arange(len(cards))[:, None]) if one_deck else numbered(cards.astype(np.intp))
    budget.spend(costs.weighing_hands(picked.size, len(counts) * most, 0 if small else most * pool.bit_length()))
    table = np.array([row(count, most)[: most + 1] for count in counts.tolist()], np.int64 if small else object)
    ways: Ways = table[rank, picked].prod(0)
    return ways


def running_totals(hands: Hands) -> Hands:
    """Each class with all before it. For many hands, `cumsum` is several times slower than this."""
    totals = hands.copy()
    for at in range(1, len(totals)):
        totals[at] += totals[at - 1]
    return totals


def numbered(codes: Columns) -> tuple[Columns, Columns]:
    """The different codes in order, and where each code is among them. Sorting is the slow way, for sparse codes."""
    highest = int(codes.max())
    if highest > 8 * codes.size + 4096:
        different, rank = np.unique(codes, return_inverse=True)
        return different, rank.reshape(codes.shape)
    ranks = np.zeros(highest + 1, np.intp)
    ranks[codes] = 1
    different = ranks.nonzero()[0]
    ranks[different] = np.arange(len(different))
    return different, ranks[codes]


def distinct_hands(hands: Hands) -> tuple[Hands, Columns]:
    """Each different hand once, and where each hand is among them."""
    rank = np.zeros(hands.shape[1], np.intp)
    for cards in hands:
        different, rank = numbered(rank * (int(cards.max()) + 1) + cards)
    first = np.empty(len(different), np.intp)
    first[rank] = np.arange(len(rank))
    return hands[:, first], rank


def firsts(owners: Columns) -> Columns:
    """Where each run of one owner begins."""
    return np.concatenate((owners[:1] >= 0, owners[1:] != owners[:-1])).nonzero()[0]


def in_runs(sizes: NDArray[Any], most: int = AT_ONCE) -> Iterator[slice]:
    """Runs of columns that together grow into about `most`, if each grows into at most its size."""
    ends = firsts((sizes.cumsum(dtype=float) // most).astype(np.intp)).tolist()
    return map(slice, ends, [*ends[1:], len(sizes)])


def parts_at_once(hands: Hands) -> int:
    """A run may come out at twice this, and must still fit `limits.HANDS`."""
    return 1_000_000 // max(8, len(hands))


def dot(first: Ways, second: Ways) -> int:
    """Exact, whatever the arrays' types."""
    return int(sum(map(mul, first.tolist(), second.tolist())))
