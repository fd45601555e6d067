"""A single mulligan in which the returned cards matter: chosen cards, or a hand that cannot be redrawn."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import compress
from math import comb, lcm
from operator import mul, not_

import numpy as np

from service.engine import costs
from service.engine.budget import PLANS
from service.engine.checking import hands_meet
from service.engine.evaluator import Evaluator, Starts, Values
from service.engine.hands import Hands, column, parts, without
from service.engine.mulligans.deals import Deals, deal_to
from service.engine.mulligans.keeping import NO_KEEP, Keeping, best_keeps
from service.engine.mulligans.outcomes import Choice, Outcome
from service.engine.mulligans.redraws import Keepable, Swaps, list_parts, swaps
from service.engine.scenario.classes import Hand
from service.engine.scenario.timing import Mulligans


def play(mulligans: Mulligans, evaluator: Evaluator, decks: Sequence[Hand]) -> list[Outcome]:
    return decide(mulligans, evaluator, decks, 0)[0]


def decide(
    mulligans: Mulligans, evaluator: Evaluator, decks: Sequence[Hand], already_taken: int
) -> tuple[list[Outcome], Deals, Iterable[bool]]:
    """Also the hands that may be dealt, and whether each is kept. No mulligan has been taken yet."""
    budget, keep_draws, rule = evaluator.budget, mulligans.keep_draws(0), mulligans.keep_rule(0)
    deals = deal_to(decks, mulligans.dealt, budget)
    hands = deals.hands
    unsure = ~hands_meet(rule, evaluator.classes, hands, budget) if rule else np.ones(hands.shape[1], bool)
    whole, swapped = _whole(evaluator, deals, keep_draws), []
    if unsure.any() and mulligans.rule.returned == "out":
        some = hands[:, unsure], deals.undealt[:, unsure]
        swapped = [_best_out(mulligans, evaluator, *some, size) for size in mulligans.returnable[::-1]]
    elif unsure.any() and mulligans.returnable:
        later = _whole(evaluator, deals, 0) if keep_draws else whole
        swapped = [
            each._replace(ways=each.ways[unsure]) for each in _best_back(mulligans, evaluator, decks, deals, later)
        ]

    certain = lcm(whole.total, *[each.total for each in swapped])
    kind = np.int64 if certain < 2**63 else object
    budget.spend(costs.big_sums(len(unsure) * (2 + 2 * len(swapped) * (kind is object)), certain.bit_length()))
    budget.spend(
        (1 + len(swapped)) * costs.moving_hands(len(unsure)) + len(decks) * costs.mulligan_step(certain.bit_length())
    )
    kept = whole.ways.astype(kind) * (certain // whole.total)
    if rule and mulligans.rule.select == "all" and mulligans.dealt:
        kept[unsure] = NO_KEEP
    best = kept.copy()
    for each in swapped:
        best[unsure] = np.maximum(best[unsure], each.ways.astype(kind) * (certain // each.total))
    slack = max(each.slack(certain) for each in (whole, *swapped))
    sent_back, values = ((best - slack > kept) | (kept == NO_KEEP)).tolist(), best.tolist()  # ties keep
    outcomes = []
    for these in deals.of_deck:
        ways = deals.ways[these]
        chance = Fraction(sum(map(mul, ways, values[these])), deals.total * certain)
        rate = Fraction(sum(compress(ways, sent_back[these])), deals.total)
        outcomes.append(Outcome(chance, rate, mulligans.dealt + (keep_draws and keep_draws * (1 - rate))))
    return outcomes, deals, map(not_, sent_back)


def _whole(evaluator: Evaluator, deals: Deals, extra: int) -> Values:
    evaluator.budget.spend(costs.moving_hands(deals.hands.size))
    return evaluator.weigh(Starts(deals.hands, deals.undealt, 0 * deals.hands, extra))


def _best_out(mulligans: Mulligans, evaluator: Evaluator, hands: Hands, undealt: Hands, size: int) -> Values:
    """Returned cards that stay out: the redraw is simply more draws from the undealt cards."""
    values = best_keeps(evaluator, hands, undealt, [Keeping(mulligans.dealt - size)], extra=size, bottomed=False)
    return values._replace(ways=values.ways[0])


def _best_back(
    mulligans: Mulligans, evaluator: Evaluator, decks: Sequence[Hand], deals: Deals, later: Values
) -> list[Values]:
    """Returned cards that are shuffled back in: each hand's best swap of each size. See redraws.py."""
    by_size: dict[int, list[int]] = {size: [] for size in mulligans.returnable}
    hands, final_ways = deals.hands.T.tolist(), later.ways.tolist()
    keepables = cache(lambda most: _keepable(mulligans, evaluator, most))
    for deck, these in zip(decks, deals.of_deck, strict=True):
        keepable = keepables(tuple([min(cards, mulligans.dealt) for cards in deck]))
        codes = list(map(keepable.code, hands[these]))
        best: dict[int, dict[int, int]] = {size: {} for size in by_size}
        for size, returned, kept, ways in _swaps(mulligans, evaluator, deck, keepable, codes, final_ways[these]):
            of_size = best[size]
            for hand, value in zip(map(returned.__add__, kept), ways, strict=True):
                if value > of_size.get(hand, 0):
                    of_size[hand] = value
        for size, found in by_size.items():
            found += [best[size].get(code, 0) for code in codes]
    totals = {size: _redraws(mulligans, decks[0], size) * later.total for size in by_size}
    return [
        Values(np.array(by_size[size], np.int64 if total < 2**63 else object), total, later.rounded)
        for size, total in totals.items()
    ]


