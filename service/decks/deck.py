"""A deck indexed for questions, and the cards that each name stands for in it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial, reduce
from operator import or_

from service import limits
from service.conditions.grammar import SELECTOR, parse_selector
from service.conditions.tree import AtLeast, Cards, Name, Piles, Sources, depth_of
from service.decks.deck_facts import DeckFacts, fitting, gather_facts
from service.decks.effects import Borrowed
from service.decks.facts import Found, tag_named
from service.decks.games import Game, find_game
from service.decks.piles import Named, index_names, index_zones, members, not_a_card
from service.decks.printings import split_printing
from service.decks.rules import NO_GAME, Rules, merge_rules
from service.decks.spec import DeckSpec
from service.messages import Refusal, plural, quoted
from service.names import did_you_mean, fold

# Gives None where no cards of the deck's game are loaded. It is called only when a question needs facts.
Catalogue = Callable[[DeckSpec], Found | None]

GAME_OF_A_LIST = "A pasted list gets its game from its cards once `deckodds cards update` has loaded their catalogue."
_NO_PILES = ("selector", "goal")
# Numbers that the catalogue gives, so that a deck in which no card has one is not taken for a typo.
_USUAL_NUMBERS = ("cost", "level", "hp")


@dataclass(frozen=True)
class Deck:
    spec: DeckSpec
    game: Game | None
    rules: Rules
    size: int
    pile_sizes: tuple[int, ...]  # see piles.py
    names: Mapping[str, Named]  # its own, by folded name
    filled_piles: int  # those with any cards
    zone_of: Mapping[str, str]  # by folded name
    catalogue: Catalogue | None = None
    borrowed: Borrowed | None = None

    def knowing(self, catalogue: Catalogue | None) -> "Deck":
        """A copy for one request. What it learns from the catalogue goes with it, and so is never stale."""
        return replace(self, catalogue=catalogue)

    @cached_property
    def facts(self) -> DeckFacts:
        return gather_facts(self.spec, self.catalogue(self.spec) if self.catalogue and self.game else None)

    @property
    def has_read_its_facts(self) -> bool:
        return "facts" in vars(self)

    @cached_property
    def selections(self) -> dict[str, int]:
        """The piles of the selector groups that were asked for so far."""
        return {}

    def look_up(self, name: str) -> Named | None:
        """The deck's own names win over printed names, and those over tags."""
        named = self.names.get(fold(name))
        if named is None:
            return by_facts(self, name)
        return named._replace(piles=selected(self, name, "groups")) if named.kind == "selector" else named

    def find(self, name: str, field: str) -> Named:
        """A name that must stand for cards."""
        named = self.look_up(name)
        if named is None:
            raise Refusal(self._unknown(name), field)
        if named.kind == "goal":
            raise Refusal(f"{quoted(name)} is a goal, which is met or not: it cannot be counted or held.", field)
        return named

    def piles_of(self, name: Name, field: str) -> int:
        named = self.names.get(fold(name)) if isinstance(name, str) else None
        return named.piles if named and named.kind not in _NO_PILES else selected(self, name, field)

    def piles_if_any(self, name: str) -> int:
        """0 for a name that the deck lacks, or a selector that it has no facts to select by."""
        try:
            named = self.look_up(name)
        except Refusal:
            return 0
        return named.piles if named else 0

    def leans_on_facts(self, name: Name) -> bool:
        named = self.names.get(fold(name)) if isinstance(name, str) else None
        return named is None or named.kind == "selector"

    def copies(self, piles: int) -> int:
        if piles.bit_count() == 1:
            return self.pile_sizes[piles.bit_length() - 1]
        return sum([self.pile_sizes[pile] for pile in members(piles)])

    def copies_of(self, name: str) -> int:
        return self.copies(self.piles_if_any(name))

    @cached_property
    def characters(self) -> int:
        """Roughly what it costs to build the deck again."""
        return len(ascii(self.spec))

    def _unknown(self, name: str) -> str:
        if zone := self.zone_of.get(fold(name)):
            return f"{quoted(name)} is in the zone {quoted(zone)}, which is never shuffled or drawn."
        spellings = [named.spelling for named in (*self.names.values(), *self.facts.printed_names.values())]
        hint = did_you_mean(name, [*spellings, *self.facts.tags])
        if self.game and not self.facts.has_catalogue:
            hint += " Add it to `cards` or `groups`; or, for tags such as `land`, load the game's card catalogue"
            hint += " with `deckodds cards update`."
        elif not self.game and self.spec.get("cards"):
            hint += (
                f" Add it to `cards` or `groups`; or, for tags such as `land`, give the deck a `game`. {GAME_OF_A_LIST}"
            )
        return f"The deck has no card or group {quoted(name)}.{hint or ' Add it to `cards` or `groups`.'}"


