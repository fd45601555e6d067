import pytest
from sqlalchemy import select

from service.store.tables import api_keys, decks
from tests.api.client import DECK, refused


def rows(client, table):
    with client.app.extensions["deckodds"].database.connect() as connection:
        return connection.execute(select(table)).all()


def test_a_key_is_shown_once_and_never_stored(anyone):
    reply = anyone.post("/v1/users", {"name": "My site"})
    key = reply.json["api_key"]
    assert (reply.status_code, reply.headers["Cache-Control"]) == (201, "no-store")
    me = anyone.with_key(key)
    assert me.get("/v1/me").json["id"] == reply.json["id"]
    assert key[4:-4] not in me.get("/v1/me/keys").text + str(rows(anyone, api_keys))


@pytest.mark.parametrize("header", [None, "Bearer", "Bearer dko_wrong", "Basic abc", "Bearer \xff"])
def test_a_missing_or_wrong_key_gets_401(anyone, header):
    reply = anyone.get("/v1/decks", headers={"Authorization": header} if header else {})
    refused(reply, 401, "Bearer KEY")
    assert reply.headers["WWW-Authenticate"] == "Bearer"


def test_a_key_can_be_rotated_but_the_last_one_stays(me):
    (old,) = me.get("/v1/me/keys").json["items"]
    refused(me.delete(f"/v1/me/keys/{old['id']}"), 403, "last key")
    renewed = me.with_key(me.post("/v1/me/keys").json["api_key"])
    assert renewed.delete(f"/v1/me/keys/{old['id']}").status_code == 204
    refused(me.get("/v1/me"), 401)
    assert renewed.get("/v1/me").status_code == 200


def test_nobody_revokes_another_users_key(me, anyone):
    key_id = me.post("/v1/me/keys", {"name": "spare"}).json["id"]
    refused(anyone.signed_up().delete(f"/v1/me/keys/{key_id}"), 404)
    assert len(me.get("/v1/me/keys").json["items"]) == 2


def test_deleting_a_user_takes_their_keys_and_decks(me):
    user_id = me.get("/v1/me").json["id"]
    me.save(visibility="public")
    me.as_end_user("u1").save()
    assert me.delete("/v1/me").status_code == 204
    refused(me.get("/v1/me"), 401)
    assert user_id not in {row.user_id for table in (decks, api_keys) for row in rows(me, table)}


def test_each_end_user_and_no_end_user_is_a_separate_space(me):
    spaces = [me, me.as_end_user("u1"), me.as_end_user("U1")]
    paths = [space.save(external_id="same") for space in spaces]
    for space, own in zip(spaces, paths, strict=True):
        assert [f"/v1/decks/{deck['id']}" for deck in space.get("/v1/decks").json["items"]] == [own]
        assert [space.get(path).status_code for path in paths] == [200 if path == own else 404 for path in paths]


@pytest.mark.parametrize(("end_user", "in_url"), [("u1", "u1"), ("/a//b", "%2Fa%2F%2Fb"), ("zoë", "zo%C3%AB")])
def test_erasing_an_end_user_leaves_the_others(me, end_user, in_url):
    erased = me.as_end_user(end_user.encode().decode("latin-1"))
    gone, mine, theirs = erased.save(), me.save(), me.as_end_user("a/b").save()
    assert me.delete(f"/v1/end-users/{in_url}").status_code == 204
    refused(erased.get(gone), 404)
    assert me.get(mine).status_code == me.as_end_user("a/b").get(theirs).status_code == 200
    assert me.get("/v1/me").json["deck_count"] == 2


def test_one_end_user_cannot_erase_another(me):
    path = me.as_end_user("u2").save()
    refused(me.as_end_user("u1").delete("/v1/end-users/u2"), 403)
    assert me.as_end_user("u2").get(path).status_code == 200


@pytest.mark.parametrize("value", ["", " ", "x" * 201, "\xff"])
def test_a_bad_end_user_is_refused(me, value):
    refused(me.as_end_user(value).get("/v1/decks"), 422, "X-End-User")


def test_an_end_user_header_cannot_delete_the_whole_account(me):
    refused(me.as_end_user("u1").delete("/v1/me"), 422, "/v1/end-users")
    assert me.get("/v1/me").status_code == 200


def test_closed_sign_up_still_serves_those_with_a_key(me, configured):
    closed = configured(signup="closed")
    refused(closed.post("/v1/users", {"name": "x"}), 403, "closed")
    assert closed.get("/v1/me", headers=me.headers).status_code == 200


def test_quotas_count_end_users_and_free_up_again(configured):
    me = configured(max_decks=2, max_keys=1).signed_up()
    first, _ = me.save(), me.as_end_user("u1").save()
    refused(me.post("/v1/decks", DECK), 403, "DECKODDS_MAX_DECKS")
    refused(me.post("/v1/decks/import", "4 Island"), 403, "DECKODDS_MAX_DECKS")
    refused(me.post("/v1/me/keys"), 403, "DECKODDS_MAX_KEYS")
    me.delete(first)
    assert me.post("/v1/decks", DECK).status_code == 201
