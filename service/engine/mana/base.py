"""A deck's lands and ramp, with every name in their facts turned into a mask of piles."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from service import limits
from service.conditions.grammar import parse
from service.conditions.mana_costs import SNOW, Payment, read_cost
from service.conditions.tree import AtLeast, Leaf, Piles, Sum, Tree
from service.decks import abilities
from service.decks.abilities import Use
from service.decks.deck import Deck
from service.decks.deck_facts import DeckFacts, index_of
from service.decks.facts import Facts
from service.decks.piles import members
from service.engine import costs
from service.engine.budget import Budget
from service.engine.formula import Formula, PileTest, Tests
from service.messages import Refusal
from service.names import fold

FREE = (Payment(0, ()),)
_OF_A_LAND = ("land", "basic", "snow", "plains", "island", "swamp", "mountain", "forest")  # tags


class Find(NamedTuple):
    only: int
    to_table: bool
    untapped: Formula


class Power(NamedTuple):
    """An ability."""

    use: Use
    pay: tuple[Payment, ...]
    needs: Formula
    mana: tuple[str, ...]
    restriction: int  # the bit of its `only`; 0 if the mana pays for anything
    finds: tuple[Find, ...]
    land_drops: int
    pays: tuple[int, ...] = ()  # in a game: for each mana, a mask of the symbols that it can pay


class Source(NamedTuple):
    """A card as the search sees it."""

    is_land: bool
    cost: tuple[Payment, ...]  # none if it is never cast
    allowed: int  # the restrictions that let mana pay for it
    stays: bool
    untapped: Formula
    chooses: bool
    bounces: bool
    powers: tuple[Power, ...]


@dataclass(frozen=True)
class ManaBase:
    sources: tuple[tuple[int, Source], ...]  # each with its piles. Some are there only to be found and counted
    tests: tuple[PileTest, ...]
    allowed: dict[str, int] = field(hash=False)  # by card, in `cards` or a zone

    @cached_property
    def _hash(self) -> int:
        return hash((self.sources, self.tests))

    def __hash__(self) -> int:
        return self._hash


def mana_base(deck: Deck, present: int, ramp: bool, budget: Budget) -> ManaBase:
    """Of the `present` piles. Without `ramp`, only lands have abilities."""
    cards = {pile: facts for pile, facts in deck.facts.of_pile.items() if pile & present}
    budget.spend(costs.reading_mana(len(deck.facts.cards), sum(len(facts.abilities) for facts in cards.values())))
    reader, sources = _Reader(deck, present, budget), dict[Source, int]()
    read = {pile: reader.source(facts, ramp) for pile, facts in cards.items()}
    spellings = list(deck.spec.get("cards", ()))
    allowed = reader.allowed()
    counted = findable = 0
    for test in reader.tests.numbers:
        for piles, _ in test.weights:
            counted |= piles
    for find in (find for source in read.values() for power in source.powers for find in power.finds):
        findable |= find.only
    for pile, source in read.items():
        if source.powers or source.is_land or (pile & findable and (source.bounces or pile & counted)):
            source = source._replace(allowed=allowed[spellings[pile.bit_length() - 1]] if source.cost else 0)
            sources[source] = sources.get(source, 0) | pile
    return ManaBase(tuple((piles, source) for source, piles in sources.items()), tuple(reader.tests.numbers), allowed)


class _Reader:
    def __init__(self, deck: Deck, present: int, budget: Budget) -> None:
        self.facts, self.present, self.budget = deck.facts, present, budget
        self.restrictions: dict[tuple[str, ...], int] = {}
        self.tests = Tests(lambda name: self.on_table.named(name), present, limits.MANA_TESTS, budget)

    @cached_property
    def on_table(self) -> DeckFacts:
        """A modal card is only a land there."""

        def played(facts: Facts) -> Facts:
            modal = facts.is_land and facts.mana_cost
            return facts._replace(tags=tuple(tag for tag in facts.tags if tag in _OF_A_LAND)) if modal else facts

        return index_of({pile: played(facts) for pile, facts in self.facts.of_pile.items()})

    def source(self, facts: Facts, ramp: bool) -> Source:
        tags = ("land",) if facts.is_land and facts.mana_cost else facts.tags
        powers = tuple(self._power(each, facts) for each in facts.abilities) if ramp or facts.is_land else ()
        return Source(
            facts.is_land,
            _cost_of(facts) if powers and not facts.is_land else (),
            0,
            facts.is_land or not {"instant", "sorcery"} & set(tags),
            "creature" not in tags and self._untapped(facts.tapped, facts.untapped_if),
            facts.choose and len(powers) > 1,
            facts.bounces,
            powers,
        )

    def allowed(self) -> dict[str, int]:
        allowed = dict.fromkeys(self.facts.cards, 0)
        if self.restrictions:
            spellings = list(allowed)
            every = index_of({1 << at: facts for at, facts in enumerate(self.facts.cards.values())})
            for names, bit in self.restrictions.items():
                self.budget.spend(costs.finding_names(names, len(spellings)))
                for at in {at for name in names for at in members(every.named(name))}:
                    allowed[spellings[at]] |= bit
        return allowed

    def _power(self, ability: abilities.Ability, facts: Facts) -> Power:
        restriction = self.restrictions.setdefault(ability.only, 1 << len(self.restrictions)) if ability.only else 0
        return Power(
            ability.use,
            read_cost(ability.pay).payments,
            self._condition(ability.needs),
            tuple(colours + SNOW * ("snow" in facts.tags) for colours in ability.mana),
            restriction,
            tuple(map(self._find, ability.finds)),
            ability.land_drops,
        )

    def _find(self, find: abilities.Find) -> Find:
        self.budget.spend(costs.finding_names(find.only, len(self.facts.of_pile)))
        only = reduce(or_, map(self.facts.named, find.only), 0) & self.present
        return Find(only, find.to == "table", self._untapped(find.tapped, find.untapped_if))

    def _untapped(self, tapped: bool, untapped_if: str | None) -> Formula:
        return not tapped and self._condition(untapped_if)

    def _condition(self, text: str | None) -> Formula:
        if text is None:
            return True
        self.budget.spend(costs.finding_names([text], len(self.facts.of_pile)))
        condition = parse(text, "facts")
        return self.tests.read(condition.rewritten(self._total) if "number" in condition.measures else condition, None)

    def _total(self, leaf: Leaf) -> Tree:
        if not (isinstance(leaf, AtLeast) and leaf.measure == "number"):
            return leaf
        values = self.on_table.numbers.get(fold(str(leaf.names[0])), {0: 0})
        return Sum(tuple(AtLeast((Piles("", piles),), value) for value, piles in values.items()), leaf.count)


def _cost_of(facts: Facts) -> tuple[Payment, ...]:
    with suppress(Refusal):  # joke cards have symbols of their own
        return read_cost(facts.mana_cost).payments if facts.mana_cost else ()
    return ()


def colour_blind(base: ManaBase) -> ManaBase:
    """A base in which any mana pays for anything, and single mana has no conditions. It pays all that `base` does."""

    def blind(power: Power) -> Power:
        if power.finds or power.land_drops:
            finds = tuple(find._replace(untapped=find.untapped is not False) for find in power.finds)
            return power._replace(pay=as_generic(power.pay), restriction=0, finds=finds)
        mana = ("C",) * (len(power.mana) - as_generic(power.pay)[0].generic)
        return power._replace(pay=FREE, needs=power.needs if len(mana) > 1 else True, mana=mana, restriction=0)

    sources = [
        (
            piles,
            each._replace(
                cost=each.cost and as_generic(each.cost),
                allowed=0,
                untapped=each.untapped is not False,
                powers=tuple(map(blind, each.powers)),
            ),
        )
        for piles, each in base.sources
    ]
    return ManaBase(tuple(sources), base.tests, {})


def as_generic(payments: Sequence[Payment]) -> tuple[Payment, ...]:
    return (Payment(min(payment.lands for payment in payments), ()),)
