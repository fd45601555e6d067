"""A site addresses decks by its own ids."""

from urllib.parse import quote

import pytest

from tests.api.client import DECK, refused

PATH = "/v1/decks/external/d1"


def test_put_creates_and_then_replaces_one_deck(me):
    made, replaced = me.put(PATH, DECK), me.put(PATH, {"name": "Bare", "size": 10})
    assert (made.status_code, replaced.status_code) == (201, 200)
    assert (replaced.json["external_id"], replaced.json["cards"]) == ("d1", {})
    assert replaced.json["created_at"] == made.json["created_at"]
    assert me.get(made.headers["Location"]).json == me.get(PATH).json == replaced.json
    assert me.put(PATH, replaced.json).status_code == 200
    assert me.get("/v1/me").json["deck_count"] == 1


@pytest.mark.parametrize(
    "own_id",
    [
        "a/b",
        "/",
        "a/decklist",
        "export",
        "links",
        "a/versions/1",
        "odds/combo",
        "%2F",
        "a b+c?d#e",
        "白/Æ",
        "a\nb",
        "x" * 200,
    ],
)
def test_any_id_can_be_addressed(me, own_id):
    path = f"/v1/decks/external/{quote(own_id, safe='')}"
    assert me.put(path, DECK).json["external_id"] == own_id
    assert me.patch(path, {"name": "New", "groups": None}).status_code == 200
    assert me.put(f"{path}/decklist", "50 Suppression").status_code == 200
    assert [(deck["external_id"], deck["name"]) for deck in me.get("/v1/decks").json["items"]] == [(own_id, "New")]
    assert me.get(path).json["cards"] == {"Suppression": 50}
    assert me.get(f"{path}/versions/1").json["name"] == DECK["name"]
    assert me.delete(path).status_code == 204
    for method, body in (("GET", None), ("PATCH", {}), ("DELETE", None)):
        refused(me.call(method, path, body), 404)


@pytest.mark.parametrize(("sent", "mentions"), [("x" * 201, "200"), ("%20", "blank"), ("%00", "NUL")])
def test_an_id_that_a_body_could_not_give_is_refused(me, sent, mentions):
    refused(me.put(f"/v1/decks/external/{sent}", DECK), 422, mentions)
    refused(me.put(f"/v1/decks/external/{sent}/decklist", "4 Island"), 422, mentions)
    assert me.get("/v1/decks").json["items"] == []


def test_an_id_that_is_not_utf_8_or_differs_from_the_body_is_refused(me):
    refused(me.put("/v1/decks/external/%E9", DECK), 422, "UTF-8")
    refused(me.put(PATH, DECK | {"external_id": "d2"}), 422, "differs")


def test_an_id_reaches_only_its_own_space_even_for_a_public_deck(me, anyone):
    me.put(PATH, DECK | {"visibility": "public"})
    refused(anyone.get(PATH), 401)
    for other in (me.as_end_user("ann"), anyone.signed_up()):
        refused(other.get(PATH), 404)
        assert other.put(PATH, {"name": "Theirs", "size": 9}).status_code == 201
    assert me.get(PATH).json["name"] == DECK["name"]


def test_conditions_hold_for_a_deck_that_may_not_exist(me):
    refused(me.put(PATH, DECK, {"If-Match": "*"}), 412)
    first = me.put(PATH, DECK, {"If-None-Match": "*"}).headers["ETag"]
    refused(me.put(PATH, DECK, {"If-None-Match": "*"}), 412)
    me.delete(PATH, headers={"If-Match": first})
    me.put(PATH, DECK | {"name": "Successor"})
    assert me.get(PATH, headers={"If-None-Match": first}).status_code == 200
    refused(me.put(PATH, DECK, {"If-Match": first}), 412)


def test_a_full_quota_stops_a_new_deck_but_not_a_replacement(configured):
    me = configured(max_decks=1).signed_up()
    assert [me.put(path, DECK).status_code for path in (PATH, PATH + "x", PATH)] == [201, 403, 200]


def test_a_conflict_names_the_deck_that_has_the_id(me):
    holder, other = me.put(PATH, DECK).json["id"], me.save()
    taken = DECK | {"external_id": "d1"}
    for reply in (me.post("/v1/decks", taken), me.put(other, taken), me.patch(other, taken)):
        assert refused(reply, 409)["deck_id"] == holder


def test_every_route_under_a_decks_id_is_under_its_external_id_too(anyone):
    routes = {(rule.rule, frozenset(rule.methods)) for rule in anyone.app.url_map.iter_rules()}
    twins = {(path.replace("<deck_id>", "external/<encoded:external_id>"), methods) for path, methods in routes}
    assert len(twins - routes) == 0 < len(routes - twins)


@pytest.mark.parametrize(
    "ending", ["/odds/at-least?group=nexus", "/odds/turns.csv?when=nexus", "/facts", "/export", "/links", "/versions"]
)
def test_either_id_gives_the_same_reply(me, anyone, ending):
    path = me.save(external_id="d1", visibility="public")
    link = me.post(f"{PATH}/links", {"kind": "at-least", "question": {"group": "nexus"}}).json
    assert (me.get(PATH + ending).status_code, me.get(PATH + ending).text) == (200, me.get(path + ending).text)
    assert me.get(PATH + ending).headers["Cache-Control"] == "private, no-cache"
    refused(anyone.get(PATH + ending), 401)
    refused(me.as_end_user("ann").get(PATH + ending), 404)
    assert me.delete(f"{PATH}/links/{link['id']}").status_code == 204
