"""The catalogue as a request sees it. Nothing is kept between requests, so new cards are seen at once."""

import difflib
from collections.abc import Iterable, Mapping

from sqlalchemy import Engine

from service import limits
from service.catalogue.card import Card
from service.catalogue.identify import identify, stored_cards
from service.catalogue.keys import FORMAT_KEY, name_key
from service.catalogue.lands import settle_lands
from service.decks.facts import Found, Printed
from service.decks.games import find_game
from service.decks.printings import split_printing
from service.decks.spec import DeckSpec
from service.messages import Refusal, listing, quoted
from service.names import fold
from service.store.cards import Edition, KeyRow, digest, served, statuses

_KEYS_WEIGHED = 400
_LONGEST_WEIGHED = 60  # difflib is quadratic

_Known = tuple[Mapping[str, Card], frozenset[str]] | None


class Cards:
    """Make one for each request. A `game` is any preset's id."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._known: dict[object, _Known] = {}  # a batch, or a question that varies the deck, asks again and again

    def games(self) -> list[str]:
        return [status.game for status in statuses(self._engine)]

    def version(self, game: str | None) -> str:
        return digest(self._engine, find_game(game).catalogue) if game else ""

    def find(self, deck: DeckSpec) -> Found | None:
        """A `Catalogue`."""
        if not (game_id := deck.get("game")):
            return None
        game, aliases = find_game(game_id).catalogue, deck.get("aliases", {})
        zones = [deck.get("cards", {}), *deck.get("zones", {}).values()]
        spellings = tuple(dict.fromkeys(name for zone in zones for name in zone))
        asked = (game, spellings, tuple(aliases.items()))
        if asked not in self._known:
            with served(self._engine, game) as edition:
                self._known[asked] = (identify(edition, spellings, aliases), edition.tags) if edition else None
        if (known := self._known[asked]) is None:
            return None
        cards, tags = known
        if game == "mtg":
            cards = settle_lands(cards, deck)
        return Found({name: _printed(card) for name, card in cards.items()}, tags)

    def legal_lands(self, format_name: str) -> list[Printed]:
        """Magic's lands that a format allows, by name. They are as stored: only `find` fits a land to a deck."""
        with served(self._engine, "mtg") as edition:
            if edition and (rows := edition.keys([FORMAT_KEY + fold(format_name)])):
                lands = {card.name: card for card in stored_cards(edition, [row.number for row in rows]).values()}
                return [_printed(lands[name]) for name in sorted(lands)]
            formats = [key.removeprefix(FORMAT_KEY) for key in edition.distinct_keys(FORMAT_KEY)] if edition else []
        if not formats:
            raise Refusal(
                "`format` needs a card catalogue that says where Magic's lands are legal, and none is loaded. "
                "Update it with `deckodds cards update mtg`, or name the lands in `vary`.",
                "format",
            )
        raise Refusal(f"There is no format {quoted(format_name)}. Choose {listing(formats, 'or')}.", "format")

    def complete(self, game: str, start: str) -> list[str] | None:
        """Names that begin so, then names that hold it, or else names like it. None if the game has no cards."""
        key = name_key(start)
        with served(self._engine, find_game(game).catalogue) as edition:
            if edition is None:
                return None
            names = _names(edition, sorted(edition.keys_starting(key, _KEYS_WEIGHED), key=lambda row: row.rank))
            if len(names) < limits.COMPLETIONS:
                names += _names(edition, edition.keys_containing(key, _KEYS_WEIGHED))
            return list(dict.fromkeys(names))[: limits.COMPLETIONS] or _close_names(edition, key)

    def similar(self, game: str, name: str) -> list[str]:
        """Names that a misspelt one may mean."""
        preset = find_game(game)
        with served(self._engine, preset.catalogue) as edition:
            return (
                _close_names(edition, name_key(split_printing(name)[0] if preset.printings else name))
                if edition
                else []
            )


def _printed(card: Card) -> Printed:
    return Printed(card.name, card.facts, card.simplified, card.text)


def _close_names(edition: Edition, key: str) -> list[str]:
    rows = {row.key: row for row in edition.keys_near(key[:_LONGEST_WEIGHED], _KEYS_WEIGHED)}
    return _names(edition, [rows[close] for close in difflib.get_close_matches(key[:_LONGEST_WEIGHED], rows, 5, 0.7)])


def _names(edition: Edition, rows: Iterable[KeyRow]) -> list[str]:
    numbers = list(dict.fromkeys(row.number for row in rows))
    names = {card.number: card.name for card in edition.cards(numbers)}
    return list(dict.fromkeys(names[number] for number in numbers))
