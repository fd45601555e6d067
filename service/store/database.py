"""Connections and transactions that behave the same on SQLite and PostgreSQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, exc

# What the driver raises when the database is down, full, or locked for too long.
AWAY = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)


def open_database(url: URL, patient: bool = False) -> Engine:
    """Connects lazily. A read is one statement, so it runs outside any transaction.

    A request must not wait long. A migration or a restore is `patient`, and may.
    """
    common: dict[str, Any] = {"isolation_level": "AUTOCOMMIT", "hide_parameters": True, "pool_timeout": 5}
    if url.get_backend_name() == "postgresql":
        from service.store.postgres import open_postgres

        return open_postgres(url, patient, **common)
    # mode=rw: a file that has gone missing is an outage, not a cue to start an empty one.
    file = f"{Path(url.database or '').absolute().as_uri()}?mode=rw"

    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(file, uri=True, timeout=600 if patient else 15, check_same_thread=False)
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")
        return connection

    return create_engine(url, creator=connect, pool_size=4, max_overflow=12, **common)


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """A transaction that commits at the end of the block. Lock a row before changing what it says."""
    with engine.begin() as connection:
        # SQLite has no row locks, so a writer takes the one lock before it reads anything.
        connection.exec_driver_sql(
            "BEGIN IMMEDIATE" if engine.name == "sqlite" else "BEGIN ISOLATION LEVEL READ COMMITTED"
        )
        yield connection


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """Several reads that see the database at one moment."""
    with engine.begin() as connection:
        connection.exec_driver_sql("BEGIN" if engine.name == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        yield connection


def reason(error: Exception) -> str:
    """The driver's own first line, without SQL."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
