"""The catalogue as a request sees it. Each request reads which edition is served, so new cards are seen at once."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from sqlalchemy import Engine

from service import limits
from service.catalogue.card import Card
from service.catalogue.identify import identify, stored_cards
from service.catalogue.keys import FORMAT_KEY, name_key
from service.catalogue.magic import READ_TAGS, read_for_deck
from service.catalogue.yugioh_roles import ROLE_TAGS, with_role
from service.decks.facts import Found, Printed
from service.decks.games import find_game
from service.decks.printings import split_printing
from service.decks.spec import DeckSpec
from service.messages import Refusal, listing, quoted
from service.names import close_names, fold
from service.store.cards import Edition, KeyRow, digest, served, statuses

_KEYS_WEIGHED = 400
_SUGGESTIONS = 5
_REMEMBERED_CARDS, _LONGEST_REMEMBERED = 10_000, 8_000  # the second is a deck's characters


class _RecentDecks:
    """What this worker has lately found. Every reply that shows a deck needs it, to check the deck's legality."""

    def __init__(self) -> None:
        self.found: dict[str, Found | None] = {}  # by the catalogue's digest and the deck, so none is stale
        self.cards = 0

    def add(self, key: str, found: Found | None) -> None:
        if self.cards > _REMEMBERED_CARDS:
            self.found, self.cards = {}, 0
        self.found[key] = found
        self.cards += len(key) // 100 + (len(found.cards) if found else 0)


_RECENT = _RecentDecks()


class Cards:
    """Make one for each request. A `game` is any preset's id."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        # A batch, or a question that varies the deck, asks about the same cards again and again.
        self._cards: dict[tuple[str, str, tuple[str, ...]], Card | None] = {}  # by game, spelling and aliases
        self._tags: dict[str, frozenset[str] | None] = {}  # None for a game that has no cards
        self._digests: dict[str, str] = {}
        self._name_keys: dict[str, list[str]] = {}

    def games(self) -> list[str]:
        return [status.game for status in statuses(self._engine)]

    def version(self, game: str | None) -> str:
        if game and game not in self._digests:
            self._digests[game] = digest(self._engine, find_game(game).catalogue)
        return self._digests[game] if game else ""

    def find(self, deck: DeckSpec) -> Found | None:
        """A `Catalogue`."""
        if not ((game := deck.get("game")) and (version := self.version(game))):
            return None
        key = repr([version, *map(deck.get, ("game", "cards", "zones", "aliases", "facts"))])
        if (found := _RECENT.found.get(key)) is None:
            found = self._find(deck, find_game(game).catalogue)
            if len(key) <= _LONGEST_REMEMBERED:
                _RECENT.add(key, found)
        return found

    def _find(self, deck: DeckSpec, game: str) -> Found | None:
        aliases = defaultdict(list)
        for alias, spelling in deck.get("aliases", {}).items():
            aliases[fold(spelling)].append(alias)
        zones = [deck.get("cards", {}), *deck.get("zones", {}).values()]
        asked = {name: tuple(aliases.get(fold(name), ())) for zone in zones for name in zone}
        self._look_up(game, {name: ids for name, ids in asked.items() if (game, name, ids) not in self._cards})
        if (tags := self._tags[game]) is None:
            return None
        cards: Mapping[str, Card] = {
            name: card for name, ids in asked.items() if (card := self._cards[game, name, ids])
        }
        if game == "mtg":
            return Found(read_for_deck(cards, deck), tags | READ_TAGS)
        if game == "yugioh":
            cards, tags = {name: with_role(card) for name, card in cards.items()}, tags | ROLE_TAGS
        return Found({name: _printed(card) for name, card in cards.items()}, tags)

    def _look_up(self, game: str, asked: Mapping[str, tuple[str, ...]]) -> None:
        if asked or game not in self._tags:
            with served(self._engine, game) as edition:
                self._tags[game] = edition.tags if edition else None
                known = identify(edition, asked) if edition else {}
            self._cards |= {(game, name, ids): known.get(name) for name, ids in asked.items()}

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
            return list(dict.fromkeys(names))[: limits.COMPLETIONS] or self._close_names(edition, key)

    def similar(self, game: str, name: str) -> list[str]:
        """Names that a misspelt one may mean."""
        preset = find_game(game)
        key = name_key(split_printing(name)[0] if preset.printings else name)
        with served(self._engine, preset.catalogue) as edition:
            return self._close_names(edition, key) if edition else []

    def _close_names(self, edition: Edition, key: str) -> list[str]:
        if edition.game not in self._name_keys:
            self._name_keys[edition.game] = list(dict.fromkeys(edition.name_keys()))
        close = close_names(key, self._name_keys[edition.game], _SUGGESTIONS)
        return _names(edition, sorted(edition.keys(close), key=lambda row: (close.index(row.key), row.rank)))


def _printed(card: Card) -> Printed:
    return Printed(card.name, card.facts, card.simplified, card.text)


def _names(edition: Edition, rows: Iterable[KeyRow]) -> list[str]:
    numbers = list(dict.fromkeys(row.number for row in rows))
    names = {card.number: card.name for card in edition.cards(numbers)}
    return list(dict.fromkeys(names[number] for number in numbers))
