"""Finds the best build, and a path of swaps to it with every aim's chance along the way."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, product, zip_longest
from math import hypot, sqrt
from operator import sub
from typing import NamedTuple

from service.engine import Budget, Solver, can_share_deals, mulligans_alike, solve, step_by_step
from service.engine.chance import Result, margin, weighted_mean
from service.messages import TooComplex
from service.questions.builds import Aim, Found, Scale, Worth, climb, every_build, parts_of, with_shares
from service.questions.space import Build, Space, Step, after
from service.questions.tune.racing import race

# Shares of the work that is left.
_FOR_EVERY_BUILD, _FOR_EVERY_BUILD_OF_LANDS = 1 / 2, 1 / 6
_FOR_THE_SEARCH, _FOR_THE_ORDER, _FOR_COUNTING, _FOR_FRESH_GAMES = 0.45, 1 / 4, 1 / 8, 0.45
_Z = 1.96


class Path(NamedTuple):
    results: Sequence[Sequence[Result]]  # by aim: for the deck, and after each step
    doubt: float = 0  # the margin of the gain


def best_steps(
    aims: Sequence[Aim], space: Space, min_gain: float, liking: Sequence[int], budget: Budget
) -> tuple[list[Step], bool]:
    """Also whether every build was weighed. Ties go to the fewest swaps, and then to the cards with most `liking`."""
    price, scenarios = Fraction(str(min_gain)), [aim.scenario for aim in aims]
    pays_mana = any(each.mana for each in scenarios)

    def worth(build: Build, result: Result) -> Fraction:
        return result.value - price * space.swaps(build)

    found = None
    share = _FOR_EVERY_BUILD_OF_LANDS if pays_mana else _FOR_EVERY_BUILD
    if scenarios[0].question.method not in ("simulated", "floor"):
        with suppress(TooComplex), budget.share(budget.left * share) as part:
            found = every_build(aims, space, part)
    plays_games = scenarios[0].question.method in (None, "auto", "simulated")
    may_race = pays_mana and plays_games and len(space.totals) == 1 and all(map(can_share_deals, scenarios))
    complete = found is not None
    with budget.share(budget.left * _FOR_THE_SEARCH) as part:
        if found is None and may_race and sum(space.start) == space.totals[0]:
            forced = _steps_between(space.start, space.first())
            return _without_detours([*forced, *race(aims, space, min_gain, liking, part)]), False
        with suppress(TooComplex):  # the deck itself may still be weighed
            found = found or climb(aims, space, worth, part)
    if found is None:
        return _steps_between(space.start, space.first()), False
    return _best_first(aims, space.start, _best(found, space, worth, liking), budget), complete


def is_a_gain(path: Path, aims: Sequence[Aim], min_gain: float, budget: Budget) -> bool:
    gain = _score(aims, path.results[-1], budget).value - _score(aims, path.results[0], budget).value
    return gain > max(Fraction(path.doubt), Fraction(str(min_gain)) * (len(path.results) - 1))


def _score(aims: Sequence[Aim], results: Sequence[Result], budget: Budget) -> Result:
    return weighted_mean(results, [aim.weight for aim in aims], budget)


def _best(found: Found, space: Space, worth: Worth, liking: Sequence[int]) -> Build:
    worths = {build: worth(build, result) for build, result in found.results.items()}
    if not worths:
        return space.first()
    top = max(worths, key=worths.__getitem__)
    figure = found.results[top].chance
    tied = [build for build, each in worths.items() if not (figure and figure._replace(value=worths[top]).beats(each))]
    return max(tied, key=lambda build: (-space.swaps(build), sum(map(int.__mul__, build, liking)), -sum(build)))


def _steps_between(start: Build, build: Build) -> list[Step]:
    changes = Counter(dict(enumerate(map(sub, build, start))))
    return list(zip_longest((-changes).elements(), changes.elements()))


def _without_detours(steps: Iterable[Step]) -> list[Step]:
    """A card that came and went again, or went and came back, was never swapped. The rest keep their order."""
    gone: list[int | None] = []
    come: list[int | None] = []
    for out, into in steps:
        for name, undone, done in ((out, come, gone), (into, gone, come)):
            if name in undone:
                del undone[len(undone) - 1 - undone[::-1].index(name)]
            else:
                done.append(name)
    return list(zip(gone, come, strict=True))


def _best_first(aims: Sequence[Aim], start: Build, best: Build, budget: Budget) -> list[Step]:
    """Each step is the one that gains most, for as long as that can be counted."""
    steps: list[Step] = []
    build = start

    def order(solver: Solver) -> None:
        nonlocal build
        scale = Scale(aims, solver)
        while build != best and not scale.plays_games:
            # A card may go with none coming only while more are to go than to come, and the other way round.
            outs = [at for at, count in enumerate(build) if count > best[at]] + [None] * (sum(build) < sum(best))
            ins = [at for at, count in enumerate(build) if count < best[at]] + [None] * (sum(build) > sum(best))
            options = {after(build, step): step for step in product(outs, ins)}
            scores = dict(scale.weigh(options))
            build = max(scores, key=lambda each: scores[each].value, default=next(iter(options)))
            steps.append(options[build])

    with suppress(TooComplex), budget.share(budget.left * _FOR_THE_ORDER) as part:
        solve([aim.scenario for aim in aims], part, order, games=False)
    return steps + _steps_between(build, best)


def weighed(aims: Sequence[Aim], start: Build, steps: Sequence[Step], budget: Budget) -> Path:
    """Any games are fresh ones, so that the choice of these steps does not flatter them."""
    builds, (parts, places) = list(accumulate(steps, after, initial=start)), parts_of(aims)
    swaps = [(out, into) for out, into in steps if out is not None and into is not None]
    scenarios, method = [part.scenario for part in parts], aims[0].scenario.question.method
    share_deals = len(swaps) == len(steps) and method in (None, "auto", "simulated")
    if not (
        share_deals and all(each.mana and can_share_deals(each) and mulligans_alike(each, budget) for each in scenarios)
    ):
        fresh = {
            id(each): replace(each, question=replace(each.question, seed=(each.question.seed or 0) + 1))
            for each in scenarios
        }
        aims = [aim._replace(scenario=fresh[id(aim.scenario)]) for aim in aims]
        with budget.share(budget.left * _FOR_FRESH_GAMES) as part:
            results = solve(list(fresh.values()), part, lambda solver: Scale(aims, solver).by_aim(builds))
        ends = [_score(aims, each, budget).chance for each in (results[0], results[-1])]
        return Path(results, hypot(*[margin(float(end.value), end.games) for end in ends if end and end.games]))
    if method != "simulated":
        with suppress(TooComplex), budget.share(budget.left * _FOR_COUNTING) as part:
            return Path(solve(scenarios, part, lambda it: Scale(aims, it).by_aim(builds), games=False))
    by_part, variance = [], 0.0
    for shares, each in with_shares(parts):
        with budget.share(budget.left * _FOR_FRESH_GAMES / shares) as part:
            found, gain = step_by_step(*each, swaps, part)
        by_part.append(found)
        variance += gain.variance * (sum(each.weights) / sum(aim.weight for aim in aims)) ** 2
    results = [[by_part[number][at][place] for number, place in places] for at in range(len(builds))]
    return Path(results, _Z * sqrt(variance))
