"""The database goes away, and comes back."""

from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from pathlib import Path

import pytest
from sqlalchemy import create_engine, make_url

from service.limits import THREADS
from tests.api.client import start
from tests.conftest import empty_database, needs_postgres
from tests.live.wire import problem_name, relay_to
from tests.servers import serving

DECK = {"name": "Kept", "size": 4, "cards": {"a": 1}}
KEYLESS = {"deck": DECK, "group": "a", "draws": 1}


@pytest.fixture
def postgres_url(tmp_path):
    with empty_database("postgres", tmp_path) as url:
        yield make_url(url)


@contextmanager
def serving_through_a_relay(url):
    with relay_to(url.host, url.port or 5432) as relay:
        relayed = url.set(host="127.0.0.1", port=relay.port).render_as_string(hide_password=False)
        with serving(relayed, workers=1, rate_limit="6000/minute") as server:
            yield server, relay


def assert_away(server, key, path):
    needing_it = [
        ("GET", "/readyz"),
        ("GET", path),
        ("GET", f"{path}/odds/at-least?group=a&draws=1"),
        ("PATCH", path, {"name": "Lost"}),
        ("POST", "/v1/decks", DECK),
        ("POST", "/v1/users", {"name": "Lost"}),
    ]
    for request in needing_it:
        reply = server.call(*request, key=key)
        assert (reply.status, problem_name(reply), reply.headers["Retry-After"]) == (503, "unavailable", "2")
    for caller in (None, key):
        assert server.call("POST", "/v1/odds/at-least", KEYLESS, caller).body["fraction"] == "1/4"
    for still_served in ("/healthz", "/metrics", "/v1/games"):
        assert server.call("GET", still_served).status == 200


def save_a_deck(server):
    key = server.sign_up()
    return key, server.call("POST", "/v1/decks", DECK, key).headers["Location"]


def test_a_missing_sqlite_file_gives_503_until_it_is_back(sqlite_url):
    file = make_url(sqlite_url).database
    with start(sqlite_url) as anyone:
        key = anyone.post("/v1/users", {"name": "test"}).json["api_key"]
        path = anyone.with_key(key).post("/v1/decks", DECK).location
    # A worker opens the file at its first query, so this one never sees it before it goes.
    with serving(sqlite_url, workers=1, rate_limit="6000/minute") as server:
        moved = Path(file).rename(f"{file}.away")
        assert_away(server, key, path)
        assert not Path(file).exists()
        moved.rename(file)
        assert server.call("GET", path, key=key).body["name"] == "Kept"
        assert server.call("GET", "/readyz").status == 200


@needs_postgres
def test_a_stopped_postgres_gives_503_and_the_first_request_after_its_return_succeeds(postgres_url):
    with serving_through_a_relay(postgres_url) as (server, relay):
        key, path = save_a_deck(server)
        relay.cut()
        assert_away(server, key, path)
        relay.mend()
        assert server.call("PATCH", path, {"size": 5}, key).body["name"] == "Kept"
        assert server.call("GET", "/readyz").status == 200
        assert postgres_url.password is None or postgres_url.password not in server.log.read_text()


@needs_postgres
def test_a_restart_of_postgres_between_requests_goes_unnoticed(postgres_url):
    with serving_through_a_relay(postgres_url) as (server, relay), ThreadPoolExecutor(8) as pool:
        key, path = save_a_deck(server)
        for _ in range(2):  # the first round fills the pool with connections, which the cut then breaks
            assert set(pool.map(lambda _: server.call("PATCH", path, {"size": 5}, key).status, range(16))) == {200}
            relay.cut()
            relay.mend()


@needs_postgres
def test_a_hung_postgres_gives_503_and_leaves_threads_for_the_rest(postgres_url):
    with serving_through_a_relay(postgres_url) as (server, relay), ThreadPoolExecutor(2 * THREADS) as pool:
        key, path = save_a_deck(server)
        relay.hang()
        assert server.call("GET", path, key=key).status == 503

        crowd = [pool.submit(server.call, "GET", path, key=key) for _ in range(2 * THREADS)]
        assert {request.result().status for request in as_completed(crowd)} == {503}
        turned_away = [entry for entry in server.log_entries() if "already waiting" in entry["message"]]
        assert len(turned_away) >= THREADS
        assert server.call("GET", "/healthz").status == 200

        relay.mend()
        assert server.call("GET", path, key=key).status == 200
        assert set(pool.map(lambda _: server.call("GET", path, key=key).status, range(2 * THREADS))) == {200}


@needs_postgres
def test_a_postgres_that_only_reads_gives_503_for_writes_until_it_writes_again(postgres_url):
    url = postgres_url.set(drivername="postgresql+psycopg")
    admin = create_engine(url, isolation_level="AUTOCOMMIT")
    with serving_through_a_relay(postgres_url) as (server, relay), admin.connect() as connection:
        key, path = save_a_deck(server)
        connection.exec_driver_sql(f"ALTER DATABASE {url.database} SET default_transaction_read_only = on")
        relay.cut()
        relay.mend()
        assert server.call("GET", path, key=key).status == 200
        assert problem_name(server.call("PATCH", path, {"size": 5}, key)) == "unavailable"
        connection.exec_driver_sql(f"ALTER DATABASE {url.database} RESET default_transaction_read_only")
        assert server.call("PATCH", path, {"size": 5}, key).status == 200
    admin.dispose()
