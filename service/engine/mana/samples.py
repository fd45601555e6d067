"""The chance that a random sample of the deck's lands can pay a cost in time, where their order does not matter.

The kinds are added one at a time. A part of a sample that is sure to pay, whatever else comes, is counted at once.
"""

from fractions import Fraction
from functools import reduce
from math import comb
from operator import or_

import numpy as np

from service.conditions.tree import ManaLine
from service.engine import costs
from service.engine.budget import Budget
from service.engine.hands import Hands, Verdicts, Ways, check_room, column, ways_to_pick
from service.engine.mana.judge import Judge
from service.engine.scenario import Hand


def chances_by_search(budget: Budget, line: ManaLine, copies: Hand, most: int) -> dict[tuple[int, int], Fraction]:
    """By the cards of the sample that came before the line's turn, up to `most`, and by those, 0 or 1, that came on it.

    `copies` has those of each of the line's kinds, and then of the cards that make no mana.
    """
    judge, deck = Judge([line], line.game.piles, budget), column(copies)
    cards, kinds = sum(copies), len(copies) - 1
    most = min(most, cards)

    def pay(early: Hands, late: Hands, totals: Hands) -> Verdicts:
        return judge.of_games(lambda turn: early + late if turn == line.turns[0] else early, totals)[line]

    def add(sums: list[int], sizes: Hands, ways: Ways, others: int) -> None:
        """Each of these parts, filled up in every way with so many other cards."""
        budget.spend(costs.big_sums(len(ways) // 8 + most * most, cards))
        for size in np.unique(sizes).tolist():
            total = sum(ways[sizes == size].tolist())
            for more in range(min(others, most - size) + 1):
                sums[size + more] += total * comb(others, more)

    sure, lucky = [0] * (most + 1), [0] * (most + 1)  # samples that pay; pairs of one and a late card, beside those
    undecided, others = 0 * deck, cards
    found = reduce(or_, [find.only for kind in line.game.kinds for power in kind.powers for find in power.finds], 0)
    decided = 0 * deck
    for kind in sorted(range(kinds), key=lambda kind: not found >> kind & 1):
        undecided = np.tile(undecided, min(copies[kind], most) + 1)
        undecided[kind] = np.repeat(
            np.arange(min(copies[kind], most) + 1), undecided.shape[1] // (min(copies[kind], most) + 1)
        )
        undecided, others, decided[kind] = undecided[:, undecided.sum(0) <= most], others - copies[kind], copies[kind]
        check_room(undecided.shape[1], len(copies), budget)
        budget.spend(costs.moving_hands(8 * undecided.size))
        # A search can count only on the copies that neither a later kind nor the late card may have taken.
        paid = pay(undecided, 0 * undecided, np.maximum(undecided, decided - 1))
        add(sure, undecided[:, paid].sum(0), ways_to_pick(deck, undecided[:, paid], budget), others)
        undecided = undecided[:, ~paid]
        if not undecided.size:
            break
    unsure = [0] * (most + 1)
    if undecided.size:
        budget.expect(costs.listing_deals(undecided.size, 0))
        ways, sizes, totals = (
            ways_to_pick(deck, undecided, budget),
            undecided.sum(0),
            np.broadcast_to(deck, undecided.shape),
        )
        alone = pay(undecided, 0 * undecided, totals)
        add(unsure, sizes[alone], ways[alone], others)
        for kind in range(kinds):
            left = copies[kind] - undecided[kind]
            late = np.broadcast_to(np.eye(len(copies), dtype=np.int16)[:, kind, None], undecided.shape)
            paid = pay(undecided, late * (left > 0), totals)
            add(lucky, sizes[paid], ways[paid].astype(object) * left[paid].tolist(), others)
        if others:  # the late card makes no mana
            add(lucky, sizes[alone], ways[alone].astype(object) * others, others - 1)
    chances = {}
    for early in range(most + 1):
        budget.spend(2 * costs.fraction(2 * cards))
        chances[early, 0] = Fraction(sure[early] + unsure[early], comb(cards, early))
        if early < cards:
            chances[early, 1] = Fraction(
                sure[early] * (cards - early) + lucky[early], comb(cards, early) * (cards - early)
            )
    return chances
