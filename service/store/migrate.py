"""Brings a database up to date. Safe when several processes start at once."""

import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection
from sqlalchemy.exc import OperationalError

from service.store.database import open_database
from service.store.errors import StoreError

_POSTGRES_LOCK = int.from_bytes(b"deckodds")


def alembic_config() -> Config:
    # A wheel carries the migrations inside this package; a checkout has them at its top.
    packaged = Path(__file__).parent / "migrations"
    folder = packaged if packaged.is_dir() else Path(__file__).parents[2] / "migrations"
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def migrate(url: URL) -> None:
    is_sqlite = url.get_backend_name() == "sqlite"
    if is_sqlite:
        file = Path(url.database or "")
        file.parent.mkdir(parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
    engine = open_database(url)
    try:
        with engine.begin() as connection:
            (_lock_sqlite if is_sqlite else _lock_postgres)(connection)
            config = alembic_config()
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except CommandError as error:
        raise StoreError(f"The database was written by a newer deckodds; run that release. ({error})") from None
    finally:
        engine.dispose()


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
    connection.exec_driver_sql("BEGIN")
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_POSTGRES_LOCK})")
