"""Finds which card each of a deck's names means."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any

from service import limits
from service.catalogue.card import STORED, Card
from service.catalogue.keys import id_key, name_key
from service.decks.basic_lands import basic_land
from service.decks.games import GAMES
from service.decks.printings import split_printing
from service.names import fold
from service.store.cards import Edition

# Yu-Gi-Oh! simulators number a card's alternate art next to its password, and the source lists none of those.
_ART_DISTANCE = 10
_PASSWORD = re.compile("[0-9]{5,8}")

# Names that differ only in case or punctuation can be different cards: Charizard ex and Charizard-EX.
_CLOSEST_FIRST: tuple[Callable[[str], str], ...] = (str.strip, lambda name: name.replace("-", " "), fold)


def identify(edition: Edition, asked: Mapping[str, Collection[str]]) -> dict[str, Card]:
    """The cards that are known. `asked` has each spelling with its aliases, which count only as ids."""
    names, ids = {}, {}
    for spelling, aliases in asked.items():
        name, printing = split_printing(spelling) if GAMES[edition.game].printings else (spelling, "")
        names[spelling] = (edition.game == "mtg" and basic_land(name)) or name
        ids[spelling] = [id_key(text) for text in (spelling, printing, *aliases) if text]
    keys = {spelling: name_key(name) for spelling, name in names.items()}
    cards = _cards_by_key(edition, {*keys.values(), *(key for some in ids.values() for key in some)})
    known = {}
    for spelling, name in names.items():
        by_name = _best(cards[keys[spelling]], name)
        by_id = [card for key in ids[spelling] for _, card in cards[key]]
        # An id picks among the cards of a name, but never overrules the name.
        agreeing = [card for card in by_id if any(card is named for _, named in cards[keys[spelling]])]
        if card := _as_one(agreeing or by_name or by_id):
            known[spelling] = card
    if edition.game == "yugioh":
        known |= _alternate_arts(edition, (spelling for spelling in asked if spelling not in known))
    return known


def stored_cards(edition: Edition, numbers: Collection[int]) -> dict[int, Card]:
    """Release 1.1 stored more of a card: what is now read from its text."""
    documents = {row: json.loads(row.document) for row in edition.cards(numbers)}
    return {
        row.number: Card(row.name, **{key: kept[key] for key in STORED if key in kept})
        for row, kept in documents.items()
    }


def _cards_by_key(edition: Edition, keys: Collection[str]) -> defaultdict[str, list[tuple[int, Card]]]:
    rows = edition.keys(keys)
    cards = stored_cards(edition, {row.number for row in rows})
    found = defaultdict(list)
    for key, number, rank in rows:
        found[key].append((rank, cards[number]))
    return found


def _best(ranked: list[tuple[int, Card]], name: str) -> list[Card]:
    best = min((rank for rank, _ in ranked), default=0)
    cards = [card for rank, card in ranked if rank == best]
    for form in _CLOSEST_FIRST:
        if closest := [card for card in cards if form(card.name) == form(name)]:
            return closest
    return cards


def _as_one(printings: list[Card]) -> Card | None:
    """Printings of one name give the tags that most have, and the newest one's numbers or else those that all share."""
    if len({name_key(card.name) for card in printings}) != 1:
        return None
    first = printings[0]
    if all(card.facts == first.facts for card in printings):
        return first
    tags = Counter(tag for card in printings for tag in card.facts.get("tags", ()))
    facts: Any = _agreed([card.facts for card in printings])
    facts["tags"] = [tag for tag, count in tags.items() if 2 * count > len(printings)]
    if newest := next((card for card in printings if card.is_newest), None):
        facts["numbers"] = newest.facts.get("numbers", {})
        remark = "its printings differ, so it has the numbers of the newest; add a set and number to choose another"
        return replace(newest, facts=facts, simplified=remark)
    facts["numbers"] = _agreed([card.facts.get("numbers", {}) for card in printings])
    return replace(first, facts=facts, text="", simplified="its printings differ, so it has only the facts they share")


def _agreed(several: list[Mapping[str, Any]]) -> dict[str, Any]:
    return {name: value for name, value in several[0].items() if all(other.get(name) == value for other in several)}


def _alternate_arts(edition: Edition, unknown: Iterable[str]) -> dict[str, Card]:
    near = {
        password: [id_key(str(int(password) + step)) for step in range(-_ART_DISTANCE, _ART_DISTANCE + 1)]
        for password in islice(filter(_PASSWORD.fullmatch, unknown), limits.ALTERNATE_ARTS)
    }
    cards = _cards_by_key(edition, {key for keys in near.values() for key in keys})
    guesses = {password: _as_one([card for key in keys for _, card in cards[key]]) for password, keys in near.items()}
    remark = "taken for an alternate art, since its id is next to that card's"
    return {password: replace(card, simplified=remark) for password, card in guesses.items() if card}