def open_deck(spec: DeckSpec, catalogue: Catalogue | None = None) -> Deck:
    """A deck that was checked when it was saved. It opens even if the catalogue has since lost one of its tags."""
    game_id = spec.get("game")
    game = None if game_id is None else find_game(game_id)
    rules = merge_rules(game.rules if game else NO_GAME, spec.get("rules", {}))
    _check_lengths(spec)
    names, pile_sizes = index_names(spec)
    zone_of, size = index_zones(spec.get("zones", {})), _size(spec, game)
    pile_sizes.append(size - sum(pile_sizes))
    filled = sum(1 << pile for pile, copies in enumerate(pile_sizes) if copies)
    return Deck(spec, game, rules, size, tuple(pile_sizes), names, filled, zone_of, catalogue)


def _check_lengths(spec: DeckSpec) -> None:
    for field, length, most in (
        ("cards", len(spec.get("cards", ())), limits.CARD_NAMES),
        ("groups", len(spec.get("groups", ())), limits.GROUPS),
        ("aliases", len(spec.get("aliases", ())), limits.ALIASES),
        ("goals", len(spec.get("goals", ())), limits.GOALS),
        ("zones", len(spec.get("zones", ())), limits.ZONES),
    ):
        if length > most:
            raise Refusal(f"`{field}` has {length:,} names; the limit is {most:,}. Remove some.", field)


def _size(spec: DeckSpec, game: Game | None) -> int:
    listed = sum(spec.get("cards", {}).values())
    numbered = sum(group for group in spec.get("groups", {}).values() if isinstance(group, int))
    size = spec.get("size")
    if size is None:
        size = max(game.size if game else 0, listed)
    if not size:
        raise Refusal("The deck has no size. Give `size`, a `game` or its `cards`.", "size")
    if size > limits.DECK_CARDS:
        raise Refusal(f"The deck has {size:,} cards; the limit is {limits.DECK_CARDS:,}.", "cards")
    if listed > size:
        raise Refusal(f"`cards` holds {listed:,} cards but `size` is {size:,}. Raise `size`, or leave it null.", "size")
    if listed + numbered > size:
        raise Refusal(
            f"The numbered groups hold {plural(numbered, 'card')}, but a deck of {size:,} has room for "
            f"{size - listed:,} beyond `cards`. A number means cards that are in nothing else: "
            "list the group's cards by name instead, or raise `size`.",
            "groups",
        )
    return size


def by_facts(deck: Deck, name: str) -> Named | None:
    """For a name that the deck does not define."""
    facts = deck.facts
    if SELECTOR.match(name):  # so that `group`, `vary` and `hand` can take one too
        return Named(name.strip(), "selector", selected(deck, name, "group"))
    if printed := facts.printed_names.get(fold(name)):
        return printed
    tag = tag_named(name, facts.tags) or (fold(name) not in deck.zone_of and tag_named(name, facts.game_tags))
    return Named(name.strip(), "tag", facts.tagged(name)) if tag else _by_another_name(deck, name)


