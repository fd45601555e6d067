"""Where a fixed plan leads: every start, with its chance. No condition comes into it.

The plan is run on the few classes that it tells apart. Inside one of those the cards are a uniform sample, so the
question's finer classes are filled in afterwards.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import comb, lcm
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.engine import costs
from service.engine.budget import Budget
from service.engine.evaluator import Starts, Weighted
from service.engine.hands import (
    Hands,
    Ways,
    column,
    count_hands,
    deal,
    distinct_hands,
    dot,
    finer_classes,
    in_runs,
    parts,
    parts_at_once,
    ways_to_pick,
)
from service.engine.mulligans.plan import choices
from service.engine.scenario.classes import Classes, Hand
from service.engine.scenario.timing import Mulligans


class Kept(NamedTuple):
    """Some ends of the mulligans, by the plan's classes."""

    held: Hands
    gone: Hands  # on the bottom, or else out of the game
    bottomed: bool
    extra: int
    each: Ways  # over `total`: the chance of any one set of physical cards held and gone
    total: int


class Ends(NamedTuple):
    kept: Sequence[Kept]
    mulligan_rate: Fraction
    mean_hand_size: Fraction


def plan_ends(budget: Budget, mulligans: Mulligans, classes: Classes, deck: Hand) -> Ends:
    """`classes` and `deck` are the plan's."""
    return (_afresh if mulligans.rule.starts_afresh or not mulligans.policy.limit else _exchange)(
        mulligans, classes, deck, budget
    )


def _afresh(mulligans: Mulligans, classes: Classes, deck: Hand, budget: Budget) -> Ends:
    ends: list[Kept] = []
    reach, rates, mean_size = Fraction(1), [], Fraction(0)
    for taken in range(mulligans.policy.limit + 1):
        hands, deals = deal(deck, mulligans.drawn(taken), budget), comb(sum(deck), mulligans.drawn(taken))
        owners, held, _, out_of = choices(mulligans, classes, hands, taken, budget)
        share = Fraction(int(ways_to_pick(column(deck), hands[:, np.unique(owners)], budget).sum()), deals)
        budget.spend(costs.mulligan_step(reach.denominator.bit_length()) + costs.big_sums(3 * len(owners), 200))
        if len(owners):
            common = lcm(*set(out_of.tolist()))
            each, total = common // out_of.astype(object) * reach.numerator, common * deals * reach.denominator
            _add(ends, Kept(held, hands[:, owners] - held, True, mulligans.keep_draws(taken), each, total))
        mean_size += reach * share * (mulligans.kept(taken) + mulligans.keep_draws(taken))
        rates.append(1 - share)
        if not (reach := reach * (1 - share)):
            break
    return Ends(ends, rates[0], mean_size)


