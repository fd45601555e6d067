"""The peers' best routes. A route is prepared once for a question; `build` is not timed, `ask` is."""

from collections.abc import Callable
from itertools import combinations_with_replacement, product
from typing import NamedTuple

import icepool
import numpy as np
from scipy.stats import hypergeom, multivariate_hypergeom

from benchmarks.questions import ALTERNATIVES


class Route(NamedTuple):
    build: Callable  # (size, groups) -> input
    ask: Callable  # input -> a chance for each number of draws


def _counts(size, groups):
    return size, np.array(list(groups.values()))


def scipy_tail(question):
    """One group: the survival function."""
    return Route(lambda size, groups: (size, groups["a"]), lambda deck: [hypergeom.sf(0, *deck, question.draws[0])])


def scipy_grid(question):
    """One call of the multivariate mass function, over every hand that passes. The hands are listed beforehand."""
    names = len(question.groups)
    if len(question.draws) == 1:
        picks = combinations_with_replacement(range(names + 1), question.draws[0])
        hands = np.array([np.bincount(pick, minlength=names + 1)[:-1] for pick in picks])
    else:
        hands = np.array(list(product(*(range(min(n + 2, question.draws[-1]) + 1) for n in question.groups.values()))))
    hands = hands[question.met(*hands.T)]
    grid = np.array([(*hand, n - hand.sum()) for n in question.draws for hand in hands if hand.sum() <= n])

    def build(size, groups):
        counts = np.array([*groups.values(), size - sum(groups.values())])
        possible = grid[(grid <= counts).all(axis=1)]
        return counts, possible, possible.sum(axis=1)

    def ask(deck):
        counts, possible, draws = deck
        return np.bincount(draws - question.draws[0], multivariate_hypergeom.pmf(possible, counts, draws))

    return Route(build, ask)


def scipy_inclusion_exclusion(question):
    """One of each group, and perhaps several of the last: a formula derived by hand, in one or two calls."""
    several = question.enough.get(list(question.groups)[-1])
    missing = np.array(list(product((0, 1), repeat=len(question.groups) - bool(several))))
    signs, draws = (-1.0) ** missing.sum(axis=1), np.array(question.draws)

    def ask(deck):
        size, counts = deck
        absent = (missing @ counts[: missing.shape[1]])[:, None]
        terms = hypergeom.pmf(0, size, absent, draws)
        if several:
            terms = terms * hypergeom.sf(several - 1, size - absent, counts[-1], draws)
        return signs @ terms

    return Route(_counts, ask)


class _AllOf(icepool.MultisetEvaluator):
    def __init__(self, needs):
        self.needs = needs

    def initial_state(self, *_):
        return True

    def next_state(self, state, order, group, count):
        return state and count >= self.needs.get(group, 0)


class _AnyAlternative(_AllOf):
    """The state is a mask of the alternatives still alive; one that is complete ends the search."""

    def initial_state(self, order, *_):
        return (1 << len(ALTERNATIVES)) - 1

    def next_state(self, alive, order, group, count):
        if alive <= 0 or group not in self.needs:
            return alive
        uses, last_ascending, last_descending = self.needs[group]
        if not count:
            return alive & ~uses
        return -1 if alive & (last_ascending if order > 0 else last_descending) else alive

    def final_outcome(self, alive, *_):
        return alive == -1


def icepool_evaluator(question):
    """A custom MultisetEvaluator with the smallest state. It is kept between decks, so its cache helps."""

    def mask(test):
        return sum(1 << at for at, alternative in enumerate(ALTERNATIVES) if test(alternative))

    if " or " in question.when:
        evaluator = _AnyAlternative(
            {
                name: (
                    mask(lambda a, n=name: n in a),
                    mask(lambda a, n=name: n == a[-1]),
                    mask(lambda a, n=name: n == a[0]),
                )
                for name in question.groups
            }
        )
    else:
        evaluator = _AllOf(dict.fromkeys(question.groups, 1) | question.enough)
    return Route(
        lambda size, groups: icepool.Deck({**groups, "z": size - sum(groups.values())}),
        lambda deck: [evaluator(deck.deal(draws)).probability(True) for draws in question.draws],
    )


SCIPY = {
    "a": [scipy_tail, scipy_inclusion_exclusion],
    "b": [scipy_grid, scipy_inclusion_exclusion],
    "c": [scipy_grid],
    "d": [scipy_inclusion_exclusion],  # its grid has over 400,000 hands
}
