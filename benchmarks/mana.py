"""`mana` against landlord, and `report`. BENCH_LISTS and BENCH_DATABASE may name real lists and a catalogue."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.measure import Client, duration, median_seconds, peak_memory, print_table, seconds_each, times
from service.conditions import grammar
from service.engine.budget import PLANS
from tests.asking import ask
from tests.servers import serving

RUNS = 100_000
KARSTEN = {
    "keep": ["lands in 2..5", "lands in 2..4"],
    "prefer": ["lands = 3", "lands = 2", "lands = 4", "lands = 1"],
    "max_mulligans": 3,
}
# Real cards, so that landlord knows them. A land has its copies, its colours, and whether it enters tapped.
LANDS = {
    "Plains": (2, "W", False),
    "Island": (2, "U", False),
    "Swamp": (2, "B", False),
    "Hallowed Fountain": (4, "WU", False),
    "Godless Shrine": (4, "WB", False),
    "Watery Grave": (4, "UB", False),
    "Raffine's Tower": (4, "WUB", True),
    "Temple of Silence": (2, "WB", True),
    "Temple of Deceit": (2, "UB", True),
}
SPELLS = {
    "Opt": (4, "{U}"),
    "Fatal Push": (4, "{B}"),
    "Dovin's Veto": (3, "{W}{U}"),
    "Thought Erasure": (4, "{U}{B}"),
    "Absorb": (3, "{W}{U}{U}"),
    "Raffine, Scheming Seer": (4, "{W}{U}{B}"),
    "Mortify": (3, "{1}{W}{B}"),
    "Kaya's Wrath": (3, "{W}{W}{B}{B}"),
    "Chemister's Insight": (2, "{3}{U}"),
    "Teferi, Hero of Dominaria": (3, "{3}{W}{U}"),
    "Dream Trawler": (1, "{2}{W}{W}{U}{U}"),
}
DECK = {
    "game": "mtg",
    "cards": {name: copies for name, (copies, *_) in (LANDS | SPELLS).items()},
    "facts": {name: {"tags": ["land"], "produces": makes, "tapped": slow} for name, (_, makes, slow) in LANDS.items()}
    | {name: {"mana_cost": cost} for name, (_, cost) in SPELLS.items()},
}


def ours(kind, **fields):
    """The whole answer, with nothing remembered from an earlier one."""
    PLANS.clear()
    grammar.forget()
    return ask(kind, DECK, **fields)


def landlord():
    """Seconds for a run, and its output. It fetches the makers' package from npm."""
    code = "\n".join(f"{copies} {name}" for name, copies in DECK["cards"].items())
    asked = {"code": code, "runs": RUNS, "on_the_play": True, "acceptable_hand_list": []}
    asked |= {"mulligan_down_to": 4, "mulligan_on_lands": [0, 1, 6, 7]}
    with tempfile.TemporaryDirectory() as folder:
        install = [
            "npm",
            "install",
            "--silent",
            "--ignore-scripts",
            "--prefix",
            folder,
            "@mtgoncurve/landlord@2025.4.1",
        ]
        subprocess.run(install, check=True)
        script, package = Path(__file__).with_name("landlord.mjs"), f"{folder}/node_modules/@mtgoncurve/landlord"
        command = ["node", script, package, json.dumps(asked)]
        result = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    return median(result["seconds"]), result["output"]


def _against_landlord():
    exact = median_seconds(lambda _: ours("mana", **KARSTEN), range(3))
    rows = [
        ["`mana`", duration(exact), ""],
        ["`report`", duration(median_seconds(lambda _: ours("report"), range(3))), ""],
    ]
    if shutil.which("npm"):
        seconds, output = landlord()
        simulated = {each["card"]["name"]: each["observations"]["mana"] / RUNS for each in output["card_observations"]}
        # It lets a tapped land pay at once, so it is never much lower.
        for row in ours("mana", **KARSTEN)["rows"]:
            assert -0.03 < simulated[row["card"]] - row["castable"]["probability"] < 0.25, (row, simulated)
        rows.append([f"landlord, {RUNS:,} runs", duration(seconds), f"{times(seconds / exact)} `mana`"])
    print_table(["Job", "Time", "Ratio"], rows)


def _real_lists(folder, database):
    found = {"60 cards or fewer": [], "Commander": []}
    with serving(database, workers=1) as server:
        (worker,) = Path(f"/proc/{server.process.pid}/task/{server.process.pid}/children").read_text().split()
        for file in sorted(Path(folder).glob("[!.]*")):
            deck, client = server.call("POST", "/v1/decklists", file.read_bytes()).body.get("deck"), Client(server)
            if deck and (deck["game"] or "").startswith("mtg"):
                asked = {"deck": deck, "mulligan": "fixed"}
                seconds, (mana,) = seconds_each(lambda body, to=client: to.call("/v1/odds/mana", body), [asked])
                widest = max(row["castable"].get("margin", 0) for row in mana["rows"] if row["castable"])
                found["Commander" if deck["game"] == "mtg-commander" else "60 cards or fewer"].append((seconds, widest))
        peak = peak_memory(worker)
    rows = []
    for name, runs in found.items():
        seconds, margins = (sorted(each) for each in zip(*runs, strict=True))
        spread = f"{100 * median(margins):.2f}; {100 * margins[-1]:.2f}"
        rows.append(
            [name, len(runs), margins.count(0), f"{duration(median(seconds))}; {duration(seconds[-1])}", spread]
        )
    print()
    print_table(["`mana` for", "Lists", "Exact", "Time: median; most", "Widest margin in points: median; most"], rows)
    print(f"\nThe worker's peak was {peak / 1e6:.0f} MB.")


def run():
    _against_landlord()
    if "BENCH_LISTS" in os.environ:
        _real_lists(os.environ["BENCH_LISTS"], os.environ["BENCH_DATABASE"])
