"""A single mulligan in which the returned cards matter: chosen cards, or a hand that cannot be redrawn.

Each stage has one denominator, so everything stays an integer until the end.
"""

from collections.abc import Callable
from fractions import Fraction
from math import comb, lcm
from typing import NamedTuple

from service.odds.counting.classes import Hand
from service.odds.counting.goal import Goal
from service.odds.counting.hands import deal, parts_of_hand, without
from service.odds.mulligans.player import Choice, Outcome, Player
from service.odds.mulligans.redraws import HandCodes, Redraws


class _Swap(NamedTuple):
    size: int  # cards returned
    useful: Hand  # of the cards kept
    kept: int  # these two as hand codes
    returned: int


class Exchange:
    """One instance serves every deck of a sweep, since a hand's options do not depend on the deck."""

    def __init__(self, player: Player, goal: Goal) -> None:
        self.player = player
        self.goal = goal
        self.budget = goal.budget
        self.most = player.rule.most_returned(player.dealt)
        self.codes = HandCodes(len(goal.enough), player.dealt, self.budget)
        self._swaps: dict[Hand, list[_Swap]] = {}
        self._swaps_kept = 0

    def play(self, deck: Hand) -> Outcome:
        goal, player = self.goal, self.player
        hands = deal(deck, player.dealt, self.budget)
        ways_after, totals = self._after_swapping(deck, hands)
        keep_draws, rule = player.keep_draws(0), player.keep_rule(0)
        totals[0] = goal.total(sum(deck) - player.dealt, keep_draws)
        certain = lcm(*totals)
        scales = [certain // total for total in totals]
        must_go = rule is not None and player.rule.select == "all" and player.dealt > 0

        successes = sent_back = 0
        for hand, ways in hands:
            pool = without(deck, hand)
            accepted = rule is not None and rule.accepts(hand)
            kept = -1 if must_go and not accepted else goal.ways(goal.useful(hand), pool, keep_draws) * scales[0]
            best = kept
            swaps = self._options(hand) if not accepted and kept < certain else ()
            self.budget.spend(3 + len(swaps))
            for swap in swaps:
                value = ways_after(swap, pool) * scales[swap.size]
                if value > best:
                    best = value
            successes += ways * best
            sent_back += ways * (best > kept)  # ties keep
        deals = comb(sum(deck), player.dealt)
        rate = Fraction(sent_back, deals)
        return Outcome(Fraction(successes, deals * certain), rate, player.dealt + keep_draws * (1 - rate))

    def _after_swapping(
        self, deck: Hand, hands: list[tuple[Hand, int]] | None = None
    ) -> tuple[Callable[[_Swap, Hand], int], list[int]]:
        """The ways to succeed after a swap, and all the ways there are, by cards returned."""
        goal, fate = self.goal, self.player.rule.returned
        undealt = sum(deck) - self.player.dealt
        counts = range(self.most + 1)
        if fate == "out":
            totals = [goal.total(undealt, count) for count in counts]
            return lambda swap, pool: goal.ways(swap.useful, pool, swap.size), totals
        redraws = Redraws(deck, hands or deal(deck, self.player.dealt, self.budget), goal, self.codes)
        later = goal.total(undealt)
        if fate == "shuffle_first":
            totals = [comb(undealt + count, count) * later for count in counts]
            return lambda swap, pool: redraws.ways_with[swap.kept], totals
        totals = [comb(undealt, count) * later for count in counts]
        return lambda swap, pool: redraws.ways_without(swap.kept, swap.returned), totals

    def _options(self, hand: Hand) -> list[_Swap]:
        swaps = self._swaps.get(hand)
        if swaps is None:
            # If more cards can only help, a useless card is never worth keeping.
            drop_useless = self.goal.monotone and self.most == self.player.dealt
            parts = self._keepable(self.goal.useful(hand) if drop_useless else hand)
            if self._swaps_kept > 50_000:
                self._swaps, self._swaps_kept = {}, 0
            swaps = self._swaps[hand] = self._as_swaps(hand, parts)
            self._swaps_kept += len(swaps) + 1
        return swaps

    def _keepable(self, cards: Hand) -> list[Hand]:
        dealt = self.player.dealt
        if self.player.rule.select == "all":
            return [self.goal.nothing] if dealt else []
        return [part for part in parts_of_hand(cards, self.budget, 0.3) if 0 < dealt - sum(part) <= self.most]

    def _as_swaps(self, hand: Hand, parts: list[Hand]) -> list[_Swap]:
        self.budget.spend(2 + len(parts) * (1.5 + len(hand) / 4))
        code, useful, dealt = self.codes.code, self.goal.useful, self.player.dealt
        whole = code(hand)
        return [_Swap(dealt - sum(part), useful(part), kept := code(part), whole - kept) for part in parts]

    def keep(self, deck: Hand, hand: Hand, taken: int) -> Choice:
        goal, pool, extra = self.goal, without(deck, hand), self.player.keep_draws(taken)
        chance = Fraction(goal.ways(goal.useful(hand), pool, extra), goal.total(sum(pool), extra))
        return Choice(chance, goal.nothing)

    def mulligan(self, deck: Hand, hand: Hand, taken: int) -> Choice:
        """The best way to return at least one card of a given hand."""
        ways_after, totals = self._after_swapping(deck)
        pool, parts = without(deck, hand), self._keepable(hand)
        self.budget.spend(10 * len(parts))
        # On a tie, return the fewest cards, and those that the question does not mention.
        chance, _, _, best = max(
            (Fraction(ways_after(swap, pool), totals[swap.size]), -swap.size, -part[-1], part)
            for part, swap in zip(parts, self._as_swaps(hand, parts), strict=True)
        )
        return Choice(chance, without(hand, best))
