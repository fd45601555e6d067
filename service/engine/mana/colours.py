"""The chance that a random sample of the deck's lands can pay a cost in time.

The kinds of land are folded in one at a time. The state is the set of parts of the cost that can be paid, so five
colours need some hundreds of states, where there are millions of combinations of lands.
"""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from math import comb, prod
from typing import NamedTuple

from service.conditions.mana_costs import Payment
from service.engine import costs
from service.engine.budget import Budget


class LandKind(NamedTuple):
    colours: str
    tapped: bool
    cards: int


def chances_to_pay(
    budget: Budget, payments: tuple[Payment, ...], kinds: tuple[LandKind, ...], blanks: int, turn: int, most: int
) -> dict[tuple[int, int], Fraction]:
    """By the cards of the sample that came before `turn`, up to `most`, and by those, 0 or 1, that came on it.

    The sample is of these lands and of `blanks`, which make no mana.
    """
    cards = blanks + sum(kind.cards for kind in kinds)
    most = min(most, cards)
    samples, untapped = _payable(
        budget, [each for each in payments if each.lands <= turn], kinds, blanks, turn, most + 1
    )
    useless_when_late = cards - sum(kind.cards for kind in kinds if not kind.tapped)
    chances = {}
    for early in range(most + 1):
        budget.spend(2 * costs.fraction(2 * cards))
        chances[early, 0] = Fraction(samples[early], comb(cards, early))
        if early < cards:
            # A late untapped land is as good as an early one. Any other late card adds nothing to the early ones.
            ways = untapped[early + 1] + (useless_when_late - early) * samples[early] + untapped[early]
            chances[early, 1] = Fraction(ways, comb(cards, early) * (cards - early))
    return chances


def _payable(
    budget: Budget, payments: Sequence[Payment], kinds: Sequence[LandKind], blanks: int, turn: int, most: int
) -> tuple[list[int], list[int]]:
    """By a sample's size: how many samples can pay, and how many untapped lands those hold in all."""
    cards = blanks + sum(kind.cards for kind in kinds)
    bits = (comb(cards, min(most, cards // 2)) * (most + 1)).bit_length()  # for each coefficient of a polynomial
    all_sizes = (1 << bits * (most + 1)) - 1

    def samples_of(count: int, low: int, high: int, weighed: bool = False) -> int:
        return sum(comb(count, n) * (n if weighed else 1) << bits * n for n in range(low, min(high, count, most) + 1))

    parts = _PartsOfACost(payments)
    budget.spend(costs.listing_parts(prod(count + 1 for count in parts.most.values()), len(parts.most)))
    # A state is the payable parts, and the payments that need every land drop and have an untapped land for the last.
    states = {(1, 0): (1, 0)}
    for kind in kinds:
        useful = min(kind.cards, parts.symbols_paid_by(kind.colours)) or 1  # more than this many change nothing
        budget.spend(costs.folding_lands(len(states), useful + 1, bits * most))
        ends_well = 0 if kind.tapped else parts.helped_by(kind.colours, turn)
        bounds = [(count, count if count < useful else most) for count in range(useful + 1)]
        factors = [(samples_of(kind.cards, *b), 0 if kind.tapped else samples_of(kind.cards, *b, True)) for b in bounds]
        following: dict[tuple[int, int], tuple[int, int]] = defaultdict(lambda: (0, 0))
        for (payable, ready), (samples, untapped) in states.items():
            for ways, lands in factors:
                before = following[payable, ready]
                following[payable, ready] = (
                    before[0] + (samples * ways & all_sizes),
                    before[1] + (untapped * ways + samples * lands & all_sizes),
                )
                payable, ready = parts.with_land(payable, kind.colours), ready | ends_well
        states = following
    paying = [0, 0]
    for (payable, ready), polynomials in states.items():
        sizes = [
            payment.lands
            for at, payment in enumerate(payments)
            if payable >> parts.place(payment) & 1 and (payment.lands < max(turn, 1) or ready >> at & 1)
        ]
        skipped = bits * min(sizes, default=most + 1)
        paying = [total + (each >> skipped << skipped) for total, each in zip(paying, polynomials, strict=True)]
    with_blanks = [total * samples_of(blanks, 0, most) for total in paying]
    samples_by_size, untapped_by_size = (
        [each >> bits * n & (1 << bits) - 1 for n in range(most + 1)] for each in with_blanks
    )
    return samples_by_size, untapped_by_size


class _PartsOfACost:
    """A set of parts of the coloured symbols, as a bit for each part."""

    def __init__(self, payments: Sequence[Payment]) -> None:
        self.payments = payments
        self.most: dict[str, int] = defaultdict(int)
        for payment in payments:
            for payers, count in payment.pips:
                self.most[payers] = max(self.most[payers], count)
        self.strides, stride = {}, 1
        for payers, count in reversed(self.most.items()):
            self.strides[payers], stride = stride, stride * (count + 1)
        every = list(product(*[range(count + 1) for count in self.most.values()]))
        self.not_full = {
            payers: sum(1 << place for place, part in enumerate(every) if part[at] < count)
            for at, (payers, count) in enumerate(self.most.items())
        }
        self._paid_by: dict[str, list[str]] = {}

    def place(self, payment: Payment) -> int:
        return sum(self.strides[payers] * count for payers, count in payment.pips)

    def paid_by(self, colours: str) -> list[str]:
        if colours not in self._paid_by:
            self._paid_by[colours] = [payers for payers in self.most if not set(payers).isdisjoint(colours)]
        return self._paid_by[colours]

    def symbols_paid_by(self, colours: str) -> int:
        return sum(self.most[payers] for payers in self.paid_by(colours))

    def helped_by(self, colours: str, turn: int) -> int:
        """A mask of the payments that take every land drop, and in which such a land can pay for something."""
        return sum(
            1 << at
            for at, payment in enumerate(self.payments)
            if payment.lands == turn and (payment.generic or any(p in self.paid_by(colours) for p, _ in payment.pips))
        )

    def with_land(self, payable: int, colours: str) -> int:
        more = payable
        for payers in self.paid_by(colours):
            more |= (payable & self.not_full[payers]) << self.strides[payers]
        return more
