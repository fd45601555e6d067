"""Loading Magic's cards into SQLite, writing meanwhile, and looking cards up. BENCH_CARDS may name a real file."""

import gzip
import json
import os
import random
import subprocess
import tempfile
import time
from pathlib import Path

from sqlalchemy import make_url

from benchmarks.measure import duration, median_seconds, peak_memory, print_table, times
from service.catalogue.lookup import Cards
from service.store.database import open_database
from service.store.users import create_user
from tests.servers import DECKODDS, environment

CARDS = 35_000
LAND = "This land enters tapped unless you control a Plains.\n{T}: Add {W} or {U}."


def _make_up(file):
    """Each record is as large as Scryfall's, most of which is addresses and prices."""
    rng = random.Random(1)
    words = ["".join(rng.choices("aeioulnrstdgmk", k=rng.randint(3, 9))) for _ in range(3_000)]
    padding = {f"uri_{number}": "https://cards.example/" + "x" * 50 for number in range(55)}
    with gzip.open(file, "wt", compresslevel=1) as lines:
        for number in range(CARDS):
            card = {"layout": "normal", "name": " ".join(rng.sample(words, 3)).title(), **padding}
            card |= {"id": rng.randbytes(18).hex(), "oracle_id": rng.randbytes(18).hex()}
            card |= {
                "type_line": "Creature — Bird",
                "mana_cost": "{1}{U}",
                "oracle_text": " ".join(rng.sample(words, 30)),
            }
            print(json.dumps(card if number % 25 else card | {"type_line": "Land", "oracle_text": LAND}), file=lines)


def _names(file):
    with gzip.open(file) as lines:
        return [json.loads(line)["name"] for line in lines]


def _load(file, url):
    return subprocess.Popen([DECKODDS, "cards", "load", "mtg", file], env=environment(url), stderr=subprocess.DEVNULL)


def _peak_until_it_ends(process):
    """In bytes. The child's `ru_maxrss` would include this process's own peak."""
    peak = 0
    while process.poll() is None:
        peak = peak_memory(process.pid) or peak
        time.sleep(0.02)
    assert process.returncode == 0
    return peak


def _write(engine):
    time.sleep(0.02)
    start = time.perf_counter()
    create_user(engine, "bench")
    return time.perf_counter() - start


def run():
    with tempfile.TemporaryDirectory() as folder:
        url, file = f"sqlite:///{folder}/bench.sqlite3", os.environ.get("BENCH_CARDS") or Path(folder, "cards.jsonl.gz")
        if not os.environ.get("BENCH_CARDS"):
            _make_up(file)
        start = time.perf_counter()
        peak = _peak_until_it_ends(_load(file, url))
        loading = time.perf_counter() - start
        start = time.perf_counter()
        names = _names(file)
        parsing = time.perf_counter() - start

        engine = open_database(make_url(url))
        idle = max(_write(engine) for _ in range(100))
        again, waits = _load(file, url), []
        while again.poll() is None:
            waits.append(_write(engine))
        assert again.returncode == 0

        rng = random.Random(2)
        decks = [{"game": "mtg", "cards": dict.fromkeys(rng.sample(names, 100), 1)} for _ in range(10)]
        some = rng.sample(names, 10)
        rows = [
            [f"Load {len(names):,} cards", f"{loading:.1f} s, {times(loading / parsing)} parsing the file alone"],
            ["Its peak memory", f"{peak / 1e6:.0f} MB"],
            [
                f"Slowest of {len(waits)} writes during a second load",
                f"{duration(max(waits))}; {duration(idle)} when idle",
            ],
            ["Facts of 100 cards", duration(median_seconds(lambda deck: Cards(engine).find(deck), decks, rounds=1))],
            ["Complete a name", duration(median_seconds(lambda name: Cards(engine).complete("mtg", name[:6]), some))],
            ["Mend a slip", duration(median_seconds(lambda name: Cards(engine).similar("mtg", name[1:]), some))],
            ["Version, for an ETag", duration(median_seconds(lambda game: Cards(engine).version(game), ["mtg"] * 100))],
        ]
    print_table(["Job", "Cost"], rows)