def _keepable(mulligans: Mulligans, evaluator: Evaluator, deck: Hand) -> Keepable:
    most = tuple(min(cards, mulligans.dealt) for cards in deck)
    return PLANS.get(list_parts, evaluator.budget, most, mulligans.dealt, mulligans.returnable[-1])


def _swaps(
    mulligans: Mulligans, evaluator: Evaluator, deck: Hand, keepable: Keepable, codes: list[int], final_ways: list[int]
) -> Iterator[Swaps]:
    evaluator.budget.spend(costs.hands_one_by_one(len(codes), len(deck)))
    final_hands = dict(zip(codes, final_ways, strict=True))
    every = swaps(keepable, deck, final_hands, mulligans.rule.returned == "shuffle_first", evaluator.budget)
    return (found for found in every if found.size in mulligans.returnable)


def _redraws(mulligans: Mulligans, deck: Hand, size: int) -> int:
    return comb(sum(deck) - mulligans.dealt + size * (mulligans.rule.returned == "shuffle_first"), size)


def keep(mulligans: Mulligans, evaluator: Evaluator, deck: Hand, hand: Hand, taken: int) -> Choice:
    chance = evaluator.from_hand(hand, without(deck, hand), mulligans.keep_draws(taken))
    return Choice(chance, (0,) * len(hand), mulligans.dealt)


def mulligan(mulligans: Mulligans, evaluator: Evaluator, deck: Hand, hands: Sequence[Hand], taken: int) -> list[Choice]:
    """For each hand, the best way to return at least one card."""
    budget, choices = evaluator.budget, []
    if mulligans.rule.returned != "out":
        keepable, deals = _keepable(mulligans, evaluator, deck), deal_to([deck], mulligans.dealt, budget)
        later, wholes = _whole(evaluator, deals, 0), set(map(keepable.code, hands))
        codes = list(map(keepable.code, deals.hands.T.tolist()))
        by_hand_and_kept = {
            (found.returned + part, part): ways
            for found in _swaps(mulligans, evaluator, deck, keepable, codes, later.ways.tolist())
            for part, ways in zip(found.kept, found.ways, strict=True)
            if found.returned + part in wholes
        }
    for hand in hands:
        options = []
        for size in mulligans.returnable[::-1]:
            _, held = parts(column(hand), np.array([mulligans.dealt - size]), budget)
            if mulligans.rule.returned == "out":
                pool = np.repeat(column(without(deck, hand)), held.shape[1], 1)
                values = evaluator.weigh(Starts(held, pool, 0 * held, size))
                counts, total, rounded = values.ways.tolist(), values.total, values.rounded
            else:
                counts = [by_hand_and_kept[keepable.code(hand), keepable.code(part)] for part in held.T.tolist()]
                total, rounded = _redraws(mulligans, deck, size) * later.total, later.rounded
            budget.spend(len(counts) * 3 * costs.fraction(total.bit_length()))
            options += [(Fraction(count, total), part) for count, part in zip(counts, held.T.tolist(), strict=True)]
        most = max(chance for chance, _ in options)
        tied = [part for chance, part in options if most - chance <= rounded * 2.0**-40]
        # Return the fewest cards, and those that the question does not mention.
        kept = max(tied, key=lambda part: (sum(part), -part[-1], part))
        choices.append(Choice(most, without(hand, tuple(kept)), mulligans.dealt))
    return choices
