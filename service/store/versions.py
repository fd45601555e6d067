"""A deck's history. Callers check that the deck is their own."""

from sqlalchemy import Connection, Engine, bindparam, delete, func, insert, or_, select

from service import limits
from service.store.database import first_row
from service.store.decks import SavedDeck
from service.store.errors import NotFound
from service.store.tables import versions

_FIELDS = ("version", "external_id", "visibility", "game", "updated_at", "document")
_OF_DECK = versions.c.deck_id == bindparam("deck")
_READ = select(*versions.c[_FIELDS]).where(_OF_DECK)
_ONE = _READ.where(versions.c.version == bindparam("number"))
_ADD = insert(versions)
_SIZES = (
    select(versions.c.version, func.sum(versions.c.size).over(order_by=versions.c.version.desc()).label("with_newer"))
    .where(_OF_DECK)
    .subquery()
)
_DROP_OLD = delete(versions).where(
    _OF_DECK,
    versions.c.version.in_(
        select(_SIZES.c.version).where(
            or_(_SIZES.c.version < bindparam("oldest"), _SIZES.c.with_newer > bindparam("most_bytes"))
        )
    ),
)


def keep(connection: Connection, replaced: SavedDeck, most: int) -> None:
    """Call in the transaction that replaces it. `most` counts the version that takes its place."""
    row = {name: getattr(replaced, name) for name in _FIELDS}
    connection.execute(_ADD, row | {"deck_id": replaced.id, "size": len(replaced.document.encode())})
    oldest = replaced.version + 2 - most
    connection.execute(_DROP_OLD, {"deck": replaced.id, "oldest": oldest, "most_bytes": limits.HISTORY_BYTES})


def find_version(engine: Engine, deck: SavedDeck, number: int) -> SavedDeck:
    if number == deck.version:
        return deck
    row = first_row(engine, _ONE, deck=deck.id, number=number) if 0 < number < deck.version else None
    if row is None:
        raise NotFound(
            f"That version is not kept. The newest is {deck.version}, and the deck's /versions lists the others."
        )
    return deck._replace(**row._asdict())


def list_versions(engine: Engine, deck: SavedDeck, newest: int, count: int) -> list[SavedDeck]:
    """Up to `count` versions, from number `newest` down."""
    found = [deck] if newest >= deck.version else []
    query = _READ.where(versions.c.version <= min(newest, deck.version - 1)).order_by(versions.c.version.desc())
    with engine.connect() as connection:
        rows = connection.execute(query.limit(count - len(found)), {"deck": deck.id})
        return found + [deck._replace(**row._asdict()) for row in rows]
