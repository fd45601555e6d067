"""Mulligans that shuffle the whole hand back: London, Vancouver, free ones, and single redraws.

A new hand owes nothing to the last, so "mulligan" has one value at each step. Work back from the last step allowed.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import groupby
from math import lcm
from operator import mul
from typing import NamedTuple

import numpy as np

from service.engine import costs
from service.engine.evaluator import Evaluator, Starts, Values
from service.engine.hands import column, parts, without
from service.engine.mulligans.deals import Deals, deal_to
from service.engine.mulligans.keeping import Keeping, best_keeps
from service.engine.mulligans.outcomes import Choice, Outcome
from service.engine.scenario.classes import Hand
from service.engine.scenario.timing import Mulligans


class _Later(NamedTuple):
    """How things turn out from one step on. Fractions would take longer than all the rest."""

    successes: int = 0
    out_of: int = 1
    cards_held: int = 0  # summed over...
    deals: int = 1
    sent_back: int = 0  # of the step's own deals

    def worth(self, values: Values, cards: int, card_cost: Fraction) -> int:
        """The least of these values that is as good, for a hand that keeps so many cards."""
        won, out_of = self.successes, self.out_of
        if card_cost:
            won, out_of = (
                Fraction(won, out_of) - card_cost * (cards - Fraction(self.cards_held, self.deals))
            ).as_integer_ratio()
        return max(0, -(-won * values.total // out_of) - values.slack(values.total))

    def before(self, best: list[int], values: Values, ways: list[int], deals: int, size: int, least: int) -> "_Later":
        """One step earlier, where a hand worth less than `least` is sent back."""
        kept = [count if value >= least else 0 for count, value in zip(ways, best, strict=True)]
        won, lost = sum(map(mul, kept, best)), deals - sum(kept)
        common = lcm(self.out_of, values.total)
        successes = won * (common // values.total) + lost * self.successes * (common // self.out_of)
        held = (deals - lost) * size * self.deals + lost * self.cards_held
        return _Later(successes, common * deals, held, self.deals * deals, lost)


def play(mulligans: Mulligans, evaluator: Evaluator, decks: Sequence[Hand], already_taken: int = 0) -> list[Outcome]:
    return decide(mulligans, evaluator, decks, already_taken)[0]


def decide(
    mulligans: Mulligans, evaluator: Evaluator, decks: Sequence[Hand], already_taken: int
) -> tuple[list[Outcome], Deals, Iterable[bool]]:
    """Also the hands that may be dealt first, and whether each of the last deck's is kept."""
    budget, last = evaluator.budget, mulligans.policy.limit
    laters = [_Later()] * len(decks)

    def deals_alike(taken: int) -> tuple[int, int, bool]:
        return mulligans.drawn(taken), mulligans.keep_draws(taken), mulligans.scries(taken)

    def keeping(taken: int) -> Keeping:
        rule = mulligans.keep_rule(taken)
        return Keeping(mulligans.kept(taken), rule, bool(rule) and taken == last)

    for (drawn, extra, scry), same_deal in groupby(range(last, already_taken - 1, -1), deals_alike):
        steps, deals = list(map(keeping, same_deal)), deal_to(decks, drawn, budget)
        keepings = list(dict.fromkeys(steps))  # a free mulligan keeps as many cards as the first hand
        values = best_keeps(evaluator, deals.hands, deals.undealt, keepings, extra=extra, scry=scry)
        bits = values.total.bit_length() + deals.total.bit_length()
        backwards = costs.backward_step(laters[0].out_of.bit_length() + len(steps) * bits // 2)
        budget.spend(len(steps) * (costs.big_sums(len(deals.ways), bits) + len(decks) * backwards))
        for each in steps:
            best, size = values.ways[keepings.index(each)].tolist(), each.cards + extra
            for at, (later, these) in enumerate(zip(laters, deals.of_deck, strict=True)):
                # Without a rule, a hand is kept if it is at least as good as a mulligan.
                least = 0 if each.rule else later.worth(values, each.cards, mulligans.card_cost)
                laters[at] = later.before(best[these], values, deals.ways[these], deals.total, size, least)
    budget.spend(len(decks) * 3 * costs.fraction(laters[0].out_of.bit_length() // 2))
    outcomes = [
        Outcome(Fraction(won, out_of), Fraction(sent_back, deals.total), Fraction(held, all_deals))
        for won, out_of, held, all_deals, sent_back in laters
    ]
    return outcomes, deals, (value >= least for value in best[these])


def keep(mulligans: Mulligans, evaluator: Evaluator, deck: Hand, hand: Hand, taken: int) -> Choice:
    """The best way to keep a given hand."""
    _, held = parts(column(hand), np.array([mulligans.kept(taken)]), evaluator.budget)
    pool = np.repeat(column(without(deck, hand)), held.shape[1], 1)
    values = evaluator.weigh(
        Starts(held, pool, column(hand) - held, mulligans.keep_draws(taken), mulligans.scries(taken))
    )
    most = int(values.ways.max())
    evaluator.budget.spend(costs.hands_one_by_one(held.shape[1], len(held)))
    tied = held[:, values.ways >= most - values.slack(values.total)].T.tolist()
    best = max(tied, key=lambda part: (-part[-1], part))  # keep the cards that the question mentions
    return Choice(Fraction(most, values.total), without(hand, tuple(best)), mulligans.kept(taken))


def mulligan(mulligans: Mulligans, evaluator: Evaluator, deck: Hand, hands: Sequence[Hand], taken: int) -> list[Choice]:
    (later,) = play(mulligans, evaluator, [deck], taken + 1)
    return [Choice(later.chance, hand, later.mean_hand_size) for hand in hands]
