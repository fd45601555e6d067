"""A deck keeps its earlier versions, for its owner alone."""

import pytest
from sqlalchemy import func, select
from sqlalchemy.exc import TimeoutError

from service.store import tables, versions
from tests.api.client import DECK, refused


def history(client, path, query=""):
    return client.get(f"{path}/versions{query}").json["items"]


def numbers(client, path):
    return [item["version"] for item in history(client, path, "?limit=100")]


def test_every_route_that_changes_a_deck_leaves_the_version_before(me):
    path, external = me.save(external_id="d1"), "/v1/decks/external/d1"
    writes = [
        lambda: me.get(path).json,
        lambda: me.patch(path, {"name": "Patched"}).json,
        lambda: me.put(path, DECK | {"external_id": "d1", "version": 77}).json,
        lambda: me.put(f"{path}/decklist", "3 Suppression").json["deck"],
        lambda: me.patch(external, {"visibility": "public"}).json,
        lambda: me.put(external, DECK).json,
        lambda: me.put(f"{external}/decklist", "2 Suppression").json["deck"],
        lambda: me.post(f"{path}/versions/2/restore").json,
    ]
    replies = [write() for write in writes]
    assert [deck["version"] for deck in replies] == [1, 2, 3, 4, 5, 6, 7, 8]
    assert [me.get(f"{path}/versions/{deck['version']}").json for deck in replies] == replies
    assert [item["saved_at"] for item in history(me, path)] == [deck["updated_at"] for deck in reversed(replies)]


def test_the_list_says_what_each_version_changed(me):
    path = me.save()
    me.patch(path, {"cards": {"suppression": 1, "Infinity Shield": None, "Reef Scout": 2}, "visibility": "public"})
    me.patch(path, {"zones": {"sideboard": {"Salt Ward": 1}}, "external_id": "x"})
    deck = me.get(path).json
    me.put(path, deck | {"cards": dict(reversed(deck["cards"].items()))})
    lost = {"Suppression": 3, "Infinity Shield": 3}
    assert [item["changes"] for item in history(me, path)] == [
        {"added": {}, "removed": {}, "fields": ["cards"]},
        {"added": {}, "removed": {}, "fields": ["external_id", "zones"]},
        {"added": {"Reef Scout": 2}, "removed": lost, "fields": ["groups", "visibility"]},
        {"added": DECK["cards"], "removed": {}, "fields": ["game", "groups", "name"]},
    ]


def test_a_sync_that_changes_nothing_pushes_no_version_out(me):
    path = me.save(external_id="d1")
    first, listed = me.get(path), me.get(f"{path}/export").data
    for reply in (
        me.put(path, first.json),
        me.put("/v1/decks/external/d1", dict(reversed(DECK.items()))),
        me.patch(path, {"cards": {"suppression": 4}, "goals": None}),
        me.put(f"{path}/decklist", listed),
        me.post(f"{path}/versions/1/restore"),
    ):
        assert (reply.status_code, reply.headers["ETag"]) == (200, first.headers["ETag"])
    refused(me.patch(path, {"size": 1}), 422)
    assert (me.get(path).json, numbers(me, path)) == (first.json, [1])


def test_restoring_keeps_visibility_and_external_id_and_honours_if_match(me):
    path = me.save(visibility="public", external_id="old")
    first = me.get(path)
    second = me.put(path, {"name": "Ruined", "size": 9, "external_id": "new"})
    refused(me.post(f"{path}/versions/1/restore", headers={"If-Match": first.headers["ETag"]}), 412)
    restored = me.post(f"{path}/versions/1/restore", headers={"If-Match": second.headers["ETag"]})
    now = {"visibility": "private", "external_id": "new", "version": 3, "updated_at": restored.json["updated_at"]}
    assert restored.json == me.get(path).json == first.json | now
    assert restored.headers["ETag"] == me.get(path).headers["ETag"]
    assert me.get("/v1/decks?q=white&game=bss").json["items"] == [restored.json]
    assert me.get(f"{path}/versions/2").json["name"] == "Ruined"


