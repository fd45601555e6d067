"""A chance as it is found, and as it is shown: with its exact fraction or its margin, and as a percentage."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from math import gcd, sqrt
from operator import mul
from typing import Literal, NamedTuple

from service.engine import costs
from service.engine.budget import Budget

HowFound = Literal["exact", "estimate", "float", "simulated", "floor"]
MOST_EXACT_FIRST: tuple[HowFound, ...] = ("exact", "estimate", "float", "simulated", "floor")
_ROUNDING = Fraction(1, 10**12)
_Z = 1.959964  # standard deviations in a 95% interval


class Figure(NamedTuple):
    value: Fraction
    method: HowFound
    games: int = 0  # that a simulated figure is a share of
    left_out: tuple[str, ...] = ()  # the effects that a floor does without

    def beats(self, other: Fraction) -> bool:
        """By more than floats may be off."""
        return self.value - other > (_ROUNDING if self.method in ("float", "floor") else 0)


class Result(NamedTuple):
    chance: Figure | None  # None if `given` never holds
    given: Figure | None
    mulligan_rate: Fraction | int
    mean_hand_size: Fraction | int

    @property
    def value(self) -> Fraction:
        """To rank by: no chance at all comes last."""
        return self.chance.value if self.chance else Fraction(-1)

    @property
    def method(self) -> HowFound:
        figure = self.chance or self.given
        assert figure
        return figure.method

    def reaches(self, target: float) -> bool:
        wanted = Fraction(str(target))  # as it was written: 0.9 means nine tenths
        if self.chance is None or wanted == 1:  # only counting shows that something is certain
            return bool(self.chance and self.value == 1 and not self.chance.games)
        return not self.chance._replace(value=wanted).beats(self.value)

    def ties_with(self, other: "Result") -> bool:
        pairs = ((self, other), (other, self))
        return not any(first.chance and first.chance.beats(second.value) for first, second in pairs)


class Option(NamedTuple):
    """One way to play a hand that has just been dealt."""

    chance: Figure
    put_back: tuple[int, ...]  # by class
    hand_size: Fraction | int  # on average, without any `keep_draws`


def weighted_mean(results: Sequence[Result], weights: Sequence[Fraction], budget: Budget) -> Result:
    """Its margin is that of one chance from the fewest games, which is on the safe side."""
    figures = [each.chance for each in results if each.chance]
    if len(results) == 1 or len(figures) < len(results):
        return min(results, key=lambda each: each.value)
    budget.spend(sum(2 * costs.fraction(figure.value.denominator.bit_length()) for figure in figures))
    value = Fraction(sum(map(mul, weights, [figure.value for figure in figures])), sum(weights))
    games = min((figure.games for figure in figures if figure.games), default=0)
    return results[0]._replace(chance=Figure(value, least_exact(each.method for each in figures), games), given=None)


def least_exact(methods: Iterable[HowFound]) -> HowFound:
    return max(methods, key=MOST_EXACT_FIRST.index, default="exact")


@dataclass(frozen=True, slots=True)
class Chance:
    probability: float
    fraction: str | None = None
    margin: float | None = None
    games: int | None = None
    bound: Literal["at least", "at most"] | None = None  # for a floor, and for its complement
    left_out: tuple[str, ...] | None = None

    @property
    def percent(self) -> str:
        """To one decimal, but never 0% for a possible thing or 100% for an unsure one."""
        settled = self.fraction in ("0/1", "1/1") if self.fraction else self.probability in (0, 1)
        if self.bound and not settled and not 0.0005 <= self.probability < 0.9995:
            ends = ("0.0%", "99.9%") if self.bound == "at least" else ("0.1%", "100.0%")
            figure = ends[self.probability > 0.5]
        elif not settled and self.probability < 0.0005:
            figure = "<0.1%"
        elif not settled and self.probability >= 0.9995:
            figure = ">99.9%"
        else:
            figure = f"{(Decimal(repr(self.probability)) * 100).quantize(Decimal('0.1'), ROUND_HALF_UP)}%"
        figure = f"{self.bound} {figure}" if self.bound else figure
        return figure if self.margin is None else f"{figure} ± {max(0.1, round(self.margin * 100 + 0.0499, 1))}"


def margin(share: float, games: int) -> float:
    """The longer arm of Wilson's interval, which keeps its 95% near 0 and 1 too."""
    spread = _Z * _Z / games
    return (abs(0.5 - share) * spread + sqrt(spread * share * (1 - share) + spread * spread / 4)) / (1 + spread)


def ratio(ways: int, total: int, budget: Budget) -> Chance:
    budget.spend(costs.fraction(total.bit_length()))
    common = gcd(ways, total)
    fraction = f"{digits(ways // common)}/{digits(total // common)}"
    budget.write(len(fraction) + 60)
    return Chance(ways / total, fraction)


def shown(figure: Figure, budget: Budget) -> Chance:
    value, method, games, left_out = figure
    if method == "floor":
        budget.write(len(ascii(left_out)))
        return replace(shown(figure._replace(method="float"), budget), bound="at least", left_out=left_out or None)
    if method in ("exact", "estimate"):
        return ratio(value.numerator, value.denominator, budget)
    budget.spend(costs.fraction(0))
    budget.write(100)
    if not games:
        return Chance(min(1.0, max(0.0, float(value))))
    # What never came up in the games may still happen.
    share = min(max(float(value), 0.5 / games), 1 - 0.5 / games)
    return Chance(share, None, margin(share, games), games)


def complement(figure: Figure, budget: Budget) -> Chance:
    if figure.method == "exact":
        return ratio(figure.value.denominator - figure.value.numerator, figure.value.denominator, budget)
    rest = shown(figure._replace(value=1 - figure.value, left_out=()), budget)
    return replace(rest, bound="at most") if rest.bound else rest


def digits(number: int) -> str:
    # str() stops at 4,300 digits; Decimal does not.
    return str(number) if number.bit_length() < 14_000 else str(Decimal(number))
