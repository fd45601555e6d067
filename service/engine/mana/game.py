"""A mana base as some costs see it. Cards that those cannot tell apart become one kind."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from service import limits
from service.conditions.mana_costs import Payment
from service.decks.piles import members
from service.engine import costs
from service.engine.budget import Budget
from service.engine.formula import Formula, checks_in
from service.engine.mana.base import FREE, ManaBase, Power, Source
from service.messages import TooComplex


class Cost(NamedTuple):
    payments: tuple[Payment, ...]
    allowed: int  # the restrictions that let mana pay for it


class Symbol(NamedTuple):
    """One symbol of some cost."""

    colours: str  # that can pay it; empty for generic mana
    allowed: int


@dataclass(frozen=True)
class ManaGame:
    """A search's `only` is a mask of kinds here, and an ability has `pays` in place of `mana`."""

    costs: tuple[Cost, ...]
    symbols: tuple[Symbol, ...]
    kinds: tuple[Source, ...]
    piles: tuple[int, ...]  # of each kind
    tests: tuple[tuple[int, tuple[int, ...], int], ...]  # a test's number, its weight for each kind, and its need

    @cached_property
    def _hash(self) -> int:
        return hash((self.costs, self.kinds, self.piles))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def is_plain(self) -> bool:
        return len(self.costs) == 1 and self.has_plain_lands

    @cached_property
    def has_plain_lands(self) -> bool:
        """Whether every kind is a land that just taps for one mana."""
        return all(
            kind.is_land and isinstance(kind.untapped, bool) and not kind.bounces and _taps_for_one(kind.powers)
            for kind in self.kinds
        )

    @cached_property
    def needs_no_order(self) -> bool:
        """Whether each land does all that it can as it is played, so that any turn before the last will do."""
        maybe_tapped = sum({1 << at for at, kind in enumerate(self.kinds) if kind.untapped is not True})
        for find in (find for kind in self.kinds for power in kind.powers for find in power.finds):
            maybe_tapped |= find.only if find.untapped is not True else 0

        def at_once(at: int, power: Power) -> bool:
            if power.use == "hand" or power.land_drops:
                return False
            ready = power.use == "arrival" or (power.use == "sacrifice" and not maybe_tapped >> at & 1)
            free = power.pay == FREE and power.needs is True
            return not power.finds or (ready and free and all(find.to_table for find in power.finds))

        return len(self.costs) == 1 and all(
            kind.is_land and not kind.bounces and all(at_once(at, power) for power in kind.powers)
            for at, kind in enumerate(self.kinds)
        )


def _taps_for_one(powers: Sequence[Power]) -> bool:
    return len(powers) == 1 and _only_makes_mana(powers[0]) and powers[0].needs is True and len(powers[0].pays) == 1


def _only_makes_mana(power: Power) -> bool:
    return (power.use, power.pay, power.finds, power.land_drops) == ("tap", FREE, (), 0)


def mana_game(budget: Budget, base: ManaBase, wanted: tuple[Cost, ...]) -> ManaGame:
    prices = [Cost(source.cost, source.allowed) for _, source in base.sources]
    prices += [Cost(power.pay, 0) for _, source in base.sources for power in source.powers]
    symbols = tuple(dict.fromkeys(symbol for cost in (*wanted, *prices) for symbol in _symbols_in(cost)))
    budget.spend(costs.narrowing_mana(len(prices), len(symbols)))
    sources = [(piles, _narrowed(source, symbols)) for piles, source in base.sources]

    # Piles merge when their cards play alike, and no search or condition tells them apart.
    finds = {find for _, source in sources for power in source.powers for find in power.finds}
    formulas: list[Formula] = [find.untapped for find in finds]
    formulas += [each for _, source in sources for each in (source.untapped, *(power.needs for power in source.powers))]
    numbers = sorted({check.test for formula in formulas for check in checks_in(formula)})
    counted = {piles for number in numbers for piles, _ in base.tests[number].weights}
    apart = [*counted, *{find.only for find in finds}]
    budget.spend(costs.merging_played_piles(sum(piles.bit_count() for piles, _ in sources), len(apart)))
    bouncing = any(source.bounces for _, source in sources)
    kinds: dict[tuple[Source, Hashable], int] = {}
    for piles, source in sources:
        for pile in members(piles):
            can_return = source.bounces or (bouncing and source.is_land)
            if source.powers or can_return or any(mask >> pile & 1 for mask in counted):
                key = source, tuple([mask >> pile & 1 for mask in apart])
                kinds[key] = kinds.get(key, 0) | 1 << pile
    if len(kinds) > limits.MANA_KINDS:
        raise TooComplex(f"`castable` tells up to {limits.MANA_KINDS} kinds of land and ramp apart. Use fewer.")
    ordered = sorted(kinds, key=lambda key: _soonest_tried(key[0]))
    of_kind = tuple(kinds[key] for key in ordered)
    by_kind = {find.only: sum([1 << at for at, piles in enumerate(of_kind) if piles & find.only]) for find in finds}

    def with_kinds(source: Source) -> Source:
        powers = [
            power._replace(finds=tuple(find._replace(only=by_kind[find.only]) for find in power.finds))
            if power.finds
            else power
            for power in source.powers
        ]
        return source._replace(powers=tuple(powers))

    def weights(number: int) -> tuple[int, ...]:
        return tuple(sum([weight for mask, weight in base.tests[number].weights if mask & piles]) for piles in of_kind)

    tests = tuple((number, weights(number), base.tests[number].need) for number in numbers)
    return ManaGame(wanted, symbols, tuple(with_kinds(source) for source, _ in ordered), of_kind, tests)