def test_pages_lose_no_version_and_no_changes_while_the_deck_is_edited(me):
    path = me.save()
    for copies in range(1, 6):
        me.patch(path, {"cards": {"Gull": copies}})
    whole, paged, query = history(me, path), [], "?limit=2"
    while query:
        page = me.get(f"{path}/versions{query}").json
        paged += page["items"]
        query = page["next_cursor"] and f"?limit=2&cursor={page['next_cursor']}"
        me.patch(path, {"name": f"After {len(paged)}"})
    assert paged == whole


@pytest.mark.parametrize("query", ["limit=0", "limit=101", "cursor=x", "cursor=0", "cursor=" + "9" * 30, "q=a"])
def test_a_wrong_listing_is_refused(me, query):
    refused(me.get(f"{me.save()}/versions?{query}"), 422, query.partition("=")[0])


@pytest.mark.parametrize("version", ["0", "2", "-1", "1.0", "latest", "9" * 30, "١"])
def test_a_version_that_never_was_is_404(me, version):
    path = me.save()
    refused(me.get(f"{path}/versions/{version}"), 404, "The newest is 1")
    refused(me.post(f"{path}/versions/{version}/restore"), 404)


@pytest.mark.parametrize(("most", "kept"), [(3, [6, 5, 4]), (1, [6])])
def test_only_the_newest_versions_are_kept(configured, most, kept):
    me = configured(max_versions=most).signed_up()
    path = me.save()
    for copies in range(1, 6):
        me.patch(path, {"cards": {"Gull": copies}})
    assert numbers(me, path) == kept
    assert history(me, path)[-1]["changes"] is None
    refused(me.get(f"{path}/versions/{kept[-1] - 1}"), 404, "not kept")


def test_history_keeps_within_its_size_in_bytes_and_spares_other_decks(me, monkeypatch):
    monkeypatch.setattr("service.limits.HISTORY_BYTES", 2_000)
    small, large = me.save(), me.save(name="海" * 200)  # each version takes about 750 bytes
    for copies in range(1, 6):
        for path in (small, large):
            me.patch(path, {"cards": {"Gull": copies}})
    assert (numbers(me, small), numbers(me, large)) == ([6, 5, 4, 3, 2, 1], [6, 5, 4])


def test_only_the_owner_sees_the_history_of_a_public_deck(me, anyone):
    path = me.save(name="Secret")
    me.patch(path, {"name": "Open", "visibility": "public"})
    for other, status in ((anyone, 401), (anyone.signed_up(), 403), (me.as_end_user("ann"), 403)):
        for method, ending in (("GET", ""), ("GET", "/1"), ("GET", "/9"), ("POST", "/1/restore")):
            refused(other.call(method, f"{path}/versions{ending}"), status)


@pytest.mark.parametrize("deleted", ["{deck}", "/v1/end-users/ann", "/v1/me"])
def test_history_goes_with_its_deck_end_user_or_user(me, deleted):
    ann = me.as_end_user("ann")
    path = ann.save()
    stored = select(func.count()).where(tables.versions.c.deck_id == ann.patch(path, {"name": "New"}).json["id"])
    with me.app.extensions["deckodds"].database.connect() as connection:
        assert connection.scalar(stored) == 1
        (me if deleted == "/v1/me" else ann).delete(deleted.format(deck=path))
        assert connection.scalar(stored) == 0


def test_a_write_whose_version_cannot_be_kept_is_not_made(me, monkeypatch):
    def fail(*_):
        raise TimeoutError

    path = me.save()
    monkeypatch.setattr(versions, "keep", fail)
    refused(me.patch(path, {"name": "Lost"}), 503)
    assert me.get(path).json["name"] == DECK["name"]
