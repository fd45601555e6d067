"""Counting for a player who sees the top card, and may put it on the bottom."""

from itertools import compress
from math import lcm

import numpy as np

from service.engine import costs
from service.engine.counting.goal import Goal
from service.engine.evaluator import Values
from service.engine.hands import AT_ONCE, Hands, changed
from service.engine.scenario.classes import Hand


def weigh_with_scry(goal: Goal, held: Hands, pool: Hands, draws: Hand, span: int, floats: bool) -> Values:
    """The top card would be drawn in `span`."""
    cards, step = int(pool[:, 0].sum()), max(1, AT_ONCE // len(pool))
    if not floats and not goal.suits_matrices(2 * pool.shape[1], cards - 1, draws, floats):
        return _one_by_one(goal, goal.by_cell(held), pool, draws, span)
    found = []
    for start in range(0, pool.shape[1], step):
        hand, top = pool[:, start : start + step].T.nonzero()
        hand, each = hand + start, np.arange(len(top))
        goal.budget.spend(2 * costs.moving_hands(len(top) * len(pool) * (1 + goal.spans)))
        cells, rest = goal.by_cell(held[:, hand]), pool[:, hand]
        rest[top, each] -= 1
        bottomed = goal.weigh(cells, rest, draws, floats)
        cells[top * goal.spans + span, each] += 1
        kept = goal.weigh(cells, rest, changed(draws, span, -1), floats)
        total = lcm(kept.total, bottomed.total)
        kind = np.int64 if total * cards < 2**63 else object
        goal.budget.spend(costs.big_sums(len(top) * 4 * (kind is object), total.bit_length()))
        best = np.maximum(*[each.ways.astype(kind) * (total // each.total) for each in (kept, bottomed)])
        found.append(np.add.reduceat(best * pool[top, hand].astype(kind), np.unique(hand, return_index=True)[1]))
    return Values(np.concatenate(found), total * cards, kept.rounded or bottomed.rounded)


def _one_by_one(goal: Goal, cells: Hands, pool: Hands, draws: Hand, span: int) -> Values:
    """Hands that leave the same thing to draw for share one answer."""
    goal.budget.spend(costs.hands_one_by_one(pool.shape[1], len(cells) + len(pool)))
    cards, fewer = int(pool[:, 0].sum()), changed(draws, span, -1)
    if_kept, if_bottomed = goal.total(cards - 1, fewer), goal.total(cards - 1, draws)
    total = lcm(if_kept, if_bottomed)

    def scrying(held: Hand, rest: Hand) -> int:
        ways = goal.known.get((held, rest, draws, span))
        if ways is None:
            goal.budget.spend(costs.scrying(len(rest), total.bit_length()))
            ways = 0
            for top in compress(range(len(rest)), rest):
                under = changed(rest, top, -1)
                kept = goal.count(changed(held, top * goal.spans + span, 1), under, fewer) * (total // if_kept)
                ways += rest[top] * max(kept, goal.polynomials.ways(held, under, draws) * (total // if_bottomed))
            goal.remember((held, rest, draws, span), ways)
        return ways

    hands = zip(map(tuple, cells.T.tolist()), map(tuple, pool.T.tolist()), strict=True)
    found = [scrying(*left) if (left := goal.polynomials.simplified(*hand, sum(draws))) else 0 for hand in hands]
    return Values(np.array(found, np.int64 if total * cards < 2**63 else object), total * cards)
