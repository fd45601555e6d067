"""Connections and transactions that behave the same on SQLite and PostgreSQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc

# What the driver raises when the database is down, full, or locked for too long.
AWAY = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)

_POSTGRES_TIMEOUTS = {"connect_timeout": 3, "tcp_user_timeout": 5000, "keepalives_idle": 5, "keepalives_interval": 2}


def open_database(url: URL) -> Engine:
    """Connects lazily. A read is one statement, so it runs outside any transaction."""
    common: dict[str, Any] = {"isolation_level": "AUTOCOMMIT", "hide_parameters": True, "pool_timeout": 5}
    if url.get_backend_name() == "postgresql":
        timeouts = {name: value for name, value in _POSTGRES_TIMEOUTS.items() if name not in url.query}
        # The ping lets the first request after an outage succeed.
        return create_engine(url, pool_size=4, max_overflow=4, pool_pre_ping=True, connect_args=timeouts, **common)
    engine = create_engine(url, pool_size=4, max_overflow=12, connect_args={"timeout": 15}, **common)

    @event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")

    return engine


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """A transaction that commits at the end of the block. Lock a row before changing what it says."""
    with engine.begin() as connection:
        # SQLite has no row locks, so a writer takes the one lock before it reads anything.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if engine.name == "sqlite" else "BEGIN")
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
