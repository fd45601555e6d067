"""The card catalogue's tables, and reading them. A change to a table needs a new file in migrations/versions."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    DateTime,
    Engine,
    Integer,
    Select,
    String,
    Table,
    Text,
    bindparam,
    func,
    select,
)

from service.store.database import first_row, snapshot
from service.store.tables import metadata

catalogues = Table(
    "catalogues",
    metadata,
    Column("game", String(64), primary_key=True),
    Column("newest_edition", Integer, nullable=False),  # the only one that may still be written
    # The edition that is served, and what it holds. All are NULL until a first load ends.
    Column("edition", Integer),
    Column("digest", String(64)),
    Column("card_count", Integer),
    Column("tags", Text),
    Column("source", Text),
    Column("loaded_at", DateTime),
)

cards = Table(
    "cards",
    metadata,
    Column("game", String(64), primary_key=True),
    Column("edition", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("document", Text, nullable=False),
)

card_keys = Table(
    "card_keys",
    metadata,
    Column("game", String(64), primary_key=True),
    Column("edition", Integer, primary_key=True),
    # In byte order, as SQLite's text is, so that the keys with one prefix are a range of the index.
    Column("key", Text().with_variant(Text(collation="C"), "postgresql"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("rank", Integer, nullable=False),  # of the cards that share a key, the lowest is meant
    sqlite_with_rowid=False,
)
ID_RANK = -1  # of a key that is no name, such as an id, and so is never suggested


class CardRow(NamedTuple):
    number: int
    name: str
    document: str


class KeyRow(NamedTuple):
    key: str
    number: int
    rank: int


class Status(NamedTuple):
    game: str
    card_count: int
    loaded_at: datetime
    source: str


def _of_edition(table: Table) -> ColumnElement[bool]:
    return (table.c.game == bindparam("game")) & (table.c.edition == bindparam("edition"))


_IS_LOADED = catalogues.c.edition.is_not(None)
_DIGEST = select(catalogues.c.digest).where(catalogues.c.game == bindparam("game"))
_SERVED = select(catalogues.c.edition, catalogues.c.tags).where(catalogues.c.game == bindparam("game"), _IS_LOADED)
# Keys and cards are never joined: PostgreSQL has no statistics of a new edition yet, and would plan a join badly.
_KEYS = select(*card_keys.c[KeyRow._fields]).where(_of_edition(card_keys))
_THESE_KEYS = _KEYS.where(card_keys.c.key.in_(bindparam("these")))
_THESE_CARDS = select(*cards.c[CardRow._fields]).where(_of_edition(cards), cards.c.number.in_(bindparam("these")))
_VALUES_AT_ONCE = 1_000
_LAST_CHARACTER = "\U0010ffff"


def _starting(start: str) -> ColumnElement[bool]:
    return (card_keys.c.key >= start) & (card_keys.c.key < start + _LAST_CHARACTER)


def statuses(engine: Engine) -> list[Status]:
    with engine.connect() as connection:
        rows = connection.execute(select(*catalogues.c[Status._fields]).where(_IS_LOADED))
        return sorted(Status(*row) for row in rows)


def digest(engine: Engine, game: str) -> str:
    """Changes with the game's cards. Empty when there are none."""
    row = first_row(engine, _DIGEST, game=game)
    return (row and row[0]) or ""


@dataclass(frozen=True)
class Edition:
    """A game's cards as they were at one moment."""

    connection: Connection
    game: str
    number: int
    tags: frozenset[str]

    def keys(self, keys: Collection[str]) -> list[KeyRow]:
        return [KeyRow(*row) for row in self._each(_THESE_KEYS, list(keys))]

    def cards(self, numbers: Collection[int]) -> list[CardRow]:
        return [CardRow(*row) for row in self._each(_THESE_CARDS, list(numbers))]

    def keys_starting(self, start: str, most: int) -> list[KeyRow]:
        return self._search(_starting(start), most)

    def distinct_keys(self, start: str) -> list[str]:
        """Those with this start, ids included, in order."""
        query = select(card_keys.c.key).distinct().where(_of_edition(card_keys), _starting(start)).order_by("key")
        return list(self.connection.scalars(query, {"game": self.game, "edition": self.number}))

    def keys_containing(self, part: str, most: int) -> list[KeyRow]:
        return self._search(card_keys.c.key.contains(part, autoescape=True), most)

    def name_keys(self) -> list[str]:
        """All of them, for finding those near a misspelt name."""
        joined = func.aggregate_strings(card_keys.c.key, "\n")  # one row is far quicker to fetch than many
        query = select(joined).where(_of_edition(card_keys), card_keys.c.rank != ID_RANK)
        return (self.connection.scalar(query, {"game": self.game, "edition": self.number}) or "").split("\n")

    def _search(self, test: ColumnElement[bool], most: int) -> list[KeyRow]:
        names = _KEYS.where(test, card_keys.c.rank != ID_RANK).order_by(card_keys.c.key).limit(most)
        return [KeyRow(*row) for row in self.connection.execute(names, {"game": self.game, "edition": self.number})]

    def _each(self, query: Select[*tuple[Any, ...]], values: list[Any]) -> Iterator[Any]:
        for at in range(0, len(values), _VALUES_AT_ONCE):
            these = values[at : at + _VALUES_AT_ONCE]
            yield from self.connection.execute(query, {"game": self.game, "edition": self.number, "these": these}).all()


@contextmanager
def served(engine: Engine, game: str) -> Iterator[Edition | None]:
    with snapshot(engine) as connection:
        row = connection.execute(_SERVED, {"game": game}).first()
        yield Edition(connection, game, row.edition, frozenset(json.loads(row.tags))) if row else None
