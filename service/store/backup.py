"""All data as JSON lines, in a form that either database can take back."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import groupby, islice
from typing import Any

from sqlalchemy import Column, Connection, DateTime, Engine, Table, insert, select, tuple_
from sqlalchemy.exc import StatementError

from service.store.database import AWAY, reason, snapshot, writing
from service.store.errors import StoreError
from service.store.tables import api_keys, decks, links, receipts, users, versions

# Raise the version when a table changes, and teach `restore` to read the older ones.
HEADER = {"format": "deckodds-export", "version": 3}
_READABLE = {json.dumps(HEADER | {"version": version}).encode(): version for version in (1, 2, 3)}
# Laid over the rows of versions 1 and 2, as migration 0004 does. They have no history, and 1 has no links or receipts.
_BEFORE_HISTORY: dict[str, dict[str, Any]] = {"decks": {"version": 1}, "links": {"changed_names": "{}"}}
_TABLES = {table.name: table for table in (users, api_keys, decks, versions, links, receipts)}
_ROWS_AT_ONCE = 200


def export(engine: Engine) -> Iterator[str]:
    """A header, a line for each row, and a last line whose checksum shows the file to be whole."""
    checksum = hashlib.sha256()
    for record in _all_records(engine):
        line = json.dumps(record, default=datetime.isoformat) + "\n"
        checksum.update(line.encode())
        yield line
    yield json.dumps({"sha256": checksum.hexdigest()}) + "\n"


def _all_records(engine: Engine) -> Iterator[dict[str, Any]]:
    yield HEADER
    with snapshot(engine) as connection:
        for name, table in _TABLES.items():
            yield from ({"table": name, "row": row} for row in _rows(connection, table))


def _rows(connection: Connection, table: Table) -> Iterator[dict[str, Any]]:
    key = table.primary_key.columns
    page = select(table).order_by(*key).limit(_ROWS_AT_ONCE)
    rows = connection.execute(page).all()
    while rows:
        yield from (row._asdict() for row in rows)
        last = tuple(getattr(rows[-1], column.name) for column in key)
        rows = connection.execute(page.where(tuple_(*key) > last)).all()


def restore(engine: Engine, lines: Iterable[bytes]) -> dict[str, int]:
    """Load an export into an empty database: all of it, or nothing."""
    counts = Counter({"users": 0, "api_keys": 0, "decks": 0})
    with writing(engine) as connection:
        if connection.execute(select(users.c.id).limit(1)).first():
            raise StoreError("The database already has users. Restore into a new, empty one.")
        for table, pairs in groupby(_read_rows(lines), key=lambda pair: pair[0]):
            while rows := [row for _, row in islice(pairs, _ROWS_AT_ONCE)]:
                _insert(connection, table, rows)
                counts[table.name] += len(rows)
    return counts


def _insert(connection: Connection, table: Table, rows: list[dict[str, Any]]) -> None:
    try:
        connection.execute(insert(table), rows)
    except AWAY:
        raise
    except (StatementError, OverflowError, UnicodeError) as error:
        raise StoreError(f"A row of {table.name} is damaged ({reason(error)}). Nothing was restored.") from None


def _read_rows(lines: Iterable[bytes]) -> Iterator[tuple[Table, dict[str, Any]]]:
    # Line ends are put back as they were written, so a trip through Windows does no harm.
    numbered = ((number, line.strip() + b"\n") for number, line in enumerate(lines, 1) if line.strip())
    _, header = next(numbered, (0, b""))
    if header.rstrip() not in _READABLE:
        raise StoreError("This is not a deckodds export, or it comes from a newer release.")
    checksum = hashlib.sha256(header)
    upgrades = _BEFORE_HISTORY if _READABLE[header.rstrip()] < 3 else {}
    for number, line in numbered:
        try:
            record = json.loads(line)
            if "sha256" in record:
                if record["sha256"] != checksum.hexdigest() or next(numbered, None):
                    raise StoreError("The export does not match its checksum, so it is damaged. Nothing was restored.")
                return
            table = _TABLES[record["table"]]
            row = _read_row(table, record["row"] | upgrades.get(table.name, {}))
        except (KeyError, TypeError, ValueError, RecursionError):
            raise StoreError(f"Line {number:,} of the export is damaged or cut short. Nothing was restored.") from None
        checksum.update(line)
        yield table, row
    raise StoreError("The export is cut short. Nothing was restored.")


def _read_row(table: Table, row: dict[str, Any]) -> dict[str, Any]:
    return {column.name: _read_value(column, row[column.name]) for column in table.columns}


def _read_value(column: Column[Any], value: Any) -> Any:
    return datetime.fromisoformat(value) if isinstance(column.type, DateTime) and value is not None else value
