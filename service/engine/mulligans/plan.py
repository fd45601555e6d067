"""What a fixed plan does with each of many hands. docs/games.md has its steps in words."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.conditions.tree import AtLeast
from service.engine import costs
from service.engine.budget import Budget
from service.engine.checking import Checker, hands_meet
from service.engine.hands import Columns, Hands, Ways, firsts, in_runs, parts, parts_at_once, ways_to_pick
from service.engine.scenario.classes import Classes
from service.engine.scenario.timing import Fixed, Mulligans


class Choices(NamedTuple):
    """The parts that the plan may keep. A hand with none is shuffled back whole."""

    owners: Columns  # the hand that each is part of, in order
    kept: Hands
    ways: Ways  # the sets of physical cards that it stands for, all equally likely...
    out_of: Ways  # ...and those of all its hand's choices


def choices(mulligans: Mulligans, classes: Classes, hands: Hands, taken: int, budget: Budget) -> Choices:
    one_part = mulligans.kept(taken) == mulligans.drawn(taken) and mulligans.rule.select == "all"
    runs = in_runs(
        np.ones(hands.shape[1]) if one_part else np.minimum((hands + 1.0).prod(0), 1e9), parts_at_once(hands)
    )
    found = [(run.start, *_narrowed(mulligans, classes, hands[:, run], taken, budget)) for run in runs]
    owners = np.concatenate([start + some for start, some, _ in found])
    kept = np.concatenate([some for _, _, some in found], axis=1)
    ways = ways_to_pick(hands[:, owners], kept, budget)
    return Choices(owners, kept, ways, _for_each_hand(np.add, ways, owners))


def _narrowed(
    mulligans: Mulligans, classes: Classes, hands: Hands, taken: int, budget: Budget
) -> tuple[Columns, Hands]:
    assert isinstance(mulligans.policy, Fixed)
    count, rule = hands.shape[1], mulligans.keep_rule(taken)
    owners, kept = parts(hands, np.full(count, mulligans.kept(taken)), budget)
    met = hands_meet(rule, classes, kept, budget) if rule else np.zeros(len(owners), bool)
    fails = np.bincount(owners[met], minlength=count) == 0
    stays = met | fails[owners] if taken >= mulligans.policy.limit else met
    owners, kept = owners[stays], kept[:, stays]
    if taken < mulligans.policy.limit and not mulligans.rule.starts_afresh:
        sizes = [mulligans.dealt - size for size in mulligans.returnable] + [mulligans.dealt] * (
            mulligans.rule.select == "any"
        )
        failed = np.repeat(fails.nonzero()[0], len(sizes or [0]))
        of_failed, held = parts(hands[:, failed], np.resize(sizes or [0], len(failed)), budget)
        owners, kept = np.concatenate([owners, failed[of_failed]]), np.concatenate([kept, held], axis=1)
        order = owners.argsort(kind="stable")
        owners, kept = owners[order], kept[:, order]
    for entry in (*mulligans.policy.prefer, None):
        budget.spend(2 * costs.moving_hands(kept.size + 4 * len(owners)))
        if len(firsts(owners)) == len(owners):
            break
        if entry is None:
            scores = -kept.sum(0)
        elif entry.wants == "met":
            scores = hands_meet(entry.condition, classes, kept, budget)
        else:
            scores = _count(entry.condition.tests[0], classes, kept, budget) * (1 if entry.wants == "most" else -1)
        best = scores == _for_each_hand(np.maximum, scores, owners)
        owners, kept = owners[best], kept[:, best]
    return owners, kept


def _count(test: AtLeast, classes: Classes, hands: Hands, budget: Budget) -> NDArray[Any]:
    return Checker(classes, lambda _: hands, hands.shape[1], budget).count(test)


def _for_each_hand(gather: np.ufunc, values: NDArray[Any], owners: Columns) -> NDArray[Any]:
    """The sum or the maximum of the values of one hand's parts, given to each of them."""
    starts = firsts(owners)
    return np.repeat(gather.reduceat(values, starts), np.diff(starts, append=len(owners)))
