"""The ways to succeed after drawing a hand back up to full size, for every part of a hand at once.

Returned cards are shuffled in before the later draws, so those depend only on the final hand.
"""

from operator import mul

from service.odds.budget import Budget
from service.odds.counting.binomials import row
from service.odds.counting.classes import Hand
from service.odds.counting.goal import Goal
from service.odds.counting.hands import without


class HandCodes:
    """A hand as one integer with a digit for each class, so that adding cards is adding numbers."""

    def __init__(self, classes: int, dealt: int, budget: Budget) -> None:
        self.base = dealt + 1
        self.places = [self.base**at for at in range(classes)]
        self.budget = budget
        self._signed_parts: dict[int, tuple[list[int], list[int]]] = {}

    def code(self, hand: Hand) -> int:
        return sum(map(mul, hand, self.places))

    def signed_parts(self, code: int) -> tuple[list[int], list[int]]:
        """Each part of a hand, and the ways to choose it, negative for an odd number of cards."""
        known = self._signed_parts.get(code)
        if known is None:
            parts, signs = [0], [1]
            for place in self.places:
                cards = code // place % self.base
                if cards:
                    self.budget.spend(2 + len(parts) * (cards + 1) / 2)
                    ways = row(cards, cards)
                    parts = [part + taken * place for part in parts for taken in range(cards + 1)]
                    signs = [sign * (-1) ** taken * ways[taken] for sign in signs for taken in range(cards + 1)]
            if len(self._signed_parts) > 5_000:
                self._signed_parts.clear()
            known = self._signed_parts[code] = (parts, signs)
        return known


class Redraws:
    def __init__(self, deck: Hand, hands: list[tuple[Hand, int]], goal: Goal, codes: HandCodes) -> None:
        self.codes = codes
        self.budget = goal.budget
        self.budget.spend(len(hands) * (2 + len(deck) / 3))
        # By hand code: successes summed over every full hand that holds those very cards.
        self.ways_with = {codes.code(hand): goal.ways(goal.useful(hand), without(deck, hand)) for hand, _ in hands}
        larger = self.ways_with
        base = codes.base
        for missing in range(1, base):
            self.budget.spend(len(larger) * (1 + len(deck) / 3))
            # Add any one card, and each full hand is met once for every card that is missing.
            sums: dict[int, int] = {}
            for code, ways in larger.items():
                for cards, place in zip(deck, codes.places, strict=True):
                    held = code // place % base
                    if held:
                        sums[code - place] = sums.get(code - place, 0) + (cards - held + 1) * ways
            larger = {code: ways // missing for code, ways in sums.items()}
            self.ways_with.update(larger)

    def ways_without(self, kept: int, returned: int) -> int:
        """Only the full hands with none of the returned cards, by inclusion and exclusion."""
        parts, signs = self.codes.signed_parts(returned)
        self.budget.spend(0.5 + len(parts) / 7)
        return sum(map(mul, signs, map(self.ways_with.__getitem__, map(kept.__add__, parts))))
