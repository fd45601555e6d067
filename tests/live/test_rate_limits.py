"""Rate limits across processes, and behind proxies."""

import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from importlib.util import find_spec

import pytest

from tests.live.wire import problem_name
from tests.servers import eventually, free_port, serving

needs_redis = pytest.mark.skipif(
    not (shutil.which("redis-server") and find_spec("redis")), reason="needs redis-server and the `redis` extra"
)


@contextmanager
def redis_on(port, folder, password=""):
    log = folder / "redis.log"

    def answers():
        assert process.poll() is None, log.read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1) as client:
            client.sendall(b"PING\r\n")
            return client.recv(7) in (b"+PONG\r\n", b"-NOAUTH")

    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", "", "--requirepass", password]
    with log.open("wb") as output, subprocess.Popen(command, cwd=folder, stdout=output, stderr=output) as process:
        try:
            eventually(answers)
            yield process
        finally:
            process.kill()


def ask(server, key=None, forwarded_for=None):
    headers = {"X-Forwarded-For": forwarded_for} if forwarded_for else {}
    return server.call("GET", "/v1/games/bss", key=key, headers=headers)


@needs_redis
def test_redis_shares_limits_between_workers_and_replicas(sqlite_url, tmp_path):
    port = free_port()
    settings = {"rate_limit": "10/hour", "signup_rate_limit": "2/hour", "redis_url": f"redis://127.0.0.1:{port}/0"}
    with (
        redis_on(port, tmp_path),
        serving(sqlite_url, **settings) as first,
        serving(sqlite_url, **settings) as second,
    ):
        key, other_key = first.sign_up(), second.sign_up()
        assert problem_name(first.call("POST", "/v1/users", {"name": "third"})) == "rate-limited"
        replies = [ask(server, key) for server in (first, second) * 7]
        assert [reply.status for reply in replies] == [200] * 10 + [429] * 4
        assert 0 < int(replies[-1].headers["Retry-After"]) <= 3600
        assert ask(first, other_key).status == 200
        assert [ask(server).status for server in (first, second) * 4] == [200] * 7 + [429]  # after three sign-ups
        assert second.call("GET", "/healthz").status == second.call("GET", "/readyz").status == 200


@needs_redis
def test_a_server_starts_without_redis_limits_by_itself_and_uses_redis_once_it_is_there(sqlite_url, tmp_path):
    port = free_port()
    settings = {"workers": 1, "rate_limit": "3/hour", "redis_url": f"redis://:hush@127.0.0.1:{port}"}
    with serving(sqlite_url, shorter="service.api.rate_limits.REDIS_RETRY_SECONDS", **settings) as server:
        assert [ask(server).status for _ in range(4)] == [200, 200, 200, 429]
        assert server.call("GET", "/readyz").status == 200
        assert "Redis is away" in server.log.read_text()
        assert "hush" not in server.log.read_text()
        with redis_on(port, tmp_path, password="hush"):
            eventually(lambda: ask(server).status == 200)  # only Redis has not yet counted to three


@needs_redis
@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP], ids=["down", "hung"])
def test_losing_redis_does_not_take_the_service_down(sqlite_url, tmp_path, fault):
    port = free_port()
    settings = {"workers": 1, "rate_limit": "5/hour", "redis_url": f"redis://127.0.0.1:{port}"}
    with redis_on(port, tmp_path) as redis, serving(sqlite_url, **settings) as server:
        key = server.sign_up()
        assert ask(server, key).status == 200
        assert "Redis is away" not in server.log.read_text()
        redis.send_signal(fault)
        assert server.call("POST", "/v1/decks", {"name": "Saved", "size": 9}, key).status == 201
        statuses = [ask(server, key).status for _ in range(7)]
        assert statuses[:3] == [200] * 3
        assert statuses[-1] == 429
        assert server.call("GET", "/readyz").status == 200
        assert "Redis is away" in server.log.read_text()


def test_behind_trusted_proxies_each_client_has_its_own_limit_and_cannot_claim_another(sqlite_url):
    with serving(sqlite_url, workers=1, rate_limit="1/hour", trusted_proxies="127.0.0.1,192.0.2.0/24") as server:
        hops_and_statuses = [
            ("198.51.100.1", 200),
            ("198.51.100.2", 200),
            ("198.51.100.1", 429),
            ("198.51.100.1:4711", 429),
            ("::ffff:198.51.100.1", 429),
            ("198.51.100.1, 192.0.2.7", 429),  # through two of our proxies
            ("203.0.113.9, 198.51.100.1", 429),  # the client wrote the first itself
            ("2001:db8::1", 200),
            ("[2001:db8::2]:4711", 429),  # the same /64
            ("2001:db8:0:1::1", 200),
            (None, 200),  # the proxy's own request
            ("unknown", 429),  # counts as the proxy's
        ]
        assert [(hops, ask(server, forwarded_for=hops).status) for hops, _ in hops_and_statuses] == hops_and_statuses
