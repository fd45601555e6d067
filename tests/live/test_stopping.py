"""Stopping a server, kindly and not."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

from tests.live.wire import connect, read_reply
from tests.servers import eventually, serving

MOST_WRITES = 900
SYNCED = {
    "size": 4,
    "cards": {"a": 1},
    "plan": {"keep": ["a"]},
    "goals": {"g": "a"},
    "facts": {"a": {"tags": ["land"]}},
    "effects": {"a": {"steps": [{"draw": 1}]}},
}


def all_deck_ids(server, key):
    ids, query = set(), ""
    while True:
        page = server.call("GET", f"/v1/decks?limit=100{query}", key=key).body
        ids |= {deck["id"] for deck in page["items"]}
        if not page["next_cursor"]:
            return ids
        query = f"&cursor={page['next_cursor']}"


def write_until_killed(server, key, saved, patched):
    """Adds to `saved` and `patched` only what the server has acknowledged."""
    with suppress(OSError, HTTPException):
        for number in range(MOST_WRITES):
            if number % 30 == 0:
                made = server.call("POST", "/v1/decks", {"name": "Mine", "size": 60}, key)
                assert made.status == 201
                saved.append(made.body["id"])
            else:
                patch = {"cards": {f"c{number}": 1}}
                reply = server.call("PATCH", made.headers["Location"], patch, key)
                assert reply.status == 200
                patched.append((made.body["id"], f"c{number}", reply.body["version"]))
        raise AssertionError("the writes ended before the kill")


def test_kill_9_during_writes_loses_no_acknowledged_write_nor_its_version(database_url):
    key, saved, patched = None, [], []
    for enough in (100, 200):
        with ThreadPoolExecutor(8) as pool, serving(database_url) as server:
            key = key or server.sign_up()
            writers = [pool.submit(write_until_killed, server, key, saved, patched) for _ in range(8)]
            eventually(lambda: len(patched) >= enough or all(writer.done() for writer in writers))  # noqa: B023
            server.kill()
        for writer in writers:
            writer.result()

    with serving(database_url, workers=1) as server:
        found = all_deck_ids(server, key)
        cards = {deck: server.call("GET", f"/v1/decks/{deck}", key=key).body["cards"] for deck in found}
        assert len(patched) >= 200
        assert found >= set(saved)
        assert [(deck, card) for deck, card, _ in patched if card not in cards[deck]] == []
        added = {}
        for deck in found:
            history = server.call("GET", f"/v1/decks/{deck}/versions", key=key).body["items"]
            assert [item["version"] for item in history] == list(range(len(cards[deck]) + 1, 0, -1))
            added |= {(deck, item["version"]): item["changes"]["added"] for item in history}
        assert [added[deck, version] for deck, _, version in patched] == [{card: 1} for _, card, _ in patched]
        # A save changes two tables, so a torn one would show here.
        assert server.call("GET", "/v1/me", key=key).body["deck_count"] == len(found)


def sync_until_killed(server, key, writer, acknowledged):
    """Saves with a key, links, and puts lists. After a restart it begins again, as a site that retries would."""
    link = {"kind": "at-least", "question": {"group": "a", "draws": 1}}
    with suppress(OSError, HTTPException):
        for number in range(MOST_WRITES):
            name = f"{writer}-{number}"
            made = server.call("POST", "/v1/decks", SYNCED | {"name": name}, key, {"Idempotency-Key": name}).body
            assert acknowledged.setdefault(("deck", name), made) == made
            links, once = f"/v1/decks/{made['id']}/links", {"Idempotency-Key": f"link {name}"}
            url = server.call("POST", links, link, key, once).body["url"]
            assert [each["url"] for each in server.call("GET", links, key=key).body["items"]] == [url]
            acknowledged["link", url] = None
            assert server.call("PUT", f"/v1/decks/external/{name}/decklist", b"4 Island", key).status in (200, 201)
            acknowledged["list", name] = None


def test_kill_9_loses_no_link_or_synced_list_and_a_retry_after_it_makes_nothing_twice(database_url):
    key, acknowledged = None, {}
    for enough in (60, 180):
        with ThreadPoolExecutor(6) as pool, serving(database_url) as server:
            key = key or server.sign_up()
            writers = [pool.submit(sync_until_killed, server, key, writer, acknowledged) for writer in range(6)]
            eventually(lambda: len(acknowledged) >= enough or any(writer.done() for writer in writers))  # noqa: B023
            server.kill()
        for writer in writers:
            writer.result()

    with serving(database_url, workers=1) as server:
        decks = [server.call("GET", f"/v1/decks/{deck}", key=key).body for deck in all_deck_ids(server, key)]
        found = [("list", deck["external_id"]) if deck["external_id"] else ("deck", deck["name"]) for deck in decks]
        assert len(set(found)) == len(found) == server.call("GET", "/v1/me", key=key).body["deck_count"]
        assert all(deck | SYNCED == deck for deck in decks if not deck["external_id"])
        links = acknowledged.keys() - found
        assert {(what, server.call("GET", url).body["fraction"]) for what, url in links} == {("link", "1/4")}


def test_sigterm_lets_a_running_request_finish(sqlite_url):
    body = json.dumps({"name": "Late"}).encode()
    with serving(sqlite_url) as server, connect(server) as client:
        client.sendall(
            b"POST /v1/users HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n" % len(body)
        )
        assert client.recv(100).startswith(b"HTTP/1.1 100")  # a worker has taken it up
        server.process.send_signal(signal.SIGTERM)
        eventually(lambda: "Worker exiting" in server.log.read_text())  # the idle one has gone
        assert list(server.log.parent.glob("deckodds-metrics-*"))
        client.sendall(body)
        reply = read_reply(client)
        client.close()
        assert (reply.status, reply.body["name"]) == (201, "Late")
        assert server.process.wait(60) == 0
        assert list(server.log.parent.iterdir()) == [server.log]
        assert {entry["level"] for entry in server.log_entries()} == {"info"}
