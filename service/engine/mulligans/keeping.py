"""The best cards to keep from each of many hands."""

from collections.abc import Iterable, Iterator, Sequence
from math import comb
from typing import NamedTuple

import numpy as np

from service.conditions.tree import Condition
from service.engine import costs
from service.engine.budget import PLANS, Budget
from service.engine.checking import hands_meet
from service.engine.evaluator import Evaluator, Starts, Values, Wants
from service.engine.hands import Columns, Hands, column, firsts, in_runs, parts, parts_at_once
from service.engine.scenario.classes import Classes, union_of

NO_KEEP = -1  # the value of a hand of which no part will do
_NO_NAMES = Classes((), {}, ())


class Keeping(NamedTuple):
    cards: int
    rule: Condition | None = None  # what the kept cards must meet...
    last_hand: bool = False  # ...unless none can, and no mulligan is left


def best_keeps(
    evaluator: Evaluator,
    hands: Hands,
    undealt: Hands,
    keepings: Sequence[Keeping],
    *,
    extra: int = 0,
    scry: bool = False,
    bottomed: bool = True,
) -> Values:
    """A row of values for each way of keeping. The other cards are `bottomed`, or else leave the game."""
    budget, count, dealt = evaluator.budget, hands.shape[1], int(hands[:, 0].sum())
    if all(each.cards == dealt for each in keepings):
        return _kept_whole(evaluator, Starts(hands, undealt, 0 * hands, extra, scry), keepings)
    budget.expect(costs.moving_hands(hands.size * len(keepings)))
    best, total, rounded = np.full((len(keepings), count), NO_KEEP), 1, False
    for held, of_hand, starts, keeping in _in_batches(_runs_of_tries(evaluator, hands, keepings)):
        budget.spend(costs.moving_hands(held.size))
        gone = hands[:, of_hand] - held if bottomed else 0 * held
        ways, total, rounded = evaluator.weigh(Starts(held, undealt[:, of_hand], gone, extra, scry))
        best = best.astype(ways.dtype, copy=False)
        best[keeping, of_hand[starts]] = np.maximum.reduceat(ways, starts)
    return Values(best, total, rounded)


def _kept_whole(evaluator: Evaluator, starts: Starts, keepings: Sequence[Keeping]) -> Values:
    """There is nothing to choose, and a last hand is kept whatever the rule."""
    values = evaluator.weigh(starts)
    ways = np.array([values.ways] * len(keepings))
    for at, (_, rule, last_hand) in enumerate(keepings):
        if rule and not last_hand:
            ways[at, ~hands_meet(rule, evaluator.classes, starts.held, evaluator.budget)] = NO_KEEP
    return values._replace(ways=ways)


class _Tries(NamedTuple):
    held: Hands
    of_hand: Columns
    # For the parts of one hand under one way of keeping: where they start, and that way.
    starts: Columns
    keeping: Columns


def _runs_of_tries(evaluator: Evaluator, hands: Hands, keepings: Sequence[Keeping]) -> Iterator[_Tries]:
    (classes, count), dealt = hands.shape, int(hands[:, 0].sum())
    most_parts = sum(min(comb(dealt, each.cards), comb(each.cards + classes - 1, each.cards)) for each in keepings)
    runs = [slice(0, count)]
    if count * most_parts > 20_000:
        sizes = np.minimum((hands + 1.0).prod(0) + len(keepings), min(most_parts, 1e9))
        runs = list(in_runs(sizes, parts_at_once(hands)))
    # Without a rule the names do not matter, and all questions of one shape share a plan.
    shape = (
        classes,
        tuple(keepings),
        evaluator.wants,
        evaluator.classes if any(each.rule for each in keepings) else _NO_NAMES,
    )
    for run in runs:
        tries = PLANS.get(_tries, evaluator.budget, hands[:, run].tobytes(), *shape)
        if len(tries.starts):
            yield tries._replace(of_hand=tries.of_hand + run.start) if run.start else tries


def _in_batches(runs: Iterable[_Tries]) -> Iterator[_Tries]:
    """Runs are cut for the most parts that they could have, and mostly have far fewer."""
    batch = None
    for run in runs:
        if batch is not None:
            run = _Tries(
                np.hstack((batch.held, run.held)),
                np.hstack((batch.of_hand, run.of_hand)),
                np.hstack((batch.starts, run.starts + len(batch.of_hand))),
                np.hstack((batch.keeping, run.keeping)),
            )
        batch = run if 2 * len(run.of_hand) < parts_at_once(run.held) else None
        if batch is None:
            yield run
    if batch is not None:
        yield batch


