"""Weighs builds of one deck, and searches among them. `table`, `copies`, `best-split` and `tune` all do it here."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from typing import NamedTuple, TypeVar

from service.engine import Budget, OverBudget, Solver, costs, is_auto, solve
from service.engine.chance import Result, weighted_mean
from service.engine.scenario import Moment, Scenario, Unplayable
from service.messages import TooComplex
from service.questions.fetch_lands import lands_added_or_cut, with_lands_settled
from service.questions.space import Build, Space, Step

T = TypeVar("T")
_MOST_SIMULATED = 50  # builds at once: with more, the margins hide which is best
_TRIED_FIRST = 4  # moves
_FOR_EVERY_BUILD = 1 / 2  # of the work; the rest is for a climb, if that fails


def with_shares(parts: Sequence[T]) -> Iterator[tuple[int, T]]:
    """Each part, with how many parts the work that is then left must serve."""
    return zip(range(len(parts), 0, -1), parts, strict=True)


def with_each(solver: Solver, scenario: Scenario, builds: Sequence[Build], shares: int = 1) -> list[Result]:
    """Refuses counts that make no deck."""
    return [result for (result,) in _at_moments(solver, scenario, builds, None, shares)]


def _at_moments(
    solver: Solver, scenario: Scenario, builds: Sequence[Build], moments: Sequence[Moment] | None, shares: int
) -> list[list[Result]]:
    by_lands: dict[int, list[Build]] = {}
    for build in builds:
        by_lands.setdefault(lands_added_or_cut(scenario, build), []).append(build)
    alike: dict[tuple[int, int], tuple[Scenario, list[Build]]] = {}  # the engine takes decks of one size at a time
    for piles, some in by_lands.items():
        settled = with_lands_settled(scenario, piles, solver.budget)
        for build in some:
            size = 0 if scenario.counts.growth is None else sum(build)
            alike.setdefault((id(settled), size), (settled, []))[1].append(build)
    found: dict[Build, list[Result]] = {}
    for parts, (settled, some) in with_shares(list(alike.values())):
        results = solver.results(settled, list(map(settled.counts.with_copies, some)), moments, shares * parts)
        found |= zip(some, results, strict=True)
    return [found[build] for build in builds]


class Aim(NamedTuple):
    scenario: Scenario
    weight: Fraction = Fraction(1)
    moment: Moment | None = None  # where several aims share a scenario
    label: str = ""


class Part(NamedTuple):
    """The aims of one scenario, each moment once."""

    scenario: Scenario
    moments: Sequence[Moment]
    weights: Sequence[Fraction]


def scenarios_of(aims: Sequence[Aim]) -> list[Scenario]:
    """Each once."""
    return list({id(aim.scenario): aim.scenario for aim in aims}.values())


def parts_of(aims: Sequence[Aim]) -> tuple[list[Part], list[tuple[int, int]]]:
    """Also each aim's part, and its place there."""
    parts, places = [], [(0, 0)] * len(aims)
    for number, scenario in enumerate(scenarios_of(aims)):
        own = {at: aim.moment or scenario.moment for at, aim in enumerate(aims) if aim.scenario is scenario}
        place = {moment: at for at, moment in enumerate(sorted(dict.fromkeys(own.values()), key=lambda it: it.turn))}
        weights = [Fraction(0)] * len(place)
        for at, moment in own.items():
            places[at] = number, place[moment]
            weights[place[moment]] += aims[at].weight
        parts.append(Part(scenario, list(place), weights))
    return parts, places


class Scale:
    """Gives a build the weighted mean of some aims' chances. It passes over counts that make no deck."""

    def __init__(self, aims: Sequence[Aim], solver: Solver) -> None:
        self.aims, self.budget = aims, solver.budget
        self._parts, self._places = parts_of(aims)
        self._solvers = [solver, *(solver.another() for _ in self._parts[1:])]
        self.plays_games = any(solver.plays_games(part.scenario) for part in self._parts)
        self.found: dict[Build, Result] = {}

    def one(self, build: Build) -> Result | None:
        return self.found.get(build) or next((result for _, result in self.weigh([build])), None)

    def weigh(self, builds: Iterable[Build], at_once: int = 256, shares: int = 1) -> Iterator[tuple[Build, Result]]:
        """So many at a time, as they are asked for. Games are played for all at once, with one of `shares` parts."""
        waiting, weights = filter(self._makes_a_deck, builds), [aim.weight for aim in self.aims]
        while some := list(islice(waiting, None if self.plays_games else at_once)):
            for build, results in zip(some, self.by_aim(some, shares), strict=True):
                self.found[build] = weighted_mean(results, weights, self.budget)
                yield build, self.found[build]

    def by_aim(self, builds: Sequence[Build], shares: int = 1) -> list[list[Result]]:
        """For each build and aim."""
        found = [
            _at_moments(solver, part.scenario, builds, part.moments, shares * len(self._parts) - at)
            for at, (part, solver) in enumerate(zip(self._parts, self._solvers, strict=True))
        ]
        return [[found[part][at][place] for part, place in self._places] for at in range(len(builds))]

    def _makes_a_deck(self, build: Build) -> bool:
        self.budget.spend(costs.listing_a_build(len(build)))
        with suppress(Unplayable):
            for scenario, _, _ in self._parts:
                scenario.check_can_open(scenario.counts.with_copies(build))
            return True
        return False


