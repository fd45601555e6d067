"""From a card file to the database: all of it, or nothing."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import IO

from sqlalchemy import Engine

from service import limits
from service.catalogue.card import STORED, UNREADABLE, Card, CatalogueError
from service.catalogue.download import Progress
from service.catalogue.files import records
from service.catalogue.keys import FORMAT_KEY, id_key, name_key
from service.catalogue.sources import SOURCES, Reader, own_format
from service.messages import plural
from service.names import UNSTORABLE
from service.store.card_editions import new_edition
from service.store.cards import ID_RANK, CardRow, KeyRow

_CARDS_AT_ONCE = 500
_MINOR_RANK = 3  # added to the ranks 0 (the name), 1 (the first other name) and 2 (the rest)


@dataclass
class Loaded:
    cards: int = 0
    unreadable: int = 0
    first_fault: str = ""


def load_cards(engine: Engine, game: str, file: IO[bytes], source: str, progress: Progress, fewest: int = 0) -> Loaded:
    loaded, rows = Loaded(), _Rows()
    cards = _cards(file, _reader(game, file), loaded)
    with new_edition(engine, game) as edition:
        while batch := list(islice(cards, _CARDS_AT_ONCE)):
            edition.add(*rows.of(batch))
            progress(f"read {loaded.cards:,} cards")
        _check_whole(loaded, game, fewest)
        edition.serve(loaded.cards, rows.tags, rows.digest.hexdigest()[:16], source)
    return loaded


def _reader(game: str, file: IO[bytes]) -> Reader:
    source = SOURCES.get(game)
    if source and any(isinstance(record, dict) and source.mark in record for record in islice(records(file), 10)):
        return source.reader(file)
    return own_format.read


def _cards(file: IO[bytes], read: Reader, loaded: Loaded) -> Iterator[Card]:
    for number, record in enumerate(records(file), 1):
        if number > limits.CATALOGUE_CARDS:
            raise CatalogueError(f"The file has more than {limits.CATALOGUE_CARDS:,} cards, which is the limit.")
        try:
            if card := read(record):
                _check(card)
        except CatalogueError as error:
            raise CatalogueError(f"Record {number:,} is not a card in a format of this game. {error}") from None
        except UNREADABLE as error:
            fault = f"lacks `{error.args[0]}`" if isinstance(error, KeyError) else "has a field that cannot be used"
            if read is own_format.read:
                raise CatalogueError(f"Record {number:,} {fault}.") from None
            loaded.unreadable += 1
            loaded.first_fault = loaded.first_fault or f"Record {number:,} {fault}."
            continue
        if card:
            loaded.cards += 1
            yield card


def _check(card: Card) -> None:
    for text in (card.name, *card.ids, *card.other_names, *card.formats, *card.facts.get("tags", ())):
        if not text.strip() or len(text) > limits.NAME_LENGTH or UNSTORABLE.search(text):
            raise ValueError(text)
    if not isinstance(card.text, str) or not isinstance(card.facts.get("mana_cost", ""), str):
        raise TypeError(card.name)
    labels = len(card.other_names) + len(card.formats) + len(card.facts.get("tags", ()))
    if len(card.text) > limits.CARD_TEXT_LENGTH or labels > limits.CARD_LABELS or len(card.ids) > limits.CATALOGUE_IDS:
        raise ValueError(card.name)  # a batch of such cards would fill the memory


def _check_whole(loaded: Loaded, game: str, fewest: int) -> None:
    if loaded.unreadable > limits.UNREADABLE_SHARE * loaded.cards:
        total = loaded.cards + loaded.unreadable
        raise CatalogueError(f"{loaded.unreadable:,} of {total:,} records cannot be read. {loaded.first_fault}")
    if not loaded.cards:
        raise CatalogueError(f"The file has no cards of {game}.")
    if loaded.cards < fewest:
        raise CatalogueError(
            f"It has {plural(loaded.cards, 'card')}, under half as many as before. Add --force to replace them all."
        )


class _Rows:
    """Turns cards into rows. Printings that say the same share one, so a common name is quick to look up."""

    def __init__(self) -> None:
        self.tags: set[str] = set()
        self.digest = hashlib.sha256()
        self._numbers: dict[bytes, int] = {}
        self._keys: set[tuple[str, int]] = set()

    def of(self, cards: list[Card]) -> tuple[list[CardRow], list[KeyRow]]:
        card_rows, key_rows = [], []
        for card in cards:
            stored = {field: getattr(card, field) for field in STORED}
            document = json.dumps({name: value for name, value in stored.items() if value}, separators=(",", ":"))
            content = hashlib.blake2b(f"{card.name}\n{card.minor}{document}".encode(), digest_size=16).digest()
            if content not in self._numbers:
                self._numbers[content] = len(self._numbers)
                card_rows.append(CardRow(self._numbers[content], card.name, document))
            number = self._numbers[content]
            for key, rank in _keys(card):
                if (key, number) not in self._keys:
                    self._keys.add((key, number))
                    key_rows.append(KeyRow(key, number, rank))
                    self.digest.update(content + f"{rank} {key}\n".encode())
            self.tags.update(card.facts.get("tags", ()))
        if len(self.tags) > limits.CATALOGUE_TAGS:
            raise CatalogueError(f"The cards have more than the limit of {limits.CATALOGUE_TAGS:,} different tags.")
        return card_rows, key_rows


def _keys(card: Card) -> Iterator[tuple[str, int]]:
    for at, name in enumerate((card.name, *card.other_names)):
        yield name_key(name), min(at, 2) + _MINOR_RANK * card.minor
    yield from ((id_key(card_id), ID_RANK) for card_id in card.ids)
    yield from ((FORMAT_KEY + name, ID_RANK) for name in card.formats)
