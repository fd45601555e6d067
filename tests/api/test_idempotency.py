"""A retried request makes no second deck, link or key."""

import io
from datetime import timedelta

import pytest
from sqlalchemy import select

from service.store import receipts, tables
from tests.api.client import DECK, refused
from tests.store.samples import export

ONCE = {"Idempotency-Key": "save-1"}


def whole(reply):
    return reply.status_code, reply.data, reply.headers["Location"], reply.headers["ETag"]


def count(client):
    return len(client.get("/v1/decks").json["items"])


def spaces_with_receipts(client):
    query = select(tables.receipts.c.end_user).filter_by(user_id=client.get("/v1/me").json["id"])
    with client.app.extensions["deckodds"].database.connect() as connection:
        return sorted(connection.scalars(query))


def test_a_repeat_gives_the_first_reply_whatever_became_of_the_deck(me):
    deck = DECK | {"external_id": "d1"}
    first = me.post("/v1/decks", deck, ONCE)
    me.patch(first.headers["Location"], {"name": "Edited"})
    assert whole(me.post("/v1/decks", dict(reversed(deck.items())), ONCE)) == whole(first)
    assert count(me) == 1
    me.delete(first.headers["Location"])
    assert whole(me.post("/v1/decks", deck, ONCE)) == whole(first)
    assert count(me) == 0


def test_a_repeated_upload_is_the_same_request_though_its_boundary_differs(me):
    def upload(query=""):
        form = {"file": (io.BytesIO(b"4 Island"), "a.txt")}
        return me.post(f"/v1/decks/import{query}", headers=ONCE, data=form, content_type="multipart/form-data")

    assert whole(upload()) == whole(upload())
    refused(upload("?name=Other"), 422, "Idempotency-Key")
    assert count(me) == 1


def test_the_same_key_with_another_request_is_refused(me):
    me.post("/v1/decks", DECK, ONCE)
    refused(me.post("/v1/decks", DECK | {"visibility": "public"}, ONCE), 422, "another request")
    refused(me.post("/v1/decks/import", "4 Island", ONCE), 422, "another request")
    assert count(me) == 1


def test_a_refused_request_does_not_use_up_its_key(me):
    me.save(external_id="d1")
    refused(me.post("/v1/decks", DECK | {"external_id": "d1"}, ONCE), 409)
    assert me.post("/v1/decks", DECK, ONCE).status_code == 201


def test_a_repeat_succeeds_though_the_first_filled_the_quota(configured):
    me = configured(max_decks=1).signed_up()
    assert whole(me.post("/v1/decks", DECK, ONCE)) == whole(me.post("/v1/decks", DECK, ONCE))


def test_each_space_has_its_own_keys_and_erasure_takes_them(me, anyone):
    ann = me.as_end_user("ann")
    ids = [client.post("/v1/decks", DECK, ONCE).json["id"] for client in (me, ann, anyone.signed_up())]
    assert len(set(ids)) == 3
    ann.delete(f"/v1/decks/{ids[1]}")
    assert spaces_with_receipts(me) == ["", "ann"]
    me.delete("/v1/end-users/ann")
    assert spaces_with_receipts(me) == [""]


def test_a_key_lasts_a_day_and_is_then_swept_away(me, monkeypatch):
    first = me.post("/v1/decks", DECK, ONCE).json["id"]
    me.as_end_user("ann").post("/v1/decks", DECK, ONCE)
    monkeypatch.setattr(receipts, "now", lambda: tables.now() + timedelta(hours=23.9))
    assert me.post("/v1/decks", DECK, ONCE).json["id"] == first
    monkeypatch.setattr(receipts, "now", lambda: tables.now() + timedelta(hours=24.1))
    assert me.post("/v1/decks", DECK, ONCE).json["id"] != first
    assert spaces_with_receipts(me) == [""]


def test_saving_and_deleting_in_turn_keeps_only_the_newest_receipts(me, monkeypatch):
    monkeypatch.setattr(receipts, "RECEIPTS_WITHOUT_A_DECK", 2)
    me.post("/v1/decks", DECK, ONCE)
    for end_user in "abcd":
        client = me.as_end_user(end_user)
        client.delete(client.post("/v1/decks", DECK, ONCE).headers["Location"])
    assert spaces_with_receipts(me) == ["", "c", "d"]


@pytest.mark.parametrize("key", ["", '""', "k" * 256])
def test_an_empty_or_overlong_key_is_refused(me, key):
    refused(me.post("/v1/decks", DECK, {"Idempotency-Key": key}), 422, "1 to 255")


def test_a_key_in_quotes_is_the_same_key(me):
    assert whole(me.post("/v1/decks", DECK, {"Idempotency-Key": '"save-1"'})) == whole(me.post("/v1/decks", DECK, ONCE))


def test_a_repeat_makes_no_second_link_even_once_its_question_would_be_refused(me):
    path, asked = me.save(), {"kind": "at-least", "question": {"group": "nexus"}}
    first = me.post(f"{path}/links", asked, ONCE)
    me.patch(path, {"groups": None})
    again = me.post(f"{path}/links", dict(reversed(asked.items())), ONCE)
    assert (again.status_code, again.data, again.location) == (201, first.data, first.location)
    assert len(me.get(f"{path}/links").json["items"]) == 1
    refused(me.post(f"{path}/links", asked | {"format": "svg"}, ONCE), 422, "another request")


def test_a_repeat_gives_the_same_new_key_though_no_key_is_stored(me, shared_database):
    first, again = (me.post("/v1/me/keys", {"name": "spare"}, ONCE) for _ in range(2))
    assert (again.json, again.headers["Cache-Control"]) == (first.json, "no-store")
    spare = me.with_key(first.json["api_key"])
    assert len(spare.get("/v1/me/keys").json["items"]) == 2
    assert first.json["api_key"][4:].encode() not in export(shared_database)
    refused(spare.post("/v1/me/keys", {"name": "spare"}, ONCE), 422, "another request")


def test_making_and_revoking_links_in_turn_keeps_only_the_newest_receipts(me, monkeypatch):
    monkeypatch.setattr(receipts, "RECEIPTS_WITHOUT_A_DECK", 2)
    path = me.save()
    for key in "abcd":
        link = me.post(
            f"{path}/links", {"kind": "exact", "question": {"group": "nexus", "count": 1}}, {"Idempotency-Key": key}
        )
        me.delete(f"{path}/links/{link.json['id']}")
    assert spaces_with_receipts(me) == ["", ""]


def test_a_sign_up_says_that_it_cannot_honour_the_key(anyone):
    refused(anyone.post("/v1/users", {"name": "Twice"}, ONCE), 422, "Leave it out")
