"""Connections and transactions that behave the same on SQLite and PostgreSQL."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from sqlalchemy import URL, Connection, Engine, Row, Select, exc

from service.store import sqlite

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
    return sqlite.open_sqlite(url, patient, **common)


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """A transaction that commits at the end of the block. Lock a row before changing what it says."""
    with writers_turn(engine), engine.begin() as connection:
        # SQLite has no row locks, so a writer takes the one lock before it reads anything.
        connection.exec_driver_sql(
            "BEGIN IMMEDIATE" if engine.name == "sqlite" else "BEGIN ISOLATION LEVEL READ COMMITTED"
        )
        yield connection


def writers_turn(engine: Engine) -> AbstractContextManager[None]:
    """What a writer holds around its transaction. Each database's module says why."""
    turn: Callable[[], AbstractContextManager[None]] = engine.get_execution_options().get("writers_turn", nullcontext)
    return turn()


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """Several reads that see the database at one moment."""
    with engine.begin() as connection:
        connection.exec_driver_sql("BEGIN" if engine.name == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        yield connection


def first_row(engine: Engine, query: Select[*tuple[Any, ...]], **values: object) -> Row[*tuple[Any, ...]] | None:
    with engine.connect() as connection:
        return connection.execute(query, values).first()


def reason(error: Exception) -> str:
    """The driver's own first line, without SQL."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