def _symbols_in(cost: Cost) -> Iterator[Symbol]:
    for payment in cost.payments:
        yield from (symbol for symbol, _ in symbols_of(payment, cost.allowed))


def symbols_of(payment: Payment, allowed: int) -> list[tuple[Symbol, int]]:
    """With how many of each."""
    return [(Symbol(colours, allowed), count) for colours, count in (*payment.pips, ("", payment.generic)) if count]


def _narrowed(source: Source, symbols: Sequence[Symbol]) -> Source:
    """Its mana as masks of symbols, and without the abilities that another makes pointless."""

    def pays(colours: str, restriction: int) -> int:
        return sum(
            [
                1 << at
                for at, (wanted, allowed) in enumerate(symbols)
                if (not restriction or restriction & allowed) and (not wanted or not set(wanted).isdisjoint(colours))
            ]
        )

    powers = []
    for power in source.powers:
        mana = tuple(sorted(filter(None, [pays(colours, power.restriction) for colours in power.mana])))
        finds = tuple(find for find in power.finds if find.only)
        if power.needs is not False and (mana or finds or power.land_drops):
            powers.append(power._replace(mana=(), pays=mana, restriction=0, finds=finds))
    if not source.chooses:  # "tap for C, or tap for W or U" is one mana of any of the three
        singles = [power for power in powers if _only_makes_mana(power) and len(power.pays) == 1]
        always = reduce(or_, [power.pays[0] for power in singles if power.needs is True], 0)
        powers = [power._replace(pays=(power.pays[0] | always,)) if power in singles else power for power in powers]
    powers = list(dict.fromkeys(powers))
    kept = [power for power in powers if not any(other != power and _outdoes(other, power) for other in powers)]
    return source._replace(powers=tuple(kept), chooses=source.chooses and len(kept) > 1)


def _outdoes(better: Power, power: Power) -> bool:
    if not (_only_makes_mana(better) and power.use == "tap" and not (power.finds or power.land_drops)):
        return False
    covers = len(better.pays) >= len(power.pays) and all(
        a | b == a for a, b in zip(better.pays, power.pays, strict=False)
    )
    return covers and better.needs in (True, power.needs)


def is_as_good(game: ManaGame, first: int, second: int) -> bool:
    """Whether a land of the first kind does all that one of the second does, if more on the table cannot hurt."""
    better, worse = game.kinds[first], game.kinds[second]
    return (
        all(kind.is_land and not (kind.bounces or kind.chooses) for kind in (better, worse))
        and (better.untapped in (True, worse.untapped) or worse.untapped is False)
        and all(any(_outdoes(each, power) for each in better.powers) for power in worse.powers)
        and all(weights[first] >= weights[second] for _, weights, _ in game.tests)
    )


def _soonest_tried(source: Source) -> tuple[bool, int, bool]:
    """The search plays lands first: those with most colours and, of those, the ones that come slowly."""
    colours = max([mana.bit_count() for power in source.powers for mana in power.pays], default=9)
    return not source.is_land, -colours, source.untapped is True
