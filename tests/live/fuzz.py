"""Runs schemathesis against a real server on each database. Arguments go to `schemathesis run`:

.ci/with-postgres .venv/bin/python -m tests.live.fuzz --max-examples 100
"""

import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from service.api.kinds import EXAMPLE_DECK
from tests.conftest import DATABASES, empty_database
from tests.servers import serving

ROOT = Path(__file__).parents[2]
SCHEMATHESIS = Path(sys.executable).with_name("schemathesis")


def real_things(server):
    """The values that schemathesis.toml asks for."""
    key = server.sign_up()

    def deck(**changes):
        return server.call("POST", "/v1/decks", EXAMPLE_DECK | changes, key).body["id"]

    return {
        "FUZZ_KEY": key,
        "FUZZ_DECK": deck(),
        "FUZZ_PUBLIC_DECK": deck(game="mtg", visibility="public"),
        "FUZZ_DECK_TO_EDIT": deck(),
        "FUZZ_DECK_TO_DELETE": deck(),
        "FUZZ_KEY_ID_TO_REVOKE": server.call("POST", "/v1/me/keys", {}, key).body["id"],
        "FUZZ_KEY_TO_DELETE": server.sign_up(),
    }


def fuzz(database_url, folder, arguments):
    """What is wrong, if anything."""
    with serving(database_url, max_keys=100_000) as server:
        things = real_things(server)
        set_up = len(server.log_entries())
        command = [SCHEMATHESIS, "--config-file", ROOT / "schemathesis.toml", "run", ROOT / "openapi.yaml"]
        run = subprocess.run([*command, "--url", server.url, *arguments], cwd=folder, env=os.environ | things)
        log = server.log_entries()[set_up:]
        paths = server.call("GET", "/openapi.json").body["paths"]

    requests = [entry for entry in log if entry["message"] == "request"]
    print("Replies by status:", dict(sorted(Counter(entry["status"] for entry in requests).items())), flush=True)
    faults = [entry.get("traceback", entry["message"]) for entry in log if entry["level"] == "error"]
    # A run that only ever met 401 or 404 would pass, and show nothing.
    succeeded = {(entry["method"].lower(), _as_path(entry["route"])) for entry in requests if entry["status"] < 300}
    declared = {(method, path) for path in paths if path.startswith("/v1/") for method in paths[path]}
    faults += [f"{method} {path} never succeeded" for method, path in sorted(declared - succeeded)]
    return faults + ["schemathesis found the failures above"] * bool(run.returncode)


def _as_path(route):
    return route.replace("anything:", "").replace("<", "{").replace(">", "}")


def main():
    faults = []
    for kind in DATABASES:
        print(f"Fuzzing on {kind}", flush=True)
        with tempfile.TemporaryDirectory() as folder, empty_database(kind, Path(folder)) as url:
            faults += [f"{kind}: {fault}" for fault in fuzz(url, folder, sys.argv[1:])]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