def _add(ends: list[Kept], new: Kept) -> None:
    """Ends that leave the deck at one size can be weighed together."""
    if ends and (ends[-1].extra, _taken_out(ends[-1])) == (new.extra, _taken_out(new)):
        old = ends.pop()
        total = lcm(old.total, new.total)
        each = np.concatenate([old.each * (total // old.total), new.each * (total // new.total)])
        held, gone = np.hstack([old.held, new.held]), np.hstack([old.gone, new.gone])
        new = Kept(held, gone, old.bottomed, new.extra, each, total)
    ends.append(new)


def _taken_out(kept: Kept) -> int:
    return int(kept.held[:, 0].sum() + kept.gone[:, 0].sum())


def _exchange(mulligans: Mulligans, classes: Classes, deck: Hand, budget: Budget) -> Ends:
    hands, deals = deal(deck, mulligans.dealt, budget), comb(sum(deck), mulligans.dealt)
    owners, held, ways, out_of = choices(mulligans, classes, hands, 0, budget)
    budget.spend(costs.big_sums(5 * len(owners), 100))
    common = lcm(*set(out_of.tolist()))
    each, gone = common // out_of.astype(object), hands[:, owners] - held
    weights = ways_to_pick(column(deck), hands, budget)[owners].astype(object) * ways * each
    returned = gone.sum(0)
    ends: list[Kept] = []
    for size in np.unique(returned)[::-1].tolist():
        these = returned == size
        kept = Kept(held[:, these], gone[:, these], False, size or mulligans.keep_draws(0), each[these], common * deals)
        if size and mulligans.rule.returned != "out":
            kept = _redrawn(kept, weights[these], deck, mulligans.rule.returned == "shuffle_first", budget)
        _add(ends, kept)
    rate = Fraction(dot(weights, returned > 0), common * deals)
    return Ends(ends, rate, mulligans.dealt + mulligans.keep_draws(0) * (1 - rate))


def _redrawn(kept: Kept, weights: Ways, deck: Hand, returned_first: bool, budget: Budget) -> Kept:
    """The full hands after a redraw. The returned cards are back in the deck by then, so they leave no trace."""
    pool, size = column(deck) - kept.held - kept.gone * (not returned_first), kept.extra
    finals, sums = [], []
    for run in in_runs(np.full(len(weights), float(count_hands(deck, size, budget)[size]))):
        owners, drawn = parts(pool[:, run], np.full(run.stop - run.start, size), budget)
        budget.spend(costs.numbering_hands(*drawn.shape) + costs.big_sums(3 * len(owners), 100))
        ways = weights[run][owners] * ways_to_pick(pool[:, run][:, owners], drawn, budget)
        final, summed = _summed(kept.held[:, run][:, owners] + drawn, ways)
        finals.append(final)
        sums.append(summed)
    final, summed = _summed(np.hstack(finals), np.concatenate(sums))
    each = summed // ways_to_pick(column(deck), final, budget)
    return Kept(final, 0 * final, False, 0, each, kept.total * comb(int(pool[:, 0].sum()), size))


def _summed(hands: Hands, ways: Ways) -> tuple[Hands, Ways]:
    different, of_hand = distinct_hands(hands)
    sums = np.zeros(different.shape[1], object)
    np.add.at(sums, of_hand, ways)
    return different, sums


def finer_starts(ends: Ends, deck: Hand, into: Sequence[int], budget: Budget) -> Iterator[Weighted]:
    """`deck` is by the finer classes, and `into` says which of the plan's holds each."""
    inside = finer_classes(into)
    growth = [_growth(kept, deck, inside, budget) for kept in ends.kept]
    budget.expect(sum(costs.filling_in(len(deck), float(sizes.sum())) for sizes in growth))
    for kept, sizes in zip(ends.kept, growth, strict=True):
        for run in in_runs(sizes, parts_at_once(column(deck)) // 3):
            origins = np.arange(run.start, run.stop)
            cards = np.zeros((2, len(deck), len(origins)), np.int16)  # held, and gone
            for coarse, finer in enumerate(inside):
                for side, wanted in enumerate((kept.held[coarse], kept.gone[coarse])):
                    if len(finer) == 1:
                        cards[side, finer[0]] = wanted[origins]
                    elif wanted.any():
                        of, picked = parts(column(deck)[finer] - cards[0, finer], wanted[origins], budget)
                        origins, cards = origins[of], cards[:, :, of]
                        cards[side, finer] = picked
                        budget.spend(costs.moving_hands(cards.size))
            held, gone = cards
            budget.spend(costs.big_sums(2 * len(origins), kept.total.bit_length()))
            weights = kept.each[origins] * ways_to_pick(column(deck), held + gone, budget)
            if gone.any():
                weights *= ways_to_pick(held + gone, gone, budget)
            starts = Starts(held, column(deck) - held - gone, gone * kept.bottomed, kept.extra)
            yield Weighted(starts, weights, kept.total)


def _growth(kept: Kept, deck: Hand, inside: Sequence[Sequence[int]], budget: Budget) -> NDArray[np.float64]:
    """About how many finer starts each of these becomes."""
    sizes = np.ones(len(kept.each))
    for coarse, finer in enumerate(inside):
        if len(finer) > 1:
            by_size = np.array(count_hands([deck[at] for at in finer], _taken_out(kept), budget), float)
            sizes *= by_size[kept.held[coarse]] * by_size[kept.gone[coarse]]
    return np.minimum(sizes, 1e12)
