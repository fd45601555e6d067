"""Heavy and cheap questions over HTTP. BENCH_COMMIT may name a commit to race against."""

import os
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from statistics import median
from unittest.mock import patch

from benchmarks.measure import Client, duration, print_table, seconds_each, times
from benchmarks.serving import scratch_server
from tests.servers import serving


def _combos(count):
    pairs = [(f"a{number}", f"b{number}") for number in range(count)]
    groups = {name: copies for pair in pairs for name, copies in zip(pair, (4, 3), strict=True)} | {"lands": 22}
    when = f"({' or '.join(' and '.join(pair) for pair in pairs)}) and lands >= 3"
    return {"deck": {"game": "mtg", "groups": groups}, "when": when, "turn": 4, "mulligan": "optimal"}


_LANDS = {"w": 3, "u": 3, "b": 2, "wu": 4, "wb": 4, "ub": 4, "wub": 4, "c": 2}
_GROUPS = {colour.upper() * 3: [land for land in _LANDS if colour in land] for colour in "wub"} | {"lands": [*_LANDS]}
_COLOURS = {
    "deck": {"game": "mtg", "cards": _LANDS | {"spell": 4}, "groups": _GROUPS},
    "when": "spell and distinct(2 WWW, UUU, BBB, lands)",
    "turn": 5,
}
_TEN = _combos(4) | {"when": "(a0 and b0 or a1 and b1 or a2 and b2 or a3 and b3 or c >= 2) and lands >= 3"}
_TEN["deck"] = {"game": "mtg", "groups": _TEN["deck"]["groups"] | {"c": 6}}
_SMALL = {"deck": {"game": "mtg", "groups": {"a": 4, "b": 7, "lands": 23}}}

HEAVY = {
    "Best London mulligans, four two-card combos": ("combo", _combos(4)),
    "The same over ten groups": ("combo", _TEN),
    "The same for five combos": ("combo", _combos(5)),
    "Three colours, with a keep rule": ("combo", _COLOURS | {"keep": "lands in 2..5", "max_mulligans": 2}),
    "Three colours, with the best mulligans": ("combo", _COLOURS | {"mulligan": "optimal"}),
    "325 splits, with the best mulligans": (
        "best-split",
        _SMALL
        | {"when": "a by 1 and b >= 2 and lands = 1", "vary": ["a", "b", "lands"], "slots": 24, "mulligan": "optimal"},
    ),
}
CHEAP = {
    "One chance": ("combo", _SMALL | {"when": "a and lands >= 3", "turn": 3}),
    "A curve": ("turns", _SMALL | {"when": "a and lands >= 3"}),
    "One group, with the best mulligans": ("combo", _SMALL | {"when": "a", "mulligan": "optimal"}),
    "Two groups, with a keep rule": ("combo", _SMALL | {"when": "a and lands >= 3", "keep": "lands in 2..5"}),
}


@contextmanager
def server_at(commit):
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", commit], capture_output=True, check=True).stdout
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        with patch.dict(os.environ, PYTHONPATH=folder), serving(f"sqlite:///{folder}/db", workers=1) as server:
            yield server


def _race(clients, kind, body, rounds, repeats):
    """Taking turns, so that both meet the same machine."""
    seconds, fractions = [[] for _ in clients], set()
    for _ in range(rounds):
        for client, taken in zip(clients, seconds, strict=True):
            each, answers = seconds_each(lambda _, client=client: client.call(f"/v1/odds/{kind}", body), range(repeats))
            taken.append(each)
            fractions.add((answers[0].get("splits") or answers[0].get("turns") or [answers[0]])[-1]["fraction"])
    assert len(fractions) == 1, fractions
    return [median(taken) for taken in seconds]


def run():
    rows, commit = [], os.environ.get("BENCH_COMMIT")
    with ExitStack() as stack:
        servers = [
            stack.enter_context(each) for each in (scratch_server(workers=1), *map(server_at, filter(None, [commit])))
        ]
        for questions, rounds, repeats in ((HEAVY, 3, 1), (CHEAP, 15, 40)):
            for name, (kind, body) in questions.items():
                now, *then = _race(list(map(Client, servers)), kind, body, rounds, repeats)
                rows.append([name, duration(now), *(times(now / seconds) for seconds in then)])
    print_table(["Question", "Time", *[f"Times that of {commit}"] * bool(commit)], rows)
