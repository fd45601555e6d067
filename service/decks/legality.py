"""Warnings about a deck that its game would not allow. Odds are still given for it.

A warning is given only when the deck is surely illegal, so that each is worth reading.
"""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from itertools import chain
from typing import Any

from service.decks.basic_lands import basic_land
from service.decks.deck import Deck
from service.decks.games import Game
from service.decks.identity import name_in_the_rules, printed_cards
from service.decks.missing_names import missing_name_warnings
from service.messages import Note, listing, note, quoted
from service.names import fold


@dataclass(frozen=True)
class SizeChange:
    card: str
    least: int
    most: int | None = None
    zone: str | None = None

    def allows(self, size: int) -> bool:
        return self.least <= size <= (self.most or size)


@dataclass(frozen=True)
class Exceptions:
    """One table of legality.toml."""

    unlimited: Sequence[str] = ()
    copies: Mapping[str, int] = field(default_factory=dict)
    tags: Mapping[str, int] = field(default_factory=dict)
    sizes: Sequence[SizeChange] = ()


def _read(row: dict[str, Any]) -> Exceptions:
    sizes = [SizeChange(**change) for change in row.pop("sizes", ())]
    return Exceptions(**row, sizes=sizes)


_ROWS = tomllib.loads(files(__package__).joinpath("legality.toml").read_text(encoding="utf-8"))
EXCEPTIONS = {catalogue: _read(row) for catalogue, row in _ROWS.items()}
_NONE = Exceptions()


def deck_warnings(deck: Deck) -> list[Note]:
    warnings = size_warnings(deck, deck.game) + _copies(deck, deck.game) if deck.game else []
    if missing := missing_opener(deck):
        warnings.append(note("must_open_missing", missing))
    return warnings + missing_name_warnings(deck)


def missing_opener(deck: Deck) -> str | None:
    """What to add, if the deck has no card that `must_open` demands."""
    wanted = deck.rules.must_open
    if not wanted or any(map(deck.copies_of, wanted)):
        return None
    return (
        f"An opening hand must hold {listing([quoted(name) for name in wanted], 'or')}, but the deck has no "
        f"such card. Add a group {quoted(wanted[0])} that lists or counts them before asking about turns."
    )


def _matches(pattern: str, names: Iterable[str]) -> bool:
    return any(re.fullmatch(pattern, fold(name)) for name in names)


def size_warnings(deck: Deck, game: Game) -> list[Note]:
    changes = EXCEPTIONS.get(game.catalogue, _NONE).sizes
    holds = [(change, _holds(deck, change)) for change in changes]
    usual = SizeChange("", game.min_size, game.max_size)
    rule = next((change for change, held in holds if held), usual)
    # In Oathbreaker and Brawl, the commanders count towards the 60.
    commanders = sum(_zone(deck, "commander").values()) if rule.most is None else 0
    if rule.allows(deck.size + commanders) or any(held is None and change.allows(deck.size) for change, held in holds):
        return []
    if rule.most is None:
        legal = f"at least {rule.least}"
    else:
        legal = str(rule.least) if rule.least == rule.most else f"{rule.least} to {rule.most}"
    which = "deck" if rule is usual else f"deck with this {rule.zone or 'list'}"
    return [note("illegal_size", f"A {game.name} {which} shuffles {legal} cards; this one has {deck.size:,}.")]


def _zone(deck: Deck, name: str) -> Mapping[str, int]:
    return next((cards for zone, cards in deck.spec.get("zones", {}).items() if fold(zone) == name), {})


def _holds(deck: Deck, change: SizeChange) -> bool | None:
    """None if the card may be among those that the deck leaves unnamed."""
    cards = _zone(deck, change.zone) if change.zone else deck.spec.get("cards", {})
    if _matches(change.card, (name for name, copies in cards.items() if copies)):
        return True
    return False if sum(cards.values()) >= (1 if change.zone else deck.size) else None


def _copies(deck: Deck, game: Game) -> list[Note]:
    if game.max_copies is None:
        return []
    exceptions = EXCEPTIONS.get(game.catalogue, _NONE)
    cards, over = deck.spec.get("cards", {}), []
    for name, listed in _by_name(deck, game, cards):
        copies = sum(cards[spelling] for spelling in listed)
        if copies > min([game.max_copies, *exceptions.copies.values()]):
            limit = _limit(deck, game, name, listed)
            if limit is not None and copies > limit:
                own = f" (its own limit is {limit})" if limit != game.max_copies else ""
                over.append(f"{copies} of {quoted(name)}{own}")
    if not over:
        return []
    shown = over if len(over) <= 10 else [*over[:9], f"too many of {len(over) - 9} more"]
    message = f"{game.name} allows {game.max_copies} of a card; the deck has {listing(shown)}."
    return [note("too_many_copies", message)]


def most_copies(deck: Deck) -> dict[str, int]:
    """For each of `cards` that has a limit: what its other printings and its copies in zones leave of that."""
    game, cards, most = deck.game, deck.spec.get("cards", {}), dict[str, int]()
    if game is None or game.max_copies is None:
        return {}
    by_tag = EXCEPTIONS.get(game.catalogue, _NONE).tags
    zones = [copies for zone, copies in deck.spec.get("zones", {}).items() if fold(zone) != "maybeboard"]
    for name, listed in _by_name(deck, game, dict.fromkeys(chain(cards, *zones))):
        if (limit := _limit(deck, game, name, listed)) is not None:
            tags = {
                tag for each in listed if by_tag and each in deck.facts.cards for tag in deck.facts.cards[each].tags
            }
            limit = min([limit, *(by_tag[tag] for tag in tags & by_tag.keys())])
            room = limit - sum(zone.get(spelling, 0) for zone in (cards, *zones) for spelling in listed)
            most |= {spelling: cards[spelling] + max(0, room) for spelling in listed if spelling in cards}
    return most


def _limit(deck: Deck, game: Game, name: str, listed: Sequence[str]) -> int | None:
    exceptions = EXCEPTIONS.get(game.catalogue, _NONE)
    names = [name, *listed, *(alias for alias, card in deck.spec.get("aliases", {}).items() if card in listed)]
    if _is_basic(deck, game, names) or any(_matches(pattern, names) for pattern in exceptions.unlimited):
        return None
    return next((limit for pattern, limit in exceptions.copies.items() if _matches(pattern, names)), game.max_copies)


def _by_name(deck: Deck, game: Game, spellings: Iterable[str]) -> Iterable[tuple[str, list[str]]]:
    """Each name that the limit applies to, with the ids, printings and spellings that the deck lists it by."""
    named: dict[object, tuple[str, list[str]]] = {}
    printed = printed_cards(deck.spec, deck.catalogue)
    for spelling in spellings:
        name, key = name_in_the_rules(spelling, game, printed)
        named.setdefault(key, (name, []))[1].append(spelling)
    return named.values()


def _is_basic(deck: Deck, game: Game, names: Sequence[str]) -> bool:
    if game.catalogue == "mtg" and any(map(basic_land, names)):
        return True
    tags = {tag for name in names if name in deck.facts.cards for tag in deck.facts.cards[name].tags}
    return {"basic", "land"} <= tags or "basic energy" in tags
