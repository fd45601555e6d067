"""`tune` over HTTP, and against manabase-solver. BENCH_TUNINGS and BENCH_DATABASE may name cases and a catalogue."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import fmean

from benchmarks.measure import Client, duration, peak_memory, print_table, seconds_each
from benchmarks.serving import scratch_server
from tests.servers import serving

BASICS = {"W": "Plains", "U": "Island", "R": "Mountain"}
CHECKS = {"Glacial Fortress": "WU", "Sulfur Falls": "UR", "Clifftop Retreat": "WR"}
PAINFUL = {"Adarkar Wastes": "WU", "Shivan Reef": "UR", "Battlefield Forge": "WR"}
FILTERS = {"Mystic Gate": "WU", "Cascade Bluffs": "UR", "Rugged Prairie": "WR"}
TAPPED = {"Celestial Colonnade": "WU", "Wandering Fumarole": "UR", "Needle Spires": "WR"}
LANDS = {name: {"tags": ["land", "basic", name.lower()], "produces": colour} for colour, name in BASICS.items()}
for name, (a, b) in (CHECKS | PAINFUL | FILTERS | TAPPED).items():
    LANDS[name] = {"tags": ["land"], "produces": a + b + "C" * (name in PAINFUL), "tapped": name in TAPPED}
    if name in CHECKS:
        LANDS[name]["untapped_if"] = f"{BASICS[a]} + {BASICS[b]} >= 1"
    if name in FILTERS:
        LANDS[name]["abilities"] = [{"mana": ["C"]}, {"pay": f"{{{a}/{b}}}", "mana": [a + b] * 2}]
SPELLS = {
    "Two colours": ["W", "1U", "WU", "1WW", "1UU", "2WU", "3WW"],
    "Three colours": ["1U", "1R", "1W", "2U", "1WR", "1WUR", "3UU"],
}
RATIOS = {
    "deck": {"game": "yugioh", "groups": {"starter": 9, "extender": 6, "trap": 9, "breaker": 3, "brick": 3}},
    "aims": [{"when": "starter and extender and brick <= 1"}, {"when": "trap >= 2 or breaker", "going": "second"}],
    "vary": ["starter", "extender", "trap", "breaker"],
}
# The peer picks the number of lands too. Life is free for it as well.
PEER = """
import dataclasses, json, sys, time
import manabase_solver as peer
costs, names = json.loads(sys.argv[1])
lands = frozenset(each for each in vars(peer).values() if isinstance(each, peer.Land) and each.name in names)
began = time.perf_counter()
found = peer.solve(peer.make_deck(*map(peer.card, costs)), dataclasses.replace(peer.DEFAULT_WEIGHTS, pain=0), lands)
print(json.dumps([time.perf_counter() - began, {land.name: count for land, count in found.lands.items()}]))
"""


def _timed(client, body):
    seconds, (answer,) = seconds_each(lambda asked: client.call("/v1/odds/tune", asked), [body])
    return seconds, answer


def _on_curve(client, deck, cards, seeds=3):
    asked = {"deck": deck | {"cards": deck["cards"] | cards}, "mulligan": "fixed"}
    return fmean(client.call("/v1/odds/mana", asked | {"seed": 9 + n})["on_curve"]["probability"] for n in range(seeds))


def _against_the_peer(server):
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", folder, "manabase-solver==0.1.3"]
        subprocess.run(pip, check=True, capture_output=True)
        for title, costs in SPELLS.items():
            colours = [colour for colour in BASICS if colour in "".join(costs)]
            lands = {name: facts for name, facts in LANDS.items() if set(facts["produces"]) <= {*colours, "C"}}
            command = [sys.executable, "-c", PEER, json.dumps([costs, list(lands)])]
            solved = subprocess.run(
                command, env=os.environ | {"PYTHONPATH": folder}, stdout=subprocess.PIPE, check=True
            )
            (their_seconds, theirs), client = json.loads(solved.stdout), Client(server)
            facts = {cost: {"mana_cost": "".join(f"{{{symbol}}}" for symbol in cost)} for cost in costs}
            deck = {"game": "mtg", "cards": dict.fromkeys(lands, 0) | dict.fromkeys(costs, 4), "facts": lands | facts}
            count = sum(theirs.values())
            basics = {BASICS[colour]: len(range(at, count, len(colours))) for at, colour in enumerate(colours)}
            seconds, ours = _timed(client, {"deck": deck | {"cards": deck["cards"] | basics}, "vary": list(lands)})
            scores = [f"{_on_curve(client, deck, cards):.1%}" for cards in (basics, basics | ours["cards"], theirs)]
            rows.append([f"{title}, {count} lands", *scores, duration(seconds), duration(their_seconds)])
    print_table(["Deck", "Basics", "`tune`", "Peer", "Time", "The peer's"], rows)


def _known_cases(path, database):
    """Each has a `list`, a `body` and the `best_known` build's `cards` and `swaps`."""
    rows = []
    with serving(database, workers=1) as server:
        (worker,) = Path(f"/proc/{server.process.pid}/task/{server.process.pid}/children").read_text().split()
        for case in json.loads(path.read_text(encoding="utf-8")):
            client, best = Client(server), case["best_known"]
            deck = server.call("POST", "/v1/decklists", (path.parent / case["list"]).read_bytes()).body["deck"]
            seconds, ours = _timed(client, {"deck": deck, **case["body"]})
            share = 1
            if ours["cards"] != best["cards"]:
                before, found, known = (_on_curve(client, deck, cards) for cards in ({}, ours["cards"], best["cards"]))
                share = (found - before - 0.001 * len(ours["steps"])) / (known - before - 0.001 * best["swaps"])
            rows.append([case["name"], f"{share:.0%}", duration(seconds), f"{peak_memory(worker) / 1e6:.0f} MB"])
    print()
    print_table(["Case", "Of the best known gain", "Time", "Peak so far"], rows)


def run():
    with scratch_server(workers=1) as server:
        seconds, answer = _timed(Client(server), RATIOS)
        assert answer["complete"]
        print(f"All 4,060 ways to share 27 cards among four groups, for two aims: {duration(seconds)}.\n")
        _against_the_peer(server)
    if "BENCH_TUNINGS" in os.environ:
        _known_cases(Path(os.environ["BENCH_TUNINGS"]), os.environ["BENCH_DATABASE"])
