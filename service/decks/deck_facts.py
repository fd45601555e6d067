"""The facts of one deck's cards, its own laid over the catalogue's, and indexed by pile."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import accumulate
from operator import and_, or_

from service.conditions.grammar import SELECTOR, parse_selector
from service.conditions.tree import And, AtLeast, Cards, Name, Not, Or, Sources, Tree
from service.decks.facts import Facts, Found, merged_facts, singulars
from service.decks.piles import Named
from service.decks.spec import DeckSpec
from service.names import fold


@dataclass(frozen=True)
class DeckFacts:
    cards: Mapping[str, Facts]  # by the deck's spelling, in `cards` or a zone
    of_pile: Mapping[int, Facts]  # by a pile's mask
    unknown: tuple[str, ...]  # the listed cards that have none
    game_tags: frozenset[str]  # all that the catalogue uses for this game
    has_catalogue: bool

    @cached_property
    def tags(self) -> dict[str, int]:
        """The piles of each tag."""
        piles: dict[str, int] = defaultdict(int)
        for pile, facts in self.of_pile.items():
            for tag in facts.tags:
                piles[tag] |= pile
        return dict(piles)

    def tagged(self, name: str) -> int:
        """One card's own tag `lands` must not hide the others' `land`."""
        return reduce(or_, [self.tags.get(tag, 0) for tag in singulars(name)])

    @cached_property
    def printed_names(self) -> dict[str, Named]:
        """By folded name. A card with two faces also goes by the first."""
        names: dict[str, Named] = {}
        for pile, facts in self.of_pile.items():
            for name in {facts.name, facts.name.partition(" // ")[0]}:
                others = names.get(fold(name))
                names[fold(name)] = Named(name, "printed name", pile | (others.piles if others else 0))
        return names

    @cached_property
    def numbers(self) -> dict[str, dict[int, int]]:
        """For each number, the piles of each value."""
        piles: dict[str, dict[int, int]] = {}
        for pile, facts in self.of_pile.items():
            for name, value in facts.numbers.items():
                piles.setdefault(name, defaultdict(int))[value] |= pile
        return piles

    def with_at_least(self, number: str, least: int) -> int:
        values, piles = self._ladders.get(number, ([], [0]))
        return piles[bisect_left(values, least)]

    @cached_property
    def _ladders(self) -> dict[str, tuple[list[int], list[int]]]:
        """For each number, its values in order, and the piles from each value up."""
        ladders = {}
        for name, by_value in self.numbers.items():
            values = sorted(by_value)
            ladders[name] = values, list(accumulate([by_value[value] for value in values[::-1]], or_, initial=0))[::-1]
        return ladders

    def named(self, name: Name) -> int:
        """The piles of a name in a card's own facts: a tag, or else a printed name, or else nothing."""
        if isinstance(name, str):
            if SELECTOR.match(name):
                return reduce(or_, map(self.named, parse_selector(name, "facts")))
            printed = self.printed_names.get(fold(name))
            return self.tagged(name) or (printed.piles if printed else 0)
        if isinstance(name, Cards):
            return fitting(name.fits, sum(self.of_pile), self._meeting)
        return self.sources(name.colour) if isinstance(name, Sources) else name.mask

    def _meeting(self, test: AtLeast) -> int:
        if test.measure == "number":
            return self.with_at_least(fold(str(test.names[0])), test.count)
        return reduce(or_, map(self.named, test.names))

    def sources(self, colour: str) -> int:
        return self._sources.get(colour, 0)

    @cached_property
    def _sources(self) -> dict[str, int]:
        piles: dict[str, int] = defaultdict(int)
        for pile, facts in self.of_pile.items():
            for colour in facts.produces:
                piles[colour] |= pile
        return piles


def fitting(tree: Tree, everything: int, meeting: Callable[[AtLeast], int]) -> int:
    """The piles that `cards(...)` picks, from those that meet each of its tests."""
    if isinstance(tree, Not):
        return everything & ~fitting(tree.part, everything, meeting)
    if isinstance(tree, And | Or):
        return reduce(
            and_ if isinstance(tree, And) else or_, [fitting(part, everything, meeting) for part in tree.parts]
        )
    assert isinstance(tree, AtLeast)
    return meeting(tree)


def index_of(cards: Mapping[int, Facts]) -> DeckFacts:
    """To find names among any cards, each under a bit of its own."""
    return DeckFacts({}, cards, (), frozenset(), has_catalogue=False)


def gather_facts(spec: DeckSpec, found: Found | None) -> DeckFacts:
    aliases = {fold(alias): fold(card) for alias, card in spec.get("aliases", {}).items()}
    own = {aliases.get(fold(name), fold(name)): facts for name, facts in spec.get("facts", {}).items()}
    shuffled = spec.get("cards", {})
    cards, unknown = {}, []
    for name in dict.fromkeys([*shuffled, *(name for zone in spec.get("zones", {}).values() for name in zone)]):
        given, printed = own.get(fold(name)), found.cards.get(name) if found else None
        if given is None and printed is None:
            unknown.append(name)
        else:
            cards[name] = merged_facts(name, given or {}, printed)
    of_pile = {1 << pile: cards[name] for pile, name in enumerate(shuffled) if name in cards}
    return DeckFacts(cards, of_pile, tuple(unknown), found.tags if found else frozenset(), found is not None)
