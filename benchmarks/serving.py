"""Whole HTTP round trips against icepool in process, and requests a second against a bare Flask echo."""

import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import geometric_mean, median

from benchmarks.counting import race
from benchmarks.measure import Client, duration, print_table, times
from benchmarks.peers import Route, icepool_evaluator
from benchmarks.questions import QUESTIONS, as_request
from tests.servers import Server, free_port, serving

WORKERS = 2
SECONDS = 4

# wrk cycles through 240 different questions about one saved deck.
_SCRIPT = """
local asked = 0
request = function()
  asked = asked + 1
  local body = string.format('{"when": "a and b and c >= %d", "turn": %d, "going": "%s"}',
    1 + asked % 3, math.floor(asked / 3) % 40, math.floor(asked / 120) % 2 == 0 and "first" or "second")
  return wrk.format("POST", nil, nil, body)
end
"""


@contextmanager
def scratch_server(workers=WORKERS):
    with tempfile.TemporaryDirectory() as folder, serving(f"sqlite:///{folder}/bench.sqlite3", workers) as server:
        yield server


@contextmanager
def echo_server():
    port = free_port()
    with tempfile.NamedTemporaryFile() as log:
        command = [sys.executable, "-m", "benchmarks.echo", str(port), str(WORKERS)]
        server = Server(subprocess.Popen(command, stderr=log, start_new_session=True), port, Path(log.name))
        try:
            server.wait_until_up()
            yield server
        finally:
            server.kill()


def saved_combo(server):
    """A key, and the path at which to ask about its deck."""
    key = server.sign_up()
    deck = {"name": "bench", "game": "mtg", "groups": QUESTIONS["b"].groups}
    return key, f"/v1/decks/{server.call('POST', '/v1/decks', deck, key).body['id']}/odds/combo"


def requests_a_second(server, key, path):
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        script.write(_SCRIPT)
        script.flush()
        command = ["wrk", "-t1", "-c8", f"-d{SECONDS}s", "-s", script.name, "-H", f"Authorization: Bearer {key}"]
        report = subprocess.run([*command, server.url + path], capture_output=True, text=True, check=True).stdout
    assert "Non-2xx" not in report, report
    assert "Socket errors" not in report, report
    return float(re.search(r"Requests/sec:\s+([\d.]+)", report)[1])


def _round_trips(server):
    def over_http(question):
        client = Client(server)

        def ask(request):
            answer = client.call(f"/v1/odds/{request[0]}", request[1])
            return [chance["probability"] for chance in answer.get("turns", [answer])]

        return Route(lambda size, groups: as_request(question, size, groups), ask)

    rows, shares = [], []
    for name in "bcd":
        taken = race(QUESTIONS[name], [icepool_evaluator, over_http])
        shares.append(taken[over_http] / taken[icepool_evaluator])
        rows.append([name, duration(taken[over_http]), duration(taken[icepool_evaluator]), times(shares[-1])])
    print_table(["Question", "Round trip", "icepool in process", "Share of icepool's time"], rows)
    print(f"\nGeometric mean: {times(geometric_mean(shares))} icepool's time.\n")


def run():
    with scratch_server() as server, echo_server() as echo:
        _round_trips(server)
        if not shutil.which("wrk"):
            print("Requests a second were not measured: wrk is not installed.")
            return
        key, path = saved_combo(server)
        runs = [(requests_a_second(server, key, path), requests_a_second(echo, key, path)) for _ in range(5)]
    ours, bare = (median(rates) for rates in zip(*runs, strict=True))
    print(
        f"Combo odds of a saved deck: {ours:,.0f} requests a second; the echo: {bare:,.0f}; share: {ours / bare:.2f}."
    )