def _tries(
    budget: Budget, packed: bytes, rows: int, keepings: tuple[Keeping, ...], wants: Wants, classes: Classes
) -> _Tries:
    hands = np.frombuffer(packed, np.int16).reshape(rows, -1)
    owners, held = _worth_trying(hands, keepings, wants, classes, budget)
    starts = firsts(owners)
    return _Tries(held, owners % hands.shape[1], starts, owners[starts] // hands.shape[1])


def _worth_trying(
    hands: Hands, keepings: tuple[Keeping, ...], wants: Wants, classes: Classes, budget: Budget
) -> tuple[Columns, Hands]:
    """The parts of each hand under each way of keeping, and their owners: `keeping * hands + hand`.

    It is never better to keep a useless card than one that can only help. So the cards of such classes are picked as
    one lump, and the lump is filled with useful cards alone.
    """
    rows, count = hands.shape
    ruled = union_of(tuple(name for each in keepings if each.rule for name in each.rule.names), classes.of_name)
    plain = [at for at, helps in enumerate(wants.helps) if helps and not ruled >> at & 1]
    rules = [each.rule for each in keepings if each.rule]
    mixed, after = _best_first([at for at in range(rows) if at not in plain], wants, rules, classes)
    lumped, sizes = np.vstack([hands[mixed], hands[plain].sum(0, dtype=np.int16)]), [each.cards for each in keepings]
    owners, picked = parts(lumped, np.full(count, max(sizes)), budget, [*after, 0], short=max(sizes) - min(sizes))
    if len(keepings) > 1:
        keeping, fitting = np.equal.outer(sizes, picked.sum(0, dtype=np.int16)).nonzero()
        owners, picked = keeping * count + owners[fitting], picked[:, fitting]
    held = np.zeros((rows, len(owners)), np.int16)
    held[mixed] = picked[:-1]
    if any(each.rule for each in keepings):
        allowed = _allowed(owners, held, keepings, count, classes, budget)
        owners, held, picked = owners[allowed], held[:, allowed], picked[:, allowed]
    plain, after = _best_first([at for at in plain if wants.enough[at]], wants, (), classes)
    if plain and len(owners):
        useful = np.minimum(hands[plain], column([wants.enough[at] for at in plain]))[:, owners % count]
        of_lump, filling = parts(useful, np.minimum(picked[-1], useful.sum(0)), budget, after)
        owners, held = owners[of_lump], held[:, of_lump]
        held[plain] = filling
    budget.spend(costs.moving_hands(held.size))
    return owners, held


def _best_first(
    some: list[int], wants: Wants, rules: Sequence[Condition], classes: Classes
) -> tuple[list[int], list[int]]:
    """These classes in an order for `parts`, and what each comes after: the better ones that no rule tells from it."""
    if not wants.betters or len(some) > 62:
        return some, [0] * len(some)
    betters = {at: wants.betters[at] for at in some}
    for test in {test for rule in rules for test in rule.tests}:
        inside = union_of(test.names, classes.of_name)
        for at in some:
            betters[at] &= ~inside if not inside >> at & 1 else 1 << at if test.measure == "different" else inside
    order = sorted(some, key=lambda at: betters[at].bit_count())
    return order, [
        sum([1 << place for place, other in enumerate(order[:count]) if betters[at] >> other & 1])
        for count, at in enumerate(order)
    ]


def _allowed(
    owners: Columns, held: Hands, keepings: Sequence[Keeping], count: int, classes: Classes, budget: Budget
) -> Columns:
    allowed = np.ones(len(owners), bool)
    bounds = np.searchsorted(owners, np.arange(len(keepings) + 1) * count).tolist()
    for at, (_, rule, last_hand) in enumerate(keepings):
        if rule:
            these = slice(bounds[at], bounds[at + 1])
            allowed[these] = met = hands_meet(rule, classes, held[:, these], budget)
            if last_hand:
                hand = owners[these] - at * count
                allowed[these] |= np.bincount(hand[met], minlength=count)[hand] == 0
    return allowed.nonzero()[0]
