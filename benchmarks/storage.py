"""Over HTTP on SQLite: one user with 1,000 and with 100,000 decks, and decks with 1 and with 100 versions."""

import itertools
import random
import tempfile
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from statistics import median

from sqlalchemy import insert, make_url, select

from benchmarks.measure import Client, duration, print_table, seconds_each, times
from service.store import versions
from service.store.database import open_database, writing
from service.store.decks import SavedDeck
from service.store.tables import decks, new_id
from tests.servers import serving

DECK = {"name": "bench", "game": "mtg", "cards": {f"Card {number}": 4 for number in range(15)}}


@contextmanager
def _stocked(count):
    """A client of a server that holds `count` decks, and the paths to time."""
    with tempfile.TemporaryDirectory() as folder, serving(url := f"sqlite:///{folder}/bench.sqlite3", 1) as server:
        key = server.sign_up()
        server.call("POST", "/v1/decks", DECK, key)
        with writing(open_database(make_url(url))) as connection:
            first = connection.execute(select(decks)).one()._asdict()
            rows = [
                first
                | {"id": new_id(), "external_id": str(n), "created_at": first["created_at"] - timedelta(seconds=n)}
                for n in range(1, count)
            ]
            connection.execute(insert(decks), rows)
        sample = random.Random(1).sample(rows, 100)
        middle = server.call("GET", "/v1/decks?limit=1", key=key).body["next_cursor"].split("-")
        middle[0] = f"{int(middle[0], 16) - count // 2 * 1_000_000:x}"
        yield (
            server,
            key,
            {
                "Read a deck": [f"/v1/decks/{row['id']}" for row in sample],
                "Find by `external_id`": [f"/v1/decks?external_id={row['external_id']}" for row in sample],
                "First page of 50": ["/v1/decks"] * 20,
                "Middle page of 50": [f"/v1/decks?cursor={'-'.join(middle)}"] * 20,
                "Filter by a `game` with no decks": ["/v1/decks?game=bss"] * 100,
                "Search by `q` with no match": ["/v1/decks?q=nothing"] * 5,
            },
        )


@contextmanager
def _with_history(kept):
    """A server that keeps so many versions, and the paths of its 200 decks, each of which has that many."""
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/bench.sqlite3"
        with serving(url, 1, max_versions=kept) as server:
            key = server.sign_up()
            paths = [server.call("POST", "/v1/decks", DECK, key).headers["Location"] for _ in range(200)]
            with writing(open_database(make_url(url))) as connection:
                rows = connection.execute(select(*decks.c[SavedDeck._fields])).all()
                for number, row in itertools.product(range(1, kept), rows):
                    versions.keep(connection, SavedDeck(*row)._replace(version=number), kept)
                connection.execute(decks.update().values(version=kept))
            yield server, key, paths


def _history():
    names = (f"edit {number}" for number in itertools.count())
    jobs = {
        "Read a deck": lambda ask, path: ask("GET", path),
        "Ask `at-least`": lambda ask, path: ask("GET", f"{path}/odds/at-least?group=Card+1"),
        "Replace a deck": lambda ask, path: ask("PUT", path, DECK | {"name": next(names)}),
        "List its versions, up to 50": lambda ask, path: ask("GET", f"{path}/versions"),
    }

    def seconds(job, server, key, paths):
        def ask(method, path, body=None):
            assert server.call(method, path, body, key).status == 200

        return seconds_each(lambda path: job(ask, path), paths)[0]

    rows = []
    with _with_history(1) as short, _with_history(100) as long:
        for name, job in jobs.items():
            one, full = map(median, zip(*([seconds(job, *short), seconds(job, *long)] for _ in range(5)), strict=True))
            rows.append([name, duration(one), duration(full), times(full / one)])
    print_table(["Job", "1 version", "100 versions", "Growth"], rows)


def run():
    _many_decks()
    print()
    _history()


def _many_decks():
    rows = []
    with ExitStack() as stack:
        stocks = [stack.enter_context(_stocked(count)) for count in (1_000, 100_000)]
        for job in stocks[0][2]:
            rounds = [
                [seconds_each(Client(server, key).call, paths[job])[0] for server, key, paths in stocks]
                for _ in range(5)
            ]
            few, many = map(median, zip(*rounds, strict=True))
            rows.append([job, duration(few), duration(many), times(many / few)])
    print_table(["Job", "1,000 decks", "100,000 decks", "Growth"], rows)
