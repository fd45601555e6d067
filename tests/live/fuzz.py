"""Runs schemathesis against a real server on each database. Arguments go to `schemathesis run`:

.ci/with-postgres .venv/bin/python -m tests.live.fuzz --max-examples 100
"""

import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from service.api.kinds import EXAMPLE_DECK, EXAMPLE_MAGIC_DECK
from service.api.openapi import as_template
from service.store.migrate import migrate
from tests.catalogue.made_up import FILES, load
from tests.conftest import DATABASES, empty_database
from tests.servers import serving
from tests.store.samples import opened, parsed

ROOT = Path(__file__).parents[2]
SCHEMATHESIS = Path(sys.executable).with_name("schemathesis")

# Every kind of question reads its deck in the same way, so one kind is enough on the second database.
LEFT_OUT = {"sqlite": "^$", "postgres": "/odds/(?!combo$)"}
# Any example in the document can be asked of it.
DECK = {
    **EXAMPLE_DECK,
    "cards": EXAMPLE_DECK["cards"] | EXAMPLE_MAGIC_DECK["cards"],
    "facts": EXAMPLE_MAGIC_DECK["facts"],
    "plan": {"keep": ["lands in 2..5"], "prefer": ["most(defence)"]},
    "goals": {"ready": "defence and nexus"},
    "effects": {"Ember Drake": {"steps": [{"draw": 1}]}},
}


def real_things(server):
    """The values that schemathesis.toml asks for."""
    key, ann = server.sign_up(), {"X-End-User": "ann"}

    def deck(**changes):
        return server.call("POST", "/v1/decks", DECK | changes, key, ann).body["id"]

    def link(deck_id):
        asked = {"kind": "turns", "question": {"when": "ready", "through": 2}, "format": "svg"}
        return server.call("POST", f"/v1/decks/{deck_id}/links", asked, key, ann).body["id"]

    linked = deck()
    deck(external_id="kept")
    deck(external_id="doomed")
    return {
        "FUZZ_LINKED_DECK": linked,
        "FUZZ_LINK": link(linked),
        "FUZZ_LINK_TO_REVOKE": link(linked),
        "FUZZ_KEY": key,
        "FUZZ_DECK": deck(),
        "FUZZ_PUBLIC_DECK": deck(game="mtg", visibility="public"),
        "FUZZ_DECK_TO_EDIT": deck(),
        "FUZZ_DECK_TO_DELETE": deck(),
        "FUZZ_KEY_ID_TO_REVOKE": server.call("POST", "/v1/me/keys", {}, key).body["id"],
        "FUZZ_KEY_TO_DELETE": server.sign_up(),
    }


def fuzz(database_url, folder, arguments, left_out):
    """What is wrong, if anything. `left_out` matches paths."""
    migrate(parsed(database_url))
    with opened(database_url) as engine:
        load(engine, "mtg", FILES["mtg"])
    with serving(database_url, max_keys=100_000) as server:
        things = real_things(server)
        set_up = len(server.log_entries())
        command = [SCHEMATHESIS, "--config-file", ROOT / "schemathesis.toml", "run", ROOT / "openapi.yaml"]
        command += ["--url", server.url, "--exclude-path-regex", left_out]
        run = subprocess.run([*command, *arguments], cwd=folder, env=os.environ | things)
        log = server.log_entries()[set_up:]
        paths = server.call("GET", "/openapi.json").body["paths"]

    requests = [entry for entry in log if entry["message"] == "request"]
    print("Replies by status:", dict(sorted(Counter(entry["status"] for entry in requests).items())), flush=True)
    faults = [entry.get("traceback", entry["message"]) for entry in log if entry["level"] == "error"]
    # A run that only ever met 401 or 404 would pass, and show nothing.
    succeeded = {_task(entry["method"], as_template(entry["route"])) for entry in requests if entry["status"] < 300}
    tried = [path for path in paths if path.startswith("/v1/") and not re.search(left_out, path)]
    declared = {_task(method, path) for path in tried for method in paths[path]}
    faults += [f"{task} never succeeded" for task in sorted(declared - succeeded)]
    return faults + ["schemathesis found the failures above"] * bool(run.returncode)


def _task(method, path):
    """A generated query seldom makes sense, so a question need only be answered in one of its forms."""
    path = path.removesuffix(".{format}").replace("external/{external_id}/", "{deck_id}/")
    return path if "/odds/" in path else f"{method.upper()} {path}"


def main():
    faults = []
    for kind in DATABASES:
        print(f"Fuzzing on {kind}", flush=True)
        with tempfile.TemporaryDirectory() as folder, empty_database(kind, Path(folder)) as url:
            faults += [f"{kind}: {fault}" for fault in fuzz(url, folder, sys.argv[1:], LEFT_OUT[kind])]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
