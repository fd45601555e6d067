"""A real `deckodds serve` on loopback, for tests and benchmarks."""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, NamedTuple

DECKODDS = str(Path(sys.executable).with_name("deckodds"))


class Reply(NamedTuple):
    status: int
    body: Any  # parsed, if it is JSON
    headers: Any


@dataclass
class Server:
    process: subprocess.Popen
    port: int
    log: Path

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def call(self, method, path, body=None, key=None, headers=None):
        """A dict goes as JSON; bytes as they are; an iterator of bytes in chunks."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            auth = {"Authorization": f"Bearer {key}"} if key else {}
            connection.request(
                method, path, json.dumps(body) if isinstance(body, dict) else body, auth | (headers or {})
            )
            reply = connection.getresponse()
            text = reply.read().decode()
        finally:
            connection.close()
        is_json = text and "json" in reply.headers.get("Content-Type", "")
        return Reply(reply.status, json.loads(text) if is_json else text, reply.headers)

    def sign_up(self):
        return self.call("POST", "/v1/users", {"name": "test"}).body["api_key"]

    def wait_until_up(self):
        for _ in range(3000):
            assert self.process.poll() is None, self.log.read_text()
            with suppress(OSError):
                if self.call("GET", "/healthz").status == 200:
                    return
            time.sleep(0.02)
        raise TimeoutError(self.log.read_text())

    def log_entries(self):
        """The JSON lines so far, without the plain one that announces the address."""
        lines = self.log.read_text().split("\n")[:-1]
        return [json.loads(line) for line in lines if not line.startswith("deckodds: serving ")]

    def kill(self):
        """kill -9 the master and its workers, which have a process group of their own."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


def free_port():
    """A port that a server may bind at once, and that the system gives nobody else for about a minute."""
    with socket.create_server(("127.0.0.1", 0)) as probe, socket.create_connection(probe.getsockname()):
        probe.accept()[0].close()  # closing first leaves the port in TIME_WAIT, which is what reserves it
        return probe.getsockname()[1]


def eventually(check):
    """Wait for `check` to give something true, and return it. The bound only keeps a failure from hanging."""
    for _ in range(1200):
        if result := check():
            return result
        time.sleep(0.05)
    raise TimeoutError("it never happened")


def environment(database_url, **settings):
    """This process's environment with only the given settings: signup="closed" sets DECKODDS_SIGNUP."""
    settings = {"database_url": database_url, "rate_limit": "off", **settings}
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("DECKODDS_")}
    return inherited | {f"DECKODDS_{name.upper()}": str(value) for name, value in settings.items()}


@contextmanager
def serving(database_url, workers=2, wait=True, shorter=None, **settings):
    """`shorter` names a constant that holds a wait, such as "service.worker.SILENCE_SECONDS", and cuts it to 1 s."""
    program = [DECKODDS]
    if shorter:
        script = f"import service.cli, {shorter.rpartition('.')[0]}; {shorter}; {shorter} = 1; service.cli.main()"
        program = [sys.executable, "-P", "-c", script]
    port = free_port()
    with tempfile.TemporaryDirectory() as folder, open(Path(folder, "log"), "wb") as log:
        command = [*program, "serve", "--port", str(port), "--workers", str(workers)]
        env = environment(database_url, **settings) | {"TMPDIR": folder}
        process = subprocess.Popen(command, env=env, stdout=log, stderr=log, start_new_session=True)
        server = Server(process, port, Path(log.name))
        try:
            if wait:
                server.wait_until_up()
            yield server
        finally:
            server.kill()
