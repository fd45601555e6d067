"""The ways to succeed after swapping cards, for every kept and every returned part of a hand at once.

Returned cards are shuffled in before the later draws, so those depend only on the final hand.
Let W(K, R) be the successes summed over all final hands that hold the cards K and none of the
cards R. A further card c is either in a final hand or not, so W(K, R + c) = W(K, R) - W(K + c, R):
one subtraction for each pair, done a whole list of K at a time.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from operator import add, mul, sub
from typing import NamedTuple

import numpy as np

from service.engine import costs, hands
from service.engine.budget import Budget
from service.engine.hands import column, count_hands
from service.engine.scenario.classes import Hand


class Keepable(NamedTuple):
    """Every part of a hand that can be kept, smallest first. It depends on no deck's exact counts."""

    places: tuple[int, ...]  # a hand's code has a digit for each class, so adding cards is adding codes
    codes: tuple[int, ...]
    starts: Mapping[int, int]  # where the parts of each size begin
    held: tuple[Sequence[int], ...]  # by class: each part's cards of it
    plus_one: tuple[Sequence[int], ...]  # by class: where each part is with one more; -1 if there is none

    def code(self, hand: Sequence[int]) -> int:
        return sum(map(mul, hand, self.places))


def list_parts(budget: Budget, most: Hand, dealt: int, most_returned: int) -> Keepable:
    places = tuple((dealt + 1) ** at for at in range(len(most)))
    sizes = range(dealt - most_returned, dealt + 1)
    counts = count_hands(most, dealt, budget)[sizes[0] :]
    starts = dict(enumerate(accumulate(counts, initial=0), sizes[0]))
    budget.spend(costs.listing_parts(sum(counts), len(most)))
    held = hands.parts(np.repeat(column(most), len(sizes), 1), np.array(sizes), budget)[1].tolist()
    codes = tuple(sum(map(mul, part, places)) for part in zip(*held, strict=True))
    position = {code: at for at, code in enumerate(codes)}
    plus_one = tuple([position.get(code + place, -1) for code in codes[: starts[dealt]]] for place in places)
    return Keepable(places, codes, starts, tuple(held), plus_one)


class Swaps(NamedTuple):
    """For one set of returned cards: each part that could be kept with it, and the successes."""

    size: int
    returned: int
    kept: Sequence[int]
    ways: Sequence[int]


def swaps(
    parts: Keepable, deck: Hand, final_hands: Mapping[int, int], can_redraw_returned: bool, budget: Budget
) -> Iterator[Swaps]:
    """`final_hands` has the successes of each full hand, by code. Pairs that the deck cannot hold mean nothing."""
    starts, fewest, dealt = parts.starts, min(parts.starts), max(parts.starts) - 1
    weight = costs.swap_weight(dealt, max(final_hands.values()).bit_length())
    # Returned sets grow one card at a time, never of an earlier class, so each is met once.
    waiting = [(0, 0, 0, 0, _ways_with(parts, deck, final_hands, budget, weight))]
    while waiting:
        size, returned, last_class, run, ways = waiting.pop()
        if size:
            end = starts[dealt - size + 1]
            begin = starts[dealt - size]
            budget.spend(costs.one_returned_set(end, end - begin, weight))
            if not can_redraw_returned:
                ways = [*map(sub, ways, map(ways.__getitem__, parts.plus_one[last_class][:end])), 0]
            yield Swaps(size, returned, parts.codes[begin:end], ways[begin:end])
        if dealt - size > fewest:
            budget.spend(costs.growing_a_returned_set(len(deck) - last_class))
            for at in range(last_class, len(deck)):
                copies = run + 1 if at == last_class else 1
                if copies <= deck[at]:
                    waiting.append((size + 1, returned + parts.places[at], at, copies, ways))


def _ways_with(parts: Keepable, deck: Hand, final_hands: Mapping[int, int], budget: Budget, weight: float) -> list[int]:
    """W(K, nothing) for each part K, then a 0 for the parts that do not exist."""
    starts, dealt = parts.starts, max(parts.starts) - 1
    budget.spend(costs.summing_final_hands(starts[dealt], len(deck), dealt, weight))
    ways = [0] * starts[dealt] + [final_hands.get(code, 0) for code in parts.codes[starts[dealt] :]] + [0]
    for size in reversed(range(min(starts), dealt)):
        these = slice(starts[size], starts[size + 1])
        sums = [0] * (these.stop - these.start)
        for cards, held, plus_one in zip(deck, parts.held, parts.plus_one, strict=True):
            with_one_more = map(mul, map(cards.__sub__, held[these]), map(ways.__getitem__, plus_one[these]))
            sums = list(map(add, sums, with_one_more))
        # Adding any one card meets each final hand once for every card that is missing.
        ways[these] = [total // (dealt - size) for total in sums]
    return ways
