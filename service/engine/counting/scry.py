"""Counting for a player who sees the top card, and may put it on the bottom."""

from math import lcm

import numpy as np

from service.engine import costs
from service.engine.counting.draw_counter import DrawCounter
from service.engine.evaluator import Values
from service.engine.hands import AT_ONCE, Hands, changed
from service.engine.scenario.classes import Hand


def weigh_with_scry(counter: DrawCounter, held: Hands, pool: Hands, draws: Hand, span: int, floats: bool) -> Values:
    """The top card would be drawn in `span`."""
    cards, step = int(pool[:, 0].sum()), max(1, AT_ONCE // len(pool))
    found = []
    for start in range(0, pool.shape[1], step):
        hand, top = pool[:, start : start + step].T.nonzero()
        hand, each = hand + start, np.arange(len(top))
        counter.budget.spend(2 * costs.moving_hands(len(top) * len(pool) * (1 + counter.spans)))
        cells, rest = counter.by_cell(held[:, hand]), pool[:, hand]
        rest[top, each] -= 1
        bottomed = counter.weigh(cells, rest, draws, floats)
        cells[top * counter.spans + span, each] += 1
        kept = counter.weigh(cells, rest, changed(draws, span, -1), floats)
        total = lcm(kept.total, bottomed.total)
        kind = np.int64 if total * cards < 2**63 else object
        counter.budget.spend(costs.big_sums(len(top) * 4 * (kind is object), total.bit_length()))
        best = np.maximum(*[each.ways.astype(kind) * (total // each.total) for each in (kept, bottomed)])
        found.append(np.add.reduceat(best * pool[top, hand].astype(kind), np.unique(hand, return_index=True)[1]))
    return Values(np.concatenate(found), total * cards, kept.rounded or bottomed.rounded)
