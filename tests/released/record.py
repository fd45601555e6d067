"""Records a broad sample of replies: `python -m tests.released.record NAME`, in a checkout of a release.

The requests are seeded, and cover every preset, kind, policy and format. Never record a file again.
"""

import gzip
import json
import random
import sys
import tempfile
from pathlib import Path

from service.decks.games import GAMES
from tests.api.client import start

CONDITIONS = [
    "a",
    "a and b",
    "a or b >= 2",
    "ab >= 2 and lands in 2..4",
    "distinct(ab, b + c)",
    "different(ab + c) >= 2",
    "a by 1 and lands >= 2 by 2",
    "not c and lands != 1",
    "a = 1 or (b and lands < 3)",
    "left and total or cards",
    '"Urza\'s Saga" + A >= 2',
]
LISTS = [
    "Deck\n4 Reef Scout (M21) 12\n20 Island\n\nSideboard\n2 Salt Ward\n",
    "Count,Name,Board\n4,Reef Scout,main\n2,Salt Ward,sideboard\n",
    "#main\n10000001\n10000001\n10000002\n#extra\n10000003\n!side\n",
    "Pokémon: 4\n4 Emberling SVI 12\n\nTrainer: 2\n2 Old Map SVI 180\n\nEnergy: 8\n8 Basic {R} Energy SVE 2\n",
    '{"name": "Tide", "cards": [{"name": "Reef Scout", "count": 4}]}',
]


def random_deck(rng, game):
    most = 1 if game == "marvel-snap" else 4
    cards = {name: rng.randint(1, most) for name in ("a", "b", "c", "left", "total", "cards", "Urza's Saga")}
    groups = {"ab": ["a", "b"], "basic": ["b", "c"], "lands": rng.randint(1, most * 2) if most > 1 else 2}
    return {"name": "Sample", "game": game, "size": max(GAMES[game].size, 40 * (most > 1)), "cards": cards} | {
        "groups": groups
    }


def random_timing(rng, game, policies=True):
    timing = {"turn": rng.randint(0, 4), "going": rng.choice(["first", "second"])}
    options = [{}, {"removed": {"other": 2}}, {"hand": {"lands": 1, "other": 2}}]
    if GAMES[game].rules.face_down:
        options += [{"zone": "face_down"}] * 2
    if GAMES[game].rules.mulligan.limit and policies:
        options += [{"mulligan": "optimal"}, {"mulligan": "if_needed"}, {"keep": "lands in 1..3"}] * 2
        options += [{"keep": ["lands >= 2", "lands"], "max_mulligans": 2}, {"mulligan": "estimate"}]
    return {"draws": rng.randint(0, 9)} if rng.random() < 0.1 else timing | rng.choice(options)


def questions(rng, game):
    def asked(**fields):
        return {"when": rng.choice(CONDITIONS), **random_timing(rng, game), **fields}

    for _ in range(8):
        yield "combo", asked()
    for kind in ("exact", "at-least", "at-most"):
        yield kind, {"group": rng.choice(["ab", "lands"]), "count": rng.randint(0, 3), **random_timing(rng, game)}
    yield "distribution", {"group": "basic", **random_timing(rng, game, policies=False)}
    for _ in range(2):
        yield "turns", {name: value for name, value in asked(through=4).items() if name != "turn"}
        dealt = GAMES[game].rules.hand["first"]
        yield "advice", {"when": rng.choice(CONDITIONS), "turn": 2, "hand": {"a": 1, "lands": 1, "other": dealt - 2}}
    columns = [{"draws": 5}, random_timing(rng, game), {"label": "Mine", "turn": 2}]
    yield "table", asked(when="a and lands", vary=["lands"], copies=[1, 3], columns=columns)
    yield "copies", asked(when="lands", vary=["lands"], target=0.8)
    yield "best-split", asked(when="a and lands", vary=["a", "lands"], slots=5, top=3)
    yield "batch", {"groups": {"bc": ["b", "c"]}, "questions": [{"kind": "at-least", "group": "bc"}, {"kind": "x"}]}


def lands_and_effects(rng):
    """Plans, `given`, facts and played cards."""
    produces = {"Plains": "W", "Island": "U", "Cove": "WU", "Waste": "C"}
    facts = {name: {"tags": ["land"], "produces": mana, "tapped": name == "Cove"} for name, mana in produces.items()}
    costs = {"Scout": "{U}", "Ward": "{1}{W}{U}", "Wrath": "{2}{W}{W}", "Dig": "{W/U}"}
    facts |= {name: {"tags": ["sorcery"], "mana_cost": cost} for name, cost in costs.items()}
    effects = {"Dig": {"steps": [{"look": 2, "take": 1}]}, "Scout": {"steps": [{"draw": 1}]}}
    for _ in range(12):
        cards = {name: rng.randint(2, 8) for name in produces} | {name: rng.randint(1, 4) for name in costs}
        deck = {"game": "mtg", "cards": cards, "facts": facts, "effects": effects}
        plan = rng.choice([{}, {"keep": ["lands in 2..5"], "prefer": ["lands = 3"], "max_mulligans": 2}])
        turn, played = rng.randint(2, 4), {"when": "Wrath and lands", "play": "optimal"}
        for kind, fields in (
            ("mana", plan),
            ("combo", {"when": f"Ward and castable({rng.choice(list(costs))})", "turn": turn, **plan}),
            ("turns", {"when": "sources(W) >= 2", "given": "lands >= 3", "through": turn, **plan}),
            ("combo", {"when": "total(cost) >= 5 and left(Wrath)", "turn": turn, **plan}),
            ("compare", {"when": "castable(Wrath)", "turn": 4, "variants": [{"deck": {"cards": {"Plains": 9}}}]}),
            ("table", {"when": "Cove", "vary": ["Cove"], "trade": "Waste", "copies": [1, 3], **plan}),
            ("combo", played),
            ("line", {**played, "hand": {"Dig": 1, "Scout": 1, "other": 5}}),
        ):
            yield "POST", f"/v1/odds/{kind}", {"deck": deck, **fields}


def requests(rng):
    yield from lands_and_effects(rng)
    for game in GAMES:
        yield "GET", f"/v1/games/{game}", None
        for kind, fields in questions(rng, game):
            form = rng.choice(["json"] * 12 + ["text", "markdown", "csv", "svg"])
            yield "POST", f"/v1/odds/{kind}?format={form}", {"deck": random_deck(rng, game), **fields}
    for form in ("json", "text", "csv"):
        yield "GET", f"/v1/calculator?size=60&copies=4&draws=7&count=2&format={form}", None
        yield "GET", f"/v1/calculator?game=yugioh&copies=3&replacement=true&rows=false&format={form}", None
        yield "GET", f"/v1/gacha?rate=0.1&pulls=9&hard_pity=6&featured=0.5&guarantee=true&format={form}", None
    for text in LISTS:
        yield "POST", "/v1/decklists", text


if __name__ == "__main__":
    lines = []
    with tempfile.TemporaryDirectory() as folder, start(f"sqlite:///{folder}/db") as client:
        for method, path, body in requests(random.Random(1)):
            reply = client.call(method, path, body)
            lines.append(json.dumps([method, path, body, reply.status_code, reply.json or reply.text]))
    file = Path(__file__).with_name(f"replies-{sys.argv[1]}.jsonl.gz")
    file.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
