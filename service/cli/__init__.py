"""The `deckodds` command: its arguments here, and what it does in the modules beside."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib.metadata import version
from typing import TypeAlias

from sqlalchemy.exc import DBAPIError

from service.catalogue.card import CatalogueError
from service.catalogue.sources import SOURCES
from service.cli import accounts, cards, data, serving
from service.cli.common import Arguments, say
from service.decks.games import find_game
from service.engine.compiled import COMPILED
from service.limits import NAME_LENGTH
from service.messages import Refusal
from service.settings import SettingError, Settings, read_settings, unknown_settings
from service.store.database import reason
from service.store.errors import StoreError

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
Run = Callable[[Arguments, Settings], None]


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    try:
        for warning in unknown_settings(os.environ):
            say(warning)
        arguments.run(arguments, read_settings(os.environ))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # as after `deckodds list-users | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (SettingError, StoreError, CatalogueError, OSError) as error:
        sys.exit(f"deckodds: {error}")
    except DBAPIError as error:
        sys.exit(f"deckodds: cannot use the database at DECKODDS_DATABASE_URL: {reason(error)}")


def _between(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"must be a number from {least} to {most}")
        return int(text)

    return read


def _name(text: str) -> str:
    if not text.strip() or len(text) > NAME_LENGTH or not text.isprintable():
        raise argparse.ArgumentTypeError(f"must be 1 to {NAME_LENGTH} printable characters")
    return text


def _game(text: str) -> str:
    try:
        return find_game(text).catalogue
    except Refusal as refusal:
        raise argparse.ArgumentTypeError(refusal.message) from None


def _game_with_a_source(text: str) -> str:
    if (game := _game(text)) not in SOURCES:
        hint = f"Only {', '.join(SOURCES)} do. `deckodds cards load {game} FILE` reads a file of your own."
        raise argparse.ArgumentTypeError(f"{game} has no source to download from. {hint}")
    return game


def _command(commands: Commands, name: str, run: Run, *needs: str) -> argparse.ArgumentParser:
    added = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
    added.set_defaults(run=run)
    for need in needs:
        added.add_argument(need, help="- for a pipe" if need == "file" else None)
    return added


def _version() -> str:
    kernel = "compiled" if COMPILED else "not compiled"
    return f"deckodds {version('deckodds')} (search kernel {kernel})"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("deckodds", description="Exact draw odds for trading-card decks.")
    parser.add_argument("--version", action="version", version=_version())
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    command = partial(_command, commands)

    serve = command("serve", serving.serve)
    serve.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    serve.add_argument("--port", type=_between(1, 65535), default=8000, help="default: %(default)s")
    workers = max(2, min(4, os.cpu_count() or 2))
    serve.add_argument("--workers", type=_between(1, 256), default=workers, help="default: %(default)s")
    _add_card_commands(commands.add_parser("cards", help=cards.__doc__, description=cards.__doc__))
    command("migrate", data.run_migrations)
    command("add-user", accounts.add_user).add_argument("name", type=_name)
    command("list-users", accounts.list_users)
    command("delete-user", accounts.delete_user, "user_id")
    issue_key = command("issue-key", accounts.issue_key, "user_id")
    issue_key.add_argument("--name", type=_name, help="a reminder of where it is used")
    command("list-keys", accounts.list_keys, "user_id")
    command("revoke-key", accounts.revoke_key, "user_id", "key_id")
    command("export", data.export, "file")
    command("restore", data.restore, "file")
    command("openapi", serving.openapi)
    return parser


def _add_card_commands(parser: argparse.ArgumentParser) -> None:
    command = partial(_command, parser.add_subparsers(required=True, metavar="COMMAND"))
    update = command("update", cards.update)
    about = f"default: all of {', '.join(SOURCES)}"
    update.add_argument("games", nargs="*", type=_game_with_a_source, metavar="GAME", help=about)
    load = command("load", cards.load)
    load.add_argument("game", type=_game, help="any preset's id")
    load.add_argument("file", help="the source's format or JSON lines of facts, gzipped or not; - for a pipe")
    for replacing in (update, load):
        replacing.add_argument("--force", action="store_true", help="even if that halves a game's cards")
    command("status", cards.status)
