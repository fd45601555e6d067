"""One worker's peak resident memory (Linux), as it meets load and then the heaviest requests we know."""

import random
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from pathlib import Path

from benchmarks.measure import peak_memory, print_table
from benchmarks.serving import requests_a_second, saved_combo, scratch_server
from tests.engine.play.real_sized import ENGINE_DECK, ENGINE_FIELDS, LAND


def _tangle(seed, groups, alternatives):
    rng, names = random.Random(seed), [f"g{number}" for number in range(groups)]
    when = " or ".join(" and ".join(rng.sample(names, 3)) for _ in range(alternatives))
    return {"deck": {"size": 1000, "groups": dict.fromkeys(names, 3)}, "when": when, "draws": 60}


def _ring(game, groups):
    when = " or ".join(f"g{n} and g{(n + 1) % groups}" for n in range(groups))
    deck = {"game": game, "size": 120, "groups": {f"g{n}": 4 for n in range(groups)}}
    return {"deck": deck, "when": when, "turn": 3, "mulligan": "optimal"}


_LAND_DROPS = " and ".join(f"a >= {turn} by {turn}" for turn in range(1, 16))
_HUGE_HAND = {"game": "lorcana", "size": 10_000, "rules": {"hand": 100}, "groups": {"a": 400, "b": 300}}
_MOST = [f"most(g{n})" for n in range(12)]
_MAKES = [*"WUBRG", *map("".join, combinations("WUBRG", 2))]
_FIVE_COLOURS = {
    "game": "mtg-commander",
    "cards": dict.fromkeys(_MAKES, 2),
    "facts": {colours: {"tags": ["land"], "produces": colours} for colours in _MAKES},
}
_SEEK = {"use": "arrival", "finds": [{"only": ["land"]}] * 2, "land_drops": 1}
_SPELLS = {
    f"s{n}": {"mana_cost": f"{{{n % 7}}}{{{'WUBRG'[n % 5]}}}", "abilities": [_SEEK] * (n < 9)} for n in range(35)
}
_RAMP = _FIVE_COLOURS | {
    "game": "mtg-limited",
    "cards": _FIVE_COLOURS["cards"] | dict.fromkeys(_SPELLS, 1),
    "facts": {name: facts | {"bounces": "G" in name} for name, facts in _FIVE_COLOURS["facts"].items()} | _SPELLS,
}
_CASTABLE = 'castable("{W}{U}{B}{R}{G}")'
_CANTRIPS = {  # from this hand, the search fills its memo before it gives up
    "game": "mtg",
    "cards": {"lands": 18, "Brainstorm": 4, "Ponder": 4, "Note": 4},
    "effects": {
        "lands": LAND,
        "Brainstorm": {"cost": 1, "steps": [{"draw": 3}, {"put_back": 2, "to": "top"}]},
        "Ponder": {"cost": 1, "steps": [{"look": 3, "rest": ["top"]}, {"shuffle": "may"}, {"draw": 1}]},
        "Note": {"cost": 1, "steps": [{"mill": 2}, {"draw": 1}]},
    },
}
_FEW_LANDS = {"lands": 1, "Brainstorm": 2, "Ponder": 1, "Note": 1, "other": 2}
HEAVY = [
    ("/v1/odds/combo", _tangle(1, 200, 150)),
    ("/v1/odds/combo", _ring("mtg", 10)),
    ("/v1/odds/combo", _ring("lorcana", 10)),
    ("/v1/odds/combo", _ring("one-piece", 18)),
    ("/v1/odds/combo", {"deck": {"game": "mtg", "size": 200, "groups": {"a": 80}}, "when": _LAND_DROPS}),
    ("/v1/odds/combo", _ring("mtg", 14)),
    ("/v1/odds/combo", _ring("mtg", 12) | {"mulligan": "fixed", "keep": "g0 or g5", "prefer": _MOST, "method": "auto"}),
    ("/v1/odds/turns", {"deck": _FIVE_COLOURS, "when": _CASTABLE, "mulligan": "optimal"}),
    ("/v1/odds/turns", {"deck": _FIVE_COLOURS, "when": f"{_CASTABLE} and {_CASTABLE} by 6", "method": "auto"}),
    ("/v1/odds/report", {"deck": _FIVE_COLOURS, "goals": {f"g{n}": f"{_CASTABLE} by {5 + n % 9}" for n in range(50)}}),
    ("/v1/odds/combo", {"deck": _HUGE_HAND, "when": "a = 10 and b", "mulligan": "optimal"}),
    (
        "/v1/odds/at-least",
        {"deck": {"size": 10_000, "groups": {"a": 5000}}, "group": "a", "count": 2500, "draws": 5000},
    ),
    ("/v1/odds/combo", {"deck": ENGINE_DECK, **ENGINE_FIELDS}),
    ("/v1/odds/combo", {"deck": _CANTRIPS, "when": "lands >= 3", "turn": 3, "hand": _FEW_LANDS, "play": "optimal"}),
    ("/v1/odds/guide", {"deck": _ring("mtg", 9)["deck"], "when": _ring("mtg", 9)["when"], "top": 500}),
    ("/v1/odds/mana", {"deck": _RAMP, "mulligan": "fixed"}),
    ("/v1/odds/tune", {"deck": _RAMP}),
    ("/v1/calculator?size=100000&copies=50000&draws=1000", None),
    ("/v1/calculator?size=60&copies=4&draws=1000&replacement=true&format=csv", None),
    ("/v1/gacha?rate=0.0001&hard_pity=10000&pulls=10000&copies=100", None),
    ("/v1/decklists", "".join(f"// {number}\n" for number in range(110_000)).encode()),
    ("/v1/odds/combo", b'{"deck": [' + b"{}," * 340_000 + b"{}]}"),
]


def run():
    rows, slowest = [], 0
    with scratch_server(workers=1) as server:
        (worker,) = Path(f"/proc/{server.process.pid}/task/{server.process.pid}/children").read_text().split()

        def record(stage):
            rows.append([stage, f"{peak_memory(worker) / 1e6:.0f} MB"])

        def send(request):
            path, body = request
            start = time.perf_counter()
            status = server.call("GET" if body is None else "POST", path, body).status
            assert status in (200, 422, 429), (path, status)
            return time.perf_counter() - start

        server.call("GET", "/openapi.yaml")
        record("Started, and the OpenAPI document written")
        if shutil.which("wrk"):
            requests_a_second(server, *saved_combo(server))
            record("Under wrk")
        for seed in range(600):
            send(("/v1/odds/combo", _tangle(seed, 12, 8)))
        record("Caches filled by 600 different conditions")
        slowest = max(map(send, HEAVY))
        record("Each heavy request in turn")
        with ThreadPoolExecutor(16) as pool:
            list(pool.map(send, HEAVY * 3))
        record("Heavy requests, 16 at once")
    print_table(["After", "Peak so far"], rows)
    print(f"\nThe slowest heavy request, alone, was answered or refused in {slowest:.1f} s.")
