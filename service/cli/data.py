"""The commands for the database as a whole."""

import sys

from service.cli.common import Arguments, connected, say, where
from service.settings import Settings
from service.store import backup
from service.store.backup_files import read_export, write_export
from service.store.migrate import migrate


def run_migrations(arguments: Arguments, settings: Settings) -> None:
    """Bring the database up to date."""
    migrate(settings.database_url)
    say(f"{where(settings)} is up to date")


def export(arguments: Arguments, settings: Settings) -> None:
    """Write all users, key digests, decks and their history to a file; compressed if its name ends in .gz."""
    with connected(settings) as database:
        if arguments.file == "-":
            sys.stdout.writelines(backup.export(database))
            sys.stdout.flush()
        else:
            write_export(arguments.file, backup.export(database))
    say(f"exported {where(settings)}")


def restore(arguments: Arguments, settings: Settings) -> None:
    """Load an export, compressed or not, into an empty database: SQLite or PostgreSQL."""
    source = sys.stdin.fileno() if arguments.file == "-" else arguments.file
    with open(source, "rb") as file, connected(settings, create=True) as database:
        counts = backup.restore(database, read_export(file))
    say("restored " + ", ".join(f"{table}: {rows:,}" for table, rows in counts.items()))
