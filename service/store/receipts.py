"""The replies to requests that had an Idempotency-Key, kept so that a retry gets the same one."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from service.limits import RECEIPT_HOURS, RECEIPTS_WITHOUT_A_DECK
from service.store.tables import now, receipts
from service.store.users import Space

_SWEPT_AT_ONCE = 100


class Receipt(NamedTuple):
    id: str
    request_digest: str
    headers: str
    body: str


def _oldest_valid() -> datetime:
    return now() - timedelta(hours=RECEIPT_HOURS)


def find(connection: Connection, receipt_id: str) -> Receipt | None:
    query = select(*receipts.c[Receipt._fields]).filter_by(id=receipt_id)
    row = connection.execute(query.where(receipts.c.created_at > _oldest_valid())).first()
    return None if row is None else Receipt(*row)


def keep(connection: Connection, space: Space, deck_id: str | None, receipt: Receipt) -> None:
    """Call last in a transaction: it also deletes other users' expired receipts, and must not wait after that."""
    connection.execute(delete(receipts).filter_by(id=receipt.id))
    row = {**receipt._asdict(), **space._asdict(), "deck_id": deck_id, "created_at": now()}
    connection.execute(insert(receipts), row)
    if deck_id is None:
        trim_deckless(connection, space.user_id)
    expired = select(receipts.c.id).where(receipts.c.created_at <= _oldest_valid()).limit(_SWEPT_AT_ONCE)
    connection.execute(delete(receipts).where(receipts.c.id.in_(expired.with_for_update(skip_locked=True))))


def trim_deckless(connection: Connection, user_id: str) -> None:
    """No quota bounds the receipts of links, keys and deleted decks, so only the newest are kept."""
    deckless = select(receipts.c.id).filter_by(deck_id=None, user_id=user_id).order_by(receipts.c.created_at.desc())
    connection.execute(delete(receipts).where(receipts.c.id.in_(deckless.offset(RECEIPTS_WITHOUT_A_DECK))))


def erase(connection: Connection, space: Space) -> None:
    connection.execute(delete(receipts).filter_by(**space._asdict()))
