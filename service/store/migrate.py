"""Brings a database up to date. Safe when several processes start at once."""

import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection
from sqlalchemy.exc import OperationalError

from service.store.database import open_database, writers_turn
from service.store.errors import StoreError

_POSTGRES_LOCK = int.from_bytes(b"deckodds")
_EMPTY = "The database is empty. Check DECKODDS_DATABASE_URL, or run `deckodds migrate` to set it up."
_OLDER = (
    "The database is from an older deckodds, and was left as it is. "
    "Use that release, or export with it and then run `deckodds migrate`."
)


def alembic_config() -> Config:
    # A wheel carries the migrations inside this package; a checkout has them at its top.
    packaged = Path(__file__).parent / "migrations"
    folder = packaged if packaged.is_dir() else Path(__file__).parents[2] / "migrations"
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def migrate(url: URL, upgrade: bool = True) -> None:
    """All pending migrations in one transaction, so a failure leaves the database as it was.

    Without `upgrade`, only an empty database is changed: an older release may still be running on any other.
    """
    is_sqlite = url.get_backend_name() == "sqlite"
    if is_sqlite:
        file = Path(url.database or "")
        file.parent.mkdir(parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
    engine = open_database(url, patient=True)
    try:
        with writers_turn(engine), engine.begin() as connection:
            (_lock_sqlite if is_sqlite else _lock_postgres)(connection)
            if not _is_current(connection):
                if not upgrade and _revision(connection):
                    raise StoreError(_OLDER)
                config = alembic_config()
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
    finally:
        engine.dispose()


def check_current(url: URL) -> None:
    """For commands that must not create or upgrade a database just because they were pointed at it."""
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").exists():
        raise StoreError(f"There is no database at {url.database}. Set DECKODDS_DATABASE_URL.")
    engine = open_database(url)
    try:
        with engine.connect() as connection:
            if not _is_current(connection):
                raise StoreError(_OLDER if _revision(connection) else _EMPTY)
    finally:
        engine.dispose()


def _revision(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def _is_current(connection: Connection) -> bool:
    newest_first = [script.revision for script in ScriptDirectory.from_config(alembic_config()).walk_revisions()]
    found = _revision(connection)
    if found not in (None, *newest_first):
        raise StoreError(f"The database has format {found}, from a newer deckodds or another program. Run that one.")
    return found == newest_first[0]


def _lock_sqlite(connection: Connection) -> None:
    # Switching to WAL does not wait for other connections as writes do, so wait here.
    for tries_left in reversed(range(100)):
        try:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            break
        except OperationalError as error:
            if "locked" not in str(error) or not tries_left:
                raise
            time.sleep(0.1)
    # A batch alter drops and copies its table, which would cascade.
    connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
    connection.exec_driver_sql("BEGIN IMMEDIATE")


def _lock_postgres(connection: Connection) -> None:
    if (encoding := connection.exec_driver_sql("SHOW server_encoding").scalar()) != "UTF8":
        raise StoreError(f"The database's encoding is {encoding}. Create it with ENCODING 'UTF8' TEMPLATE template0.")
    connection.exec_driver_sql("BEGIN ISOLATION LEVEL READ COMMITTED")
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_POSTGRES_LOCK})")