def _by_another_name(deck: Deck, name: str) -> Named | None:
    """An id, a translation or a reskin of one of the deck's cards. Another printing of a Pokémon is another card."""
    if not (deck.catalogue and deck.game and deck.facts.has_catalogue) or (
        deck.game.printings and split_printing(name)[1]
    ):
        return None
    found = deck.catalogue({"game": deck.game.id, "cards": {name: 1}})
    return deck.facts.printed_names.get(fold(found.cards[name].name)) if found and name in found.cards else None


def how_to_get_facts(deck: Deck) -> str:
    if deck.game is None:
        return f"Give the deck `facts`, or a `game` whose card catalogue is loaded. {GAME_OF_A_LIST}"
    if deck.facts.has_catalogue:
        return "The catalogue knows none of its cards: check their names, or give the deck `facts`."
    return "No card catalogue is loaded for this game: run `deckodds cards update`, or give the deck `facts`."


def need_facts(deck: Deck, what: str, field: str) -> None:
    """Without any facts, `cards(not land)` would be the whole deck."""
    if not deck.facts.cards:
        raise Refusal(f"{what} needs facts about the cards, and this deck has none. {how_to_get_facts(deck)}", field)


def check_number(deck: Deck, name: str, field: str) -> str:
    numbers = deck.facts.numbers
    if fold(name) not in numbers and not (deck.facts.has_catalogue and fold(name) in _USUAL_NUMBERS):
        hint = did_you_mean(name, numbers) or " Add it to the cards' `facts`."
        raise Refusal(f"No card in the deck has the number {quoted(name)}.{hint}", field)
    return fold(name)


def selected(deck: Deck, name: Name, field: str, level: int = 0) -> int:
    """The piles of any name. `level` ends a cycle of selectors, or too long a chain."""
    if level > limits.LEVELS_IN_A_CONDITION:
        raise Refusal(f"`{field}` has groups in a cycle, or nested too deep. Break the chain.", field)
    match name:
        case Piles():
            return name.mask
        case Sources():
            need_facts(deck, quoted(name.text), field)
            return deck.facts.sources(name.colour)
        case Cards():
            need_facts(deck, quoted(name.text), field)
            # Each bracket inside takes frames of Python's stack, as a group does.
            inside = partial(_meeting, deck, field, level + 2 + depth_of(name.fits))
            return fitting(name.fits, (1 << len(deck.pile_sizes)) - 1, inside)
    named = deck.names.get(fold(name))
    if named is None and SELECTOR.match(name):
        return reduce(or_, [selected(deck, each, field, level + 2) for each in parse_selector(name, field)])
    if named is None or named.kind != "selector":
        return deck.find(name, field).piles
    if named.spelling not in deck.selections:
        deck.selections[named.spelling] = _group(deck, named.spelling, level + 2)
    return deck.selections[named.spelling]


def _group(deck: Deck, name: str, level: int) -> int:
    group, field = deck.spec["groups"][name], f"groups.{name}"
    assert not isinstance(group, int)
    piles = 0
    for member in parse_selector(group, field) if isinstance(group, str) else group:
        if (
            isinstance(member, str)
            and fold(member) not in deck.names
            and not SELECTOR.match(member)
            and not by_facts(deck, member)
        ):
            if fold(member) in deck.zone_of:  # it counts once a change brings it in
                continue
            raise not_a_card(deck.spec, member, field)
        piles |= selected(deck, member, field, level)
    return piles


def _meeting(deck: Deck, field: str, level: int, test: AtLeast) -> int:
    if test.measure == "number":
        return deck.facts.with_at_least(check_number(deck, str(test.names[0]), field), test.count)
    piles = 0
    for name in test.names:
        tag = tag_named(name, deck.facts.tags) if isinstance(name, str) else None
        piles |= deck.facts.tagged(str(name)) if tag else selected(deck, name, field, level)
    return piles
