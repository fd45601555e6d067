"""All data as JSON lines, in a form that either database can take back."""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, DateTime, Engine, Table, insert, select
from sqlalchemy.exc import DataError, IntegrityError

from service.store.database import reason, snapshot, writing
from service.store.errors import StoreError
from service.store.tables import api_keys, decks, users

# Raise the version when a table changes, and teach `restore` to read the older ones.
HEADER = {"format": "deckodds-export", "version": 1}
_TABLES = {table.name: table for table in (users, api_keys, decks)}


def export(engine: Engine) -> Iterator[str]:
    """A header, a line for each row, and a last line of counts that shows the file to be whole."""
    yield json.dumps(HEADER) + "\n"
    counts = dict.fromkeys(_TABLES, 0)
    with snapshot(engine) as connection:
        for name, table in _TABLES.items():
            for row in _rows(connection, table):
                counts[name] += 1
                yield json.dumps({"table": name, "row": row}, default=datetime.isoformat) + "\n"
    yield json.dumps({"end": counts}) + "\n"


def _rows(connection: Connection, table: Table) -> Iterator[dict[str, Any]]:
    page = select(table).order_by(table.c.id).limit(200)
    after = ""
    while rows := connection.execute(page.where(table.c.id > after)).all():
        yield from (row._asdict() for row in rows)
        after = rows[-1].id


def restore(engine: Engine, lines: Iterable[bytes]) -> dict[str, int]:
    """Load an export into an empty database: all of it, or nothing."""
    records = _records(lines)
    if next(records, (0, None))[1] != HEADER:
        raise StoreError("This is not a deckodds export, or it comes from a newer release.")
    counts = dict.fromkeys(_TABLES, 0)
    end = None
    with writing(engine) as connection:
        if connection.execute(select(users.c.id).limit(1)).first():
            raise StoreError("The database already has users. Restore into a new, empty one.")
        for number, record in records:
            try:
                end = record.get("end")
                if end is None:
                    table = _TABLES[record["table"]]
                    connection.execute(insert(table), _read_row(table, record["row"]))
                    counts[table.name] += 1
            except (AttributeError, KeyError, TypeError, ValueError, DataError, IntegrityError) as error:
                raise StoreError(f"Line {number} is damaged ({reason(error)}). Nothing was restored.") from None
        if end != counts:
            raise StoreError("The export is cut short. Nothing was restored.")
    return counts


def _records(lines: Iterable[bytes]) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                yield number, json.loads(line)
            except ValueError:
                raise StoreError(f"Line {number} is not JSON. Nothing was restored.") from None


def _read_row(table: Table, row: dict[str, Any]) -> dict[str, Any]:
    return {
        column.name: datetime.fromisoformat(row[column.name]) if isinstance(column.type, DateTime) else row[column.name]
        for column in table.columns
    }
