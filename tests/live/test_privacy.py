"""No one reaches another's private deck. The routes come from the OpenAPI document, so a new one is tried too."""

import json
from functools import cache
from urllib.parse import urlencode

import pytest

from service.api.openapi import openapi_json
from tests.live.fuzz import DECK

SECRET = "Tournament secret"
EARLIER = "Earlier secret"  # only in its history
UNKNOWN_ID = "0" * 32


@cache
def operations():
    paths = json.loads(openapi_json())["paths"]
    found = [(method.upper(), path, about) for path, methods in paths.items() for method, about in methods.items()]
    # What destroys comes last, so that the other routes have something to find.
    last = [
        "replaceDeck",
        "putDecklist",
        "revokeLink",
        "deleteDeck",
        "deleteDeckByExternalId",
        "revokeKey",
        "eraseEndUser",
        "deleteMe",
    ]
    return sorted(found, key=lambda each: last.index(name) if (name := each[2]["operationId"]) in last else -1)


def call(server, operation, caller, **ids):
    """The document's own example of this operation."""
    method, path, about = operation
    query = {each["name"]: each["example"] for each in about.get("parameters", ()) if "example" in each}
    body = next(iter(about["requestBody"]["content"].values()))["example"] if "requestBody" in about else None
    key, end_user = caller
    url = path.format(format="csv", version=1, **ids) + (f"?{urlencode(query, doseq=True)}" if query else "")
    return server.call(method, url, body, key, {"X-End-User": end_user} if end_user else {})


def save(server, owner, visibility="private"):
    key, end_user = owner
    deck = {**DECK, "name": SECRET, "external_id": "secret-id", "visibility": visibility}
    headers = {"X-End-User": end_user} if end_user else {}
    path = server.call("POST", "/v1/decks", deck | {"name": EARLIER}, key, headers).headers["Location"]
    return server.call("PUT", path, deck, key, headers).body


def read(server, owner, deck):
    return call(server, ("GET", "/v1/decks/{deck_id}", {}), owner, deck_id=deck["id"]).body


def link(server, owner, deck):
    (making,) = (operation for operation in operations() if operation[2]["operationId"] == "createLink")
    return call(server, making, owner, deck_id=deck["id"]).body["id"]


def strangers(server, owner):
    key, end_user = owner
    other_key = server.sign_up()
    same_site = [(key, name) for name in (None, "ann", "Ann", "ann2", "%", "ann, bob") if name != end_user]
    return [(None, None), (None, "ann"), ("dko_wrong", end_user), *same_site, (other_key, "ann"), (other_key, None)]


def worth_trying(routes, stranger):
    """A format's ending shares its route's code, so one caller is enough for those."""
    return [route for route in routes if stranger == (None, None) or "{format}" not in route[1]]


@pytest.fixture(params=[None, "ann"], ids=["a user's", "an end user's"])
def owner(request, server):
    return server.sign_up(), request.param


def test_a_private_deck_looks_like_no_deck_on_every_route_that_takes_its_id(server, owner):
    routes = [operation for operation in operations() if "{deck_id}" in operation[1]]
    assert len(routes) > 20
    deck = save(server, owner)
    link_id = link(server, owner, deck)
    for stranger in strangers(server, owner):
        for route in worth_trying(routes, stranger):
            real, unknown = (
                call(server, route, stranger, deck_id=each, link_id=link_id) for each in (deck["id"], UNKNOWN_ID)
            )
            assert real.status in (401, 404), (stranger, route[:2])
            assert (real.status, real.body) == (unknown.status, unknown.body)
            assert "ETag" not in real.headers
    assert read(server, owner, deck) == deck
    # The very same requests work for the owner, so it was not their form that was refused.
    for route in routes:
        assert call(server, route, owner, deck_id=deck["id"], link_id=link_id).status in (200, 201, 204), route[:2]


def test_no_other_route_shows_or_harms_a_private_deck(server, owner):
    deck = save(server, owner)
    key_id = server.call("GET", "/v1/me/keys", key=owner[0]).body["items"][0]["id"]
    routes = [operation for operation in operations() if "{deck_id}" not in operation[1]]
    routes = [route for route in routes if not route[1].startswith("/v1/odds/")]  # these read no saved deck
    ids = {"game_id": "bss", "key_id": key_id, "end_user_id": "ann", "external_id": "secret-id"}
    ids["link_id"] = link(server, owner, deck)
    searches = [("GET", f"/v1/decks?{query}", {}) for query in ("q=secret", "external_id=secret-id", "game=bss")]
    for stranger in strangers(server, owner):
        is_the_site_itself = stranger == (owner[0], None)  # it may erase its end users, and its account
        for route in searches + worth_trying(routes, stranger):
            if not (is_the_site_itself and route[0] == "DELETE"):
                reply = call(server, route, stranger, **ids)
                assert reply.status < 500
                assert not any(mark in json.dumps(reply.body) for mark in (SECRET, EARLIER, deck["id"])), (
                    stranger,
                    route[:2],
                )
    assert read(server, owner, deck) == deck


def test_strangers_may_read_a_public_deck_but_never_change_it_or_see_its_external_id_or_history(server, owner):
    deck = save(server, owner, "public")
    link_id = link(server, owner, deck)
    for stranger in [(None, None), (owner[0], "bob"), (server.sign_up(), owner[1])]:
        for route in worth_trying(operations(), stranger):
            if "{deck_id}" in route[1]:
                reply = call(server, route, stranger, deck_id=deck["id"], link_id=link_id)
                reads = route[0] in ("GET", "POST") and "links" not in route[1] and "versions" not in route[1]
                assert reply.status in ((200,) if reads else (401, 403)), (stranger, route[:2])
                assert not any(mark in json.dumps(reply.body) for mark in ("secret-id", EARLIER))
    assert read(server, owner, deck) == deck