class Found(NamedTuple):
    results: dict[Build, Result]
    tried: int
    every_build: bool


Worth = Callable[[Build, Result], Fraction]


def search(aims: Sequence[Aim], space: Space, worth: Worth, budget: Budget) -> Found:
    """Weighs every build. Under `auto`, where that is too much, it climbs from the space's first build instead."""
    if not is_auto([aim.scenario for aim in aims]):
        return every_build(aims, space, budget)
    with suppress(TooComplex), budget.share(budget.left * _FOR_EVERY_BUILD) as part:
        return every_build(aims, space, part, _MOST_SIMULATED)
    return climb(aims, space, worth, budget)


def every_build(aims: Sequence[Aim], space: Space, budget: Budget, most_simulated: int = 0) -> Found:
    budget.expect(costs.LEAST_FOR_A_BUILD * space.fewest_builds(budget) * len(aims))
    builds = []
    for build in space.builds():
        builds.append(build)
        budget.spend(costs.listing_a_build(len(build)))
        budget.expect(costs.LEAST_FOR_A_BUILD * len(builds) * len(aims))
    scenarios = [aim.scenario for aim in aims]
    # See early that it is hopeless, if there is another way. The first builds are the dearest, so take a few.
    at_once = 256 if not is_auto(scenarios) else 2 if any(each.mana for each in scenarios) else 24

    def weigh_all(solver: Solver) -> Found:
        scale, begun = Scale(aims, solver), solver.budget.spent
        for count, _ in enumerate(scale.weigh(builds, at_once), 1):
            if not count % (2 * at_once):  # later builds may come cheaper, but not by half
                solver.budget.expect((solver.budget.spent - begun) / count * (len(builds) - count) / 2)
        return Found(scale.found, len(builds), every_build=True)

    return solve(scenarios, budget, weigh_all, games=len(builds) <= most_simulated)


def climb(aims: Sequence[Aim], space: Space, worth: Worth, budget: Budget) -> Found:
    return solve([aim.scenario for aim in aims], budget, lambda solver: _climb(Scale(aims, solver), space, worth))


def _climb(scale: Scale, space: Space, worth: Worth) -> Found:
    """Moves cards while that helps: many at a time at first, and at last one. It stops when the work runs out."""
    best, found = space.first(), scale.found
    cards = max(1, sum(best) // len(best) // 2)
    kinds = list(zip(*([each.at for each in aim.scenario.counts.varied] for aim in scale.aims), strict=True))

    def improves(builds: Iterable[Build]) -> bool:
        nonlocal best
        near, before = [best, *builds], best
        new = [build for build in near if build not in found]
        list(scale.weigh(new[:_MOST_SIMULATED] if scale.plays_games else new, at_once=4, shares=3))
        best = max(filter(found.__contains__, near), key=lambda build: worth(build, found[build]), default=best)
        return best != before

    def likeliest(moves: dict[Step, Build]) -> list[Build]:
        """A move's gain is about that of what goes plus that of what comes, and a few moves show both."""
        giver, taker = next(iter(moves))
        telling = [build for (out, into), build in moves.items() if out == giver or into == taker]
        list(scale.weigh([build for build in telling if build not in found], at_once=4))
        gains = {
            move: worth(build, found[build]) - worth(best, found[best])
            for move, build in moves.items()
            if build in found
        }
        ranked = sorted(moves, key=lambda move: gains.get((move[0], taker), 0) + gains.get((giver, move[1]), 0))
        return [moves[move] for move in ranked[-_TRIED_FIRST:]]

    try:
        list(scale.weigh([] if scale.plays_games else [best]))
        while cards:
            scale.budget.spend((len(set(kinds)) ** 2 + 2 * len(best)) * costs.listing_a_build(len(best)))
            moves = space.moves(best, cards, kinds)
            may_guess = len(moves) > 2 * len(set(kinds)) + _TRIED_FIRST and best in found and not scale.plays_games
            if not (may_guess and improves(likeliest(moves))) and not improves(moves.values()):
                cards //= 2
    except OverBudget:
        if len(found) < len(best) * 2:  # hardly a search: a cheaper method may do better
            raise
    return Found(found, len(found), every_build=False)
