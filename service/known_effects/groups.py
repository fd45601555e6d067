"""The groups that known effects name, made into groups of one deck under names that the deck has free."""

import re
from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from service.conditions.grammar import parse_selector
from service.decks.deck import Deck
from service.known_effects.books import GroupRule
from service.known_effects.cards import DeckCard, own_group
from service.limits import GROUPS
from service.messages import Refusal
from service.names import fold

_ONE_TAG = re.compile(r"cards\((\w+)\)")
_LONGEST_NAME = 80


class DeckGroup(NamedTuple):
    names: list[str]  # what an effect says, to mean these cards
    piles: int
    definition: dict[str, str | list[str]]  # what must be added to the deck for that


class Groups:
    """A book's groups, and those that are worked out from the deck's cards."""

    def __init__(self, deck: Deck, cards: list[DeckCard], rules: Mapping[str, GroupRule]) -> None:
        self.deck, self.cards, self._rules = deck, cards, rules
        self._found: dict[str, DeckGroup | None] = {}
        self._taken: set[str] = set()

    def __getitem__(self, name: str) -> DeckGroup | None:
        """None if the deck's facts cannot tell."""
        if name not in self._found:
            rule = self._rules[name]
            if isinstance(rule, str):
                self._found[name] = self._selected(name, rule)
            else:
                self.define(name, sum(card.pile for card in self.cards if card.name in map(fold, rule)))
        return self._found[name]

    def define(self, name: str, piles: int) -> None:
        if len(self._found) > GROUPS:
            raise Refusal(f"The known effects of this deck need more than {GROUPS} groups. Use fewer cards.", "cards")
        cards = [card for card in self.cards if card.pile & piles]
        numbered = [card.spelling for card in cards if card.numbered]
        listed = [card.spelling for card in cards if not card.numbered]
        definition: dict[str, str | list[str]] = {}
        if listed or not numbered:
            definition[self._free_name(name, listed)] = listed
        self._found[name] = DeckGroup([*definition, *numbered], piles, definition)

    def called(self, words: str, piles: int) -> str:
        """A name for these cards. It is that of an earlier group only if that has the same ones."""
        for name in _numbered(" ".join(re.sub(r'[{}()"]', " ", words).split())[:_LONGEST_NAME].strip()):
            if name not in self._found and name not in self._rules:
                self.define(name, piles)
            if (group := self[name]) and group.piles == piles:
                break
        return name

    def _selected(self, name: str, rule: str) -> DeckGroup | None:
        try:
            (selector,) = parse_selector(rule, "groups")
            piles = self.deck.piles_of(selector, "groups")
        except Refusal:
            tag = _ONE_TAG.fullmatch(rule)
            own = own_group(self.deck, tag[1]) if tag else None
            return DeckGroup([own.spelling], own.piles, {}) if own else None
        name = self._free_name(name, rule)
        return DeckGroup([name], piles, {name: rule})

    def _free_name(self, name: str, definition: str | list[str]) -> str:
        """A name that hides none of the deck's, nor a tag. A group that was saved from here before keeps its name."""
        deck = self.deck

        def is_free(name: str) -> bool:
            if fold(name) in deck.names:
                return deck.spec.get("groups", {}).get(name) == definition
            return fold(name) not in self._taken and fold(name) not in deck.zone_of and deck.look_up(name) is None

        free = next(filter(is_free, _numbered(name)))
        self._taken.add(fold(free))
        return free


def _numbered(name: str) -> Iterator[str]:
    return (f"{name} {number}" if number > 1 else name for number in count(1))
