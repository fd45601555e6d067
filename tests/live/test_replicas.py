"""Several servers on one database."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.servers import serving

DECK = {"name": "Shared", "size": 1000}


def at_once(replicas, times, call):
    """The replies to `call(server, number)`, sent through both replicas together."""
    with ThreadPoolExecutor(16) as pool:
        return list(pool.map(lambda number: call(replicas[number % 2], number), range(times)))


def statuses(replies):
    return Counter(reply.status for reply in replies)


def test_replicas_may_start_together_on_an_empty_database(database_url):
    with ExitStack() as stack:
        servers = [stack.enter_context(serving(database_url, workers=1, wait=False)) for _ in range(3)]
        for server in servers:
            server.wait_until_up()
        key = servers[0].sign_up()
        assert [server.call("GET", "/v1/me", key=key).status for server in servers] == [200] * 3


def test_racing_patches_all_survive(replicas):
    key = replicas[0].sign_up()
    path = replicas[0].call("POST", "/v1/decks", DECK, key).headers["Location"]
    replies = at_once(replicas, 200, lambda server, n: server.call("PATCH", path, {"cards": {f"c{n}": 1}}, key))
    assert statuses(replies) == {200: 200}
    assert len({reply.headers["ETag"] for reply in replies}) == 200
    for server in replicas:
        assert server.call("GET", path, key=key).body["cards"] == {f"c{n}": 1 for n in range(200)}
    kept = replicas[1].call("GET", f"{path}/versions?limit=100", key=key).body
    assert ([item["version"] for item in kept["items"]], kept["next_cursor"]) == (list(range(201, 101, -1)), None)


def test_each_of_racing_patches_lists_and_restores_leaves_the_version_that_it_was_told(replicas):
    key, path = replicas[0].sign_up(), "/v1/decks/external/d"
    replicas[0].call("PUT", path, DECK, key)

    def write(server, n):
        ways = [("PATCH", path, {"name": f"n{n}"}), ("PUT", f"{path}/decklist", b"1 Card%d" % n)]
        reply = server.call(*[*ways, ("POST", f"{path}/versions/1/restore", None)][n % 3], key)
        return reply.body.get("deck", reply.body)

    decks = at_once(replicas, 60, write)
    assert [replicas[1].call("GET", f"{path}/versions/{deck['version']}", key=key).body for deck in decks] == decks
    history = replicas[1].call("GET", f"{path}/versions?limit=100", key=key).body["items"]
    assert {item["version"] for item in history} == {1, *(deck["version"] for deck in decks)}


def test_of_racing_writes_with_one_etag_exactly_one_wins(replicas):
    key = replicas[0].sign_up()
    made = replicas[0].call("POST", "/v1/decks", DECK, key)
    path, etag = made.headers["Location"], {"If-Match": made.headers["ETag"]}
    replies = at_once(replicas, 32, lambda server, n: server.call("PATCH", path, {"name": f"n{n}"}, key, etag))
    assert statuses(replies) == {200: 1, 412: 31}
    (winner,) = (reply.body for reply in replies if reply.status == 200)
    assert replicas[1].call("GET", path, key=key).body == winner


def test_of_racing_decks_with_one_external_id_exactly_one_is_saved(replicas):
    key = replicas[0].sign_up()
    replies = at_once(
        replicas, 32, lambda server, _: server.call("POST", "/v1/decks", DECK | {"external_id": "x"}, key)
    )
    assert statuses(replies) == {201: 1, 409: 31}
    assert replicas[1].call("GET", "/v1/me", key=key).body["deck_count"] == 1


@pytest.mark.parametrize(("ending", "body"), [("", DECK), ("/decklist", b"4 Island")], ids=["deck", "list"])
def test_racing_puts_by_external_id_leave_one_deck(replicas, ending, body):
    key, path = replicas[0].sign_up(), f"/v1/decks/external/a%2Fdecklist{ending}"
    replies = at_once(replicas, 32, lambda server, _: server.call("PUT", path, body, key))
    assert statuses(replies) == {201: 1, 200: 31}
    assert [deck["external_id"] for deck in replicas[1].call("GET", "/v1/decks", key=key).body["items"]] == [
        "a/decklist"
    ]


@pytest.mark.parametrize(("ending", "body"), [("", DECK), ("/import", b"4 Island")], ids=["deck", "list"])
def test_racing_retries_all_get_the_first_reply(replicas, ending, body):
    key, once = replicas[0].sign_up(), {"Idempotency-Key": "k"}
    replies = at_once(replicas, 32, lambda server, _: server.call("POST", f"/v1/decks{ending}", body, key, once))
    assert statuses(replies) == {201: 32}
    assert all(reply.body == replies[0].body for reply in replies)
    assert replicas[1].call("GET", "/v1/me", key=key).body["deck_count"] == 1


def test_racing_retries_make_one_key(replicas):
    key, once = replicas[0].sign_up(), {"Idempotency-Key": "k"}
    replies = at_once(replicas, 16, lambda server, _: server.call("POST", "/v1/me/keys", {}, key, once))
    (made,) = {reply.body["api_key"] for reply in replies}
    assert len(replicas[1].call("GET", "/v1/me/keys", key=made).body["items"]) == 2


def test_patches_that_race_with_new_lists_all_survive(replicas):
    key = replicas[0].sign_up()
    path = replicas[0].call("PUT", "/v1/decks/external/d/decklist", b"4 Island", key).headers["Location"]

    def write(server, n):
        if n % 3 == 0:
            return server.call("PUT", f"{path}/decklist", b"4 Island\n1 Card%d" % n, key)
        patch = {"groups": {f"g{n}": ["Island"]}, "goals": {f"wet{n}": "Island"}, "effects": {"Island": {}}}
        return server.call("PATCH", path, patch | {"facts": {"Island": {"tags": ["land"]}}}, key)

    assert statuses(at_once(replicas, 60, write)) == {200: 60}
    deck = replicas[1].call("GET", path, key=key).body
    assert [len(deck[field]) for field in ("cards", "groups", "goals", "facts", "effects")] == [2, 40, 40, 1, 1]


def test_swapping_external_ids_while_their_end_user_is_erased_never_deadlocks(replicas):
    key, ann = replicas[0].sign_up(), {"X-End-User": "ann"}
    for erasing in [False, True] * 10:
        paths = [replicas[0].call("PUT", f"/v1/decks/external/{own}", DECK, key, ann).body["id"] for own in "ab"]

        def swap_or_erase(server, n, erasing=erasing, paths=paths):
            if erasing and n == 4:
                return server.call("DELETE", "/v1/end-users/ann", key=key)
            return server.call("PATCH", f"/v1/decks/{paths[n % 2]}", {"external_id": "ba"[n % 2]}, key, ann)

        seen = statuses(at_once(replicas, 8, swap_or_erase))
        assert (seen[204], seen[409] + seen[404]) == ((1, 7) if erasing else (0, 8))


def test_links_that_race_with_their_limit_or_their_decks_end_leave_none_too_many(replicas):
    key, link = replicas[0].sign_up(), {"kind": "at-least", "question": {"group": "a", "draws": 1}}
    full, doomed = (replicas[0].call("POST", "/v1/decks", DECK | {"cards": {"a": 1}}, key).body["id"] for _ in "ab")
    replies = at_once(replicas, 110, lambda server, _: server.call("POST", f"/v1/decks/{full}/links", link, key))
    assert statuses(replies) == {201: 100, 403: 10}

    def link_or_delete(server, n):
        path = f"/v1/decks/{doomed}"
        return server.call("DELETE", path, key=key) if n == 20 else server.call("POST", f"{path}/links", link, key)

    replies = at_once(replicas, 40, link_or_delete)
    assert statuses(replies).keys() <= {201, 204, 404}
    assert {replicas[1].call("GET", reply.body["url"]).status for reply in replies if reply.status == 201} == {404}


def test_a_quota_holds_under_a_race(replicas):
    key = replicas[0].sign_up()
    replies = at_once(replicas, 40, lambda server, _: server.call("POST", "/v1/me/keys", {}, key))
    assert statuses(replies) == {201: 19, 403: 21}


def test_the_deck_count_stays_true_while_saves_race_with_erasures(replicas):
    key = replicas[0].sign_up()
    as_ann = {"X-End-User": "ann"}

    def save_or_erase(server, number):
        if number % 7 == 3:
            return server.call("DELETE", "/v1/end-users/ann", key=key)
        return server.call("POST", "/v1/decks", DECK, key, as_ann)

    assert statuses(at_once(replicas, 84, save_or_erase)) == {201: 72, 204: 12}
    left = replicas[0].call("GET", "/v1/decks?limit=100", key=key, headers=as_ann).body["items"]
    assert replicas[1].call("GET", "/v1/me", key=key).body["deck_count"] == len(left)


def test_deleting_an_account_while_it_writes_is_no_fault(replicas):
    key = replicas[0].sign_up()
    path = replicas[0].call("POST", "/v1/decks", DECK, key).headers["Location"]

    def write(server, number):
        if number == 30:
            return server.call("DELETE", "/v1/me", key=key)
        return server.call(*[("POST", "/v1/decks"), ("PATCH", path), ("PUT", path)][number % 3], DECK, key)

    replies = at_once(replicas, 60, write)
    assert replies[30].status == 204
    assert statuses(replies).keys() <= {200, 201, 204, 401, 404}


def test_an_edit_or_a_revocation_on_one_replica_holds_at_once_on_the_other(replicas):
    first, second = replicas
    key = first.sign_up()
    spare = first.call("POST", "/v1/me/keys", {}, key).body
    path = first.call("POST", "/v1/decks", {"name": "Coin", "size": 4, "cards": {"a": 1}}, key).headers["Location"]

    def ask_every_worker():
        return [second.call("GET", f"{path}/odds/at-least?group=a&draws=1", key=spare["api_key"]) for _ in range(8)]

    assert {reply.body["fraction"] for reply in ask_every_worker()} == {"1/4"}
    first.call("PATCH", path, {"cards": {"a": 2}}, key)
    assert {reply.body["fraction"] for reply in ask_every_worker()} == {"1/2"}
    first.call("DELETE", f"/v1/me/keys/{spare['id']}", key=key)
    assert statuses(ask_every_worker()) == {401: 8}
