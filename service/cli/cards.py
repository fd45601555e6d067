"""Fill and inspect the card catalogue."""

import shutil
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import IO

from sqlalchemy import Engine

from service.catalogue.card import CatalogueError
from service.catalogue.download import Downloader, without_query
from service.catalogue.loading import load_cards
from service.catalogue.sources import SOURCES
from service.cli.common import Arguments, connected, say, where
from service.messages import listing, plural
from service.render.plain import printable
from service.settings import Settings
from service.store.cards import statuses

_PROGRESS_SECONDS = 2


class _Progress:
    """Whole lines, which suit a log as well as a terminal."""

    def __init__(self, game: str) -> None:
        self._game, self._last = game, time.monotonic()

    def always(self, message: str) -> None:
        self._last = time.monotonic()
        say(f"{self._game}: {printable(message)}")

    def __call__(self, message: str) -> None:
        if time.monotonic() - self._last >= _PROGRESS_SECONDS:
            self.always(message)


def update(arguments: Arguments, settings: Settings) -> None:
    """Download each game's cards, and replace the old ones in one step."""
    failed = []
    with connected(settings, create=True) as database, ExitStack() as stack:
        downloads: dict[str, IO[bytes]] = {}  # Pokémon and Pocket share one
        for game in dict.fromkeys(arguments.games or SOURCES):
            source, progress = SOURCES[game], _Progress(game)
            url = getattr(settings, source.setting)
            try:
                if source.setting not in downloads:
                    progress.always(f"downloading from {source.name}, at {without_query(url)}")
                    file = stack.enter_context(tempfile.TemporaryFile())
                    source.download(Downloader(settings.cards_timeout, progress, progress.always), url, file)
                    downloads[source.setting] = file
                _load(database, settings, game, downloads[source.setting], without_query(url), arguments.force)
            except CatalogueError as error:
                progress.always(str(error))
                failed.append(game)
    if failed:
        raise CatalogueError(f"could not update {listing(failed)}, whose cards are as they were")


def load(arguments: Arguments, settings: Settings) -> None:
    """Replace a game's cards with those of a file."""
    with ExitStack() as stack:
        file: IO[bytes] = sys.stdin.buffer if arguments.file == "-" else stack.enter_context(open(arguments.file, "rb"))
        if not file.seekable():  # some formats are read twice
            pipe, file = file, stack.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(pipe, file)
        database = stack.enter_context(connected(settings, create=True))
        name = "a pipe" if arguments.file == "-" else Path(arguments.file).name.encode(errors="replace").decode()
        try:
            _load(database, settings, arguments.game, file, name, arguments.force)
        except CatalogueError as error:
            raise CatalogueError(f"{printable(str(error))} The cards of {arguments.game} are as they were.") from None


def _load(database: Engine, settings: Settings, game: str, file: IO[bytes], source: str, force: bool) -> None:
    had = {status.game: status.card_count for status in statuses(database)}.get(game, 0)
    progress = _Progress(game)
    loaded = load_cards(database, game, file, source, progress, fewest=0 if force else (had + 1) // 2)
    if loaded.unreadable:
        progress.always(f"skipped {plural(loaded.unreadable, 'unreadable record')}. {loaded.first_fault}")
    progress.always(f"loaded {plural(loaded.cards, 'card')} into {where(settings)}")


def status(arguments: Arguments, settings: Settings) -> None:
    """List the games: id, cards, when they were loaded, and from where."""
    with connected(settings) as database:
        loaded = {status.game: status for status in statuses(database)}
    for game in dict.fromkeys([*SOURCES, *loaded]):
        if found := loaded.get(game):
            print(game, found.card_count, f"{found.loaded_at:%Y-%m-%dT%H:%M:%SZ}", printable(found.source), sep="\t")
        else:
            print(game, 0, "never", f"run `deckodds cards update {game}`", sep="\t")
