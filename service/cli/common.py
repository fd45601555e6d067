"""What the commands share."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Engine

from service.settings import Settings
from service.store.database import open_database
from service.store.migrate import check_current, migrate

Arguments = argparse.Namespace


def say(message: str) -> None:
    print(f"deckodds: {message}", file=sys.stderr, flush=True)


@contextmanager
def connected(settings: Settings, create: bool = False) -> Iterator[Engine]:
    """`create` sets up a missing or empty database. Neither way upgrades an older one."""
    if create:
        migrate(settings.database_url, upgrade=False)
    else:
        check_current(settings.database_url)
    engine = open_database(settings.database_url, patient=True)
    try:
        yield engine
    finally:
        engine.dispose()


def where(settings: Settings) -> str:
    url = settings.database_url
    return url.database or "" if url.drivername == "sqlite" else url.set(query={}).render_as_string()
