"""Gacha banners: soft and hard pity and the featured guarantee, in floats.

Each featured item is a stage. Probability flows through the stages one pull at a time.
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count, repeat
from math import inf, nextafter, ulp
from operator import mul
from typing import NamedTuple

from service import limits
from service.engine import Budget, costs
from service.engine.chance import Chance
from service.messages import Refusal, note, plural
from service.questions.answer import Answer, advising

LEVELS = (50, 90, 99)
_NEGLIGIBLE = 1e-18


@dataclass(frozen=True, kw_only=True)
class GachaQuestion:
    rate: float
    pulls: int
    copies: int = 1
    soft_pity: int | None = None
    soft_step: float | None = None
    hard_pity: int | None = None
    featured: float = 1.0
    guarantee: bool = False
    pity: int = 0
    guaranteed: bool = False
    title: str | None = None


class PullChance(NamedTuple):
    pulls: int
    probability: float


@dataclass(frozen=True, kw_only=True)
class Gacha(Answer):
    kind = "gacha"
    question: GachaQuestion
    probability: float
    expected_pulls: float | None
    pulls_needed: Mapping[str, int | None]  # by each of LEVELS
    curve: Sequence[PullChance]


@dataclass(frozen=True)
class Banner:
    rate: float
    soft_pity: int | None
    soft_step: float
    hard_pity: int | None

    def hit_chance(self, pull: int) -> float:
        if self.hard_pity and pull >= self.hard_pity:
            return 1.0
        steps = max(0, pull - self.soft_pity + 1) if self.soft_pity else 0
        return min(1.0, self.rate + self.soft_step * steps)

    def next_hit(self, misses: int, budget: Budget) -> Iterator[float]:
        """The chance that the next hit comes on the 1st, 2nd, 3rd... pull from now."""
        waiting = 1.0
        for pull in count(misses + 1):
            budget.spend(costs.ONE_MISS)
            hit = self.hit_chance(pull)
            yield waiting * hit
            waiting *= 1 - hit
            if waiting < _NEGLIGIBLE:
                return

    @property
    def pity_starts(self) -> int | None:
        return min(filter(None, (self.soft_pity, self.hard_pity)), default=None)

    def mean_wait(self, misses: int, budget: Budget) -> float:
        if self.pity_starts is None:
            return 1 / self.rate
        return sum(pull * chance for pull, chance in enumerate(self.next_hit(misses, budget), 1))

    def shortest_wait(self, misses: int) -> int:
        return 1 if self.rate else max(1, (self.pity_starts or 0) - misses)

    def longest_wait(self, misses: int) -> float:
        """Infinite if it is longer than any question looks."""
        pulls = range(1, limits.PULLS_SEARCHED + 1)
        wait = 1 + bisect_left(pulls, 1.0, key=lambda pull: self.hit_chance(misses + pull))
        return wait if wait in pulls else inf


class _Wait:
    """Probability that is waiting for its next hit, having just had one."""

    def __init__(self, banner: Banner, ramp: list[float]) -> None:
        self.rate, self.ramp = banner.rate, ramp
        # Before pity starts every pull is alike, so one number stands for all of them.
        self.flat = 0.0
        flat_pulls = (banner.pity_starts or 1) - 1
        self.outlasts = (1 - banner.rate) ** flat_pulls
        self.entered = deque([0.0] * flat_pulls)
        self.ramping = deque([0.0] * len(ramp), maxlen=len(ramp))

    def enter(self, chance: float) -> None:
        self.flat += chance
        if self.ramp:
            self.entered.append(chance)
            self.ramping.appendleft(self.entered.popleft() * self.outlasts)
            self.flat = max(0.0, self.flat - self.ramping[0])

    def pull(self) -> float:
        hit = self.flat * self.rate
        self.flat -= hit
        return hit + sum(map(mul, self.ramping, self.ramp)) if self.ramp else hit


@advising("Ask for fewer `pulls` or `copies`, or a larger `soft_step`.")
def gacha(asked: GachaQuestion, budget: Budget) -> Gacha:
    banner = _banner(asked)
    pulls, copies = asked.pulls, asked.copies
    possible = bool(banner.rate or banner.pity_starts) and bool(asked.featured or asked.guarantee)
    curve = _curve(banner, asked, budget) if possible else [0.0] * (pulls + 1)
    # Floats cannot tell "never" from "hardly", or "certain" from "nearly", so both are worked out apart.
    soonest, latest = (_soonest(banner, asked), _latest(banner, asked)) if possible else (inf, inf)
    curve = [
        0.0 if pull < soonest else 1.0 if pull >= latest else min(max(chance, ulp(0)), nextafter(1, 0))
        for pull, chance in enumerate(curve)
    ]
    needed = {
        str(level): next((pull for pull, chance in enumerate(curve) if chance >= level / 100 - 1e-12), None)
        for level in LEVELS
    }
    notes = []
    if not possible:
        notes.append(note("impossible", "This banner never gives a featured item."))
    elif None in needed.values():
        notes.append(note("beyond_search", f"A null in `pulls_needed` means more than {len(curve) - 1:,} pulls."))
    if pulls < soonest < inf:
        notes.append(note("impossible", f"Even with the best luck this takes {plural(int(soonest), 'pull')}."))
    return Gacha(
        summary=(
            f"The chance of at least {plural(copies, 'featured item')} in {plural(pulls, 'pull')} is "
            f"{Chance(curve[pulls]).percent}."
        ),
        probability=curve[pulls],
        expected_pulls=_expected_pulls(banner, asked, budget) if possible else None,
        pulls_needed=needed,
        curve=[PullChance(*point) for point in enumerate(curve[: pulls + 1])],
        question=asked,
        notes=notes,
    )


def _banner(asked: GachaQuestion) -> Banner:
    banner = Banner(asked.rate, asked.soft_pity, asked.soft_step or 0.0, asked.hard_pity)
    for field, chance in (("rate", asked.rate), ("featured", asked.featured)):
        if 0 < chance < limits.SMALLEST_GACHA_CHANCE:
            raise Refusal(f"`{field}` must be 0, or at least {limits.SMALLEST_GACHA_CHANCE:g}. Raise it.", field)
    if bool(banner.soft_pity) != bool(banner.soft_step):
        raise Refusal("`soft_pity` and a `soft_step` above 0 go together. Give both, or neither.", "soft_step")
    if banner.hard_pity and banner.soft_pity and banner.soft_pity > banner.hard_pity:
        raise Refusal("`soft_pity` comes after `hard_pity`, so it would never start. Swap them.", "soft_pity")
    if banner.hard_pity and asked.pity >= banner.hard_pity:
        raise Refusal(f"`pity` counts misses, so it is below `hard_pity` ({banner.hard_pity}). Lower it.", "pity")
    if asked.guaranteed and not asked.guarantee:
        raise Refusal("`guaranteed=true` needs a banner with `guarantee=true`. Add that.", "guaranteed")
    return banner


def _curve(banner: Banner, asked: GachaQuestion, budget: Budget) -> list[float]:
    """The chance by each pull: up to `pulls`, then on towards the last level while work allows."""
    ramp = list(banner.next_hit(banner.pity_starts - 1, budget)) if banner.pity_starts else []
    cost = costs.gacha_pull(asked.copies * (1 + asked.guarantee), len(ramp))
    budget.spend(costs.gacha_stages(asked.copies, len(ramp) + (banner.pity_starts or 0)))
    curve = [0.0]
    for arrived in _arrivals(banner, ramp, asked, budget):
        if len(curve) > asked.pulls:
            no_room = budget.spent + cost > budget.work * 0.9
            if curve[-1] >= LEVELS[-1] / 100 or len(curve) > limits.PULLS_SEARCHED or no_room:
                break
        elif curve[-1] > 1 - 1e-14:
            return curve + curve[-1:] * (asked.pulls + 1 - len(curve))
        budget.spend(cost)
        curve.append(curve[-1] + arrived)
    return curve


def _arrivals(banner: Banner, ramp: list[float], asked: GachaQuestion, budget: Budget) -> Iterator[float]:
    """The chance that the last copy wanted comes on the 1st, 2nd, 3rd... pull."""
    featured, guarantee = asked.featured, asked.guarantee
    stages = [(_Wait(banner, ramp), _Wait(banner, ramp)) for _ in range(asked.copies)]
    for first_hit in chain(banner.next_hit(asked.pity, budget), repeat(0.0)):
        hits, won = (0.0, first_hit) if asked.guaranteed else (first_hit, 0.0)
        arriving = 0.0
        for chancy, guaranteed in stages:
            hits += chancy.pull()
            lost = hits * (1 - featured)
            if guarantee:
                won += guaranteed.pull()
                guaranteed.enter(lost)
            chancy.enter(arriving if guarantee else arriving + lost)
            arriving, hits, won = won + hits * featured, 0.0, 0.0
        yield arriving


def _pulls(asked: GachaQuestion, hits_a_copy: float, wait: Callable[[int], float]) -> float:
    """The pulls for all copies, if each takes so many hits and each hit takes `wait(misses)`."""
    hits = (1 if asked.guaranteed else hits_a_copy) + sum([hits_a_copy] * (asked.copies - 1))
    return float(wait(asked.pity) + ((hits - 1) * wait(0) if hits > 1 else 0))


def _expected_pulls(banner: Banner, asked: GachaQuestion, budget: Budget) -> float:
    hits_a_copy = 2 - asked.featured if asked.guarantee else 1 / asked.featured
    return _pulls(asked, hits_a_copy, lambda misses: banner.mean_wait(misses, budget))


def _soonest(banner: Banner, asked: GachaQuestion) -> float:
    return _pulls(asked, 1 if asked.featured else 2, banner.shortest_wait)


def _latest(banner: Banner, asked: GachaQuestion) -> float:
    return _pulls(asked, 1 if asked.featured == 1 else 2 if asked.guarantee else inf, banner.longest_wait)
