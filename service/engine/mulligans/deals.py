"""Every opening hand of several decks at once, so that the rows of a table share NumPy's overhead."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import comb, prod
from typing import NamedTuple

import numpy as np

from service.engine import costs
from service.engine.budget import Budget
from service.engine.hands import Hands, column, deal, in_runs, parts, ways_to_pick
from service.engine.scenario.classes import Hand

_HANDS_AT_ONCE = 10_000
_FEW_CELLS = 120  # below this, plain Python is quicker


class Deals(NamedTuple):
    hands: Hands
    undealt: Hands
    ways: list[int]  # to be dealt each hand...
    total: int  # ...out of this many
    of_deck: list[slice]


def deal_to(decks: Sequence[Hand], size: int, budget: Budget) -> Deals:
    """The decks are of one size."""
    total = comb(sum(decks[0]), size)
    if len(decks) == 1:
        cards, hands, of_deck = column(decks[0]), deal(decks[0], size, budget), [slice(None)]
        if hands.size < _FEW_CELLS:
            budget.spend(costs.big_sums(hands.size, total.bit_length()))
            ways = [prod(map(comb, decks[0], hand)) for hand in hands.T.tolist()]
            return Deals(hands, cards - hands, ways, total, of_deck)
    else:
        owners, hands = parts(cards := np.array(decks, np.int16).T, np.full(len(decks), size), budget)
        cards, ends = cards[:, owners], np.searchsorted(owners, range(len(decks) + 1)).tolist()
        of_deck = [slice(*pair) for pair in pairwise(ends)]
    return Deals(hands, cards - hands, ways_to_pick(cards, hands, budget).tolist(), total, of_deck)


def few_at_a_time(decks: Sequence[Hand], size: int) -> Iterator[Sequence[Hand]]:
    most_hands = min(comb(size + len(decks[0]) - 1, size), _HANDS_AT_ONCE)
    hands = np.minimum((np.minimum(decks, size) + 1.0).prod(1), most_hands)
    return (decks[run] for run in in_runs(hands, _HANDS_AT_ONCE))
