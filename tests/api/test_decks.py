from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from service.decks.games import GAMES
from tests.api.client import DECK, refused

FULL = {
    **DECK,
    "size": 52,
    "cards": {"Zénith ": 0, "白き龍": 2, **DECK["cards"]},
    "aliases": {"BSS01-001": "Ember Drake"},
    "zones": {"sideboard": {"Salt Ward": 2}},
    "rules": {"draws_per_turn": 2, "mulligan": {"keep_draws": 0}},
    "external_id": "site-deck-123",
    "visibility": "private",
}


def test_a_deck_keeps_every_field_with_its_spelling_and_order(me):
    deck = me.get(me.save(**FULL)).json
    assert {name: deck[name] for name in FULL} == FULL
    assert list(deck["cards"]) == list(FULL["cards"])
    assert deck["effective_size"] == 52
    assert deck["effective_rules"]["mulligan"]["returned"] == "shuffle_after"
    assert deck["effective_rules"]["mulligan"]["keep_draws"] == 0


def test_a_reply_can_be_sent_back_as_it_is(me):
    path = me.save()
    deck = me.get(path).json
    assert {**me.put(path, deck).json, "updated_at": 0} == {**deck, "updated_at": 0}
    assert me.post("/v1/odds/at-least", {"deck": deck, "group": "defence"}).json["fraction"] == "699589/1135050"


def test_an_unset_size_follows_the_deck(me):
    path = me.save(groups={})
    assert me.get(path).json["effective_size"] == 50
    deck = me.patch(path, {"cards": {"Ash Imp": 44}}).json
    assert (deck["size"], deck["effective_size"]) == (None, 55)


def test_an_illegal_deck_is_saved_with_warnings(me):
    deck = me.get(me.save(game="mtg", size=59, cards={"Bolt": 5, "Snow-Covered Island": 20}, groups={})).json
    assert [warning["code"] for warning in deck["warnings"]] == ["illegal_size", "too_many_copies"]
    assert "Bolt" in deck["warnings"][1]["message"]
    assert "Island" not in deck["warnings"][1]["message"]


@pytest.mark.parametrize(
    ("changes", "mentions"),
    [
        ({"name": ""}, "`name`"),
        ({"name": "x" * 201}, "200"),
        ({"name": " "}, "blank"),
        ({"crads": {}}, 'Did you mean "cards"'),
        ({"game": "bs"}, 'Did you mean "bss"'),
        ({"size": 10_001}, "10,000"),
        ({"size": 5}, "Raise `size`"),
        ({"size": True}, "whole number"),
        ({"cards": {"a": 2.9}}, "`cards.a` must be a whole number"),
        ({"cards": {"a": "4"}}, "`cards.a` must be a whole number"),
        ({"cards": {"a": 6000, "b": 6000}, "groups": {}}, "10,000"),
        ({"cards": {str(number): 1 for number in range(1001)}}, "1,000"),
        ({"cards": {"x" * 201: 1}}, "200"),
        ({"cards": {"Urza's": 1, " URZA’S": 1}}, "same name"),
        ({"cards": {"\u00e9": 1, "e\u0301": 1}}, "same name"),
        ({"cards": {"Other": 1}}, "reserved"),
        ({"groups": {str(number): 0 for number in range(201)}}, "200"),
        ({"groups": {"suppression": 2}}, "same name"),
        ({"groups": {"a": ["Supression"]}}, 'Did you mean "Suppression"'),
        ({"groups": {"a": 1, "b": ["a"]}}, "not in `cards`"),
        ({"groups": {"a": 40}}, "list the group's cards"),
        ({"aliases": {"a": "Nothing"}}, "not in `cards`"),
        ({"zones": {"side": {"a": 1, "A": 1}}}, "twice"),
        ({"rules": {"mulligan": {"limit": 2}}}, "shuffle_first"),
        ({"rules": {"must_open": ["nexus"]}}, "limit: 0"),
        ({"rules": {"mulligan": {"max_cards": 2}}}, "select: any"),
        ({"rules": {"mulligan": {"limt": 1}}}, 'Did you mean "limit"'),
        ({"game": None, "size": 40, "rules": {"hand": {"first": 5}}}, "both"),
    ],
)
def test_a_wrong_deck_is_refused_with_its_cause(me, changes, mentions):
    refused(me.post("/v1/decks", DECK | changes), 422, mentions)
    assert me.get("/v1/decks").json["items"] == []


def test_a_deck_at_every_limit_is_saved_and_answers(me):
    cards = {f"{number:03}".ljust(200, "x"): 10 for number in range(1000)}
    groups = {f"g{number}": list(cards)[number * 5 : number * 5 + 5] for number in range(200)}
    path = me.save(cards=cards, groups=groups)
    assert me.get(f"{path}/odds/at-least?group=g199&draws=1").json["fraction"] == "1/200"


def test_patches_cannot_grow_a_deck_past_what_can_be_sent_back(me):
    path, zone = me.save(), {f"{number:03}".ljust(200, "x"): 1 for number in range(1000)}
    statuses = [me.patch(path, {"zones": {f"z{number}": zone}}).status_code for number in range(5)]
    assert statuses == [200, 200, 200, 200, 422]
    assert me.put(path, me.get(path).data).status_code == 200


def test_put_replaces_everything(me):
    deck = me.put(me.save(**FULL), {"name": "Bare", "size": 10}).json
    assert (deck["game"], deck["cards"], deck["rules"], deck["external_id"]) == (None, {}, {}, None)


def test_a_patch_merges_removes_and_matches_names(me):
    patch = {
        "cards": {"ember drake": 1, "ZÉNITH": None, "New": 2},
        "zones": {"Sideboard": {"salt ward": None}},
        "rules": {"draws_per_turn": None, "mulligan": {"limit": 0}},
        "size": None,
        "aliases": None,
    }
    deck = me.patch(me.save(**FULL), patch).json
    assert list(deck["cards"].items())[-2:] == [("Ember Drake", 1), ("New", 2)]
    assert "Zénith " not in deck["cards"]
    assert (deck["zones"], deck["size"], deck["aliases"]) == ({"sideboard": {}}, None, {})
    assert deck["rules"] == {"mulligan": {"keep_draws": 0, "limit": 0}}
    assert deck["external_id"] == "site-deck-123"


@pytest.mark.parametrize(
    "patch",
    [{"groups": {"defence": ["Gone"]}}, {"name": None}, {"sise": None}, {"cards": 3}, {"cards": {"x": 1, "X": 2}}],
)
def test_a_refused_patch_changes_nothing(me, patch):
    path = me.save()
    before = me.get(path).json
    refused(me.patch(path, patch), 422)
    assert me.get(path).json == before


def test_patches_at_the_same_time_all_survive(me):
    path = me.save()
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda number: me.patch(path, {"cards": {f"c{number}": 1}}), range(24)))
    assert {reply.status_code for reply in replies} == {200}
    assert len(me.get(path).json["cards"]) == 3 + 24


def test_an_edited_deck_never_gets_its_old_answer(me):
    path = me.save()
    question = f"{path}/odds/at-least?group=nexus&draws=1"
    assert me.get(question).json["fraction"] == "4/25"
    me.patch(path, {"groups": {"nexus": 10}})
    assert me.get(question).json["fraction"] == "1/5"
    me.patch(path, {"groups": {"nexus": ["Suppression"]}})
    assert me.get(question).json["fraction"] == "2/25"


def test_etags_are_optional_and_honoured(me):
    path = me.save()
    first = me.get(path).headers["ETag"]
    assert me.get(path, headers={"If-None-Match": first}).status_code == 304
    second = me.patch(path, {"name": "New"}, {"If-Match": first}).headers["ETag"]
    assert me.get(path, headers={"If-None-Match": first}).status_code == 200
    for method, body in (("PATCH", {"name": "Lost"}), ("PUT", DECK), ("DELETE", None)):
        refused(me.call(method, path, body, {"If-Match": first}), 412)
        refused(me.call(method, path, body, {"If-None-Match": "*"}), 412)
    assert me.get(path).json["name"] == "New"
    assert me.delete(path, headers={"If-Match": second}).status_code == 204
    refused(me.get(path), 404)


def test_correcting_a_preset_corrects_saved_decks_and_their_etags(me, monkeypatch):
    # Too long for the cache of opened decks, which a new release would empty by restarting.
    path = me.save(zones={"side": {f"{number}".ljust(100, "x"): 1 for number in range(100)}})
    before = me.get(path).headers["ETag"]
    monkeypatch.setitem(GAMES, "bss", replace(GAMES["bss"], revision=99, size=80))
    assert me.get(path, headers={"If-None-Match": before}).json["effective_size"] == 80
    assert me.get(f"{path}/odds/at-least?group=nexus&draws=1").json["fraction"] == "1/10"


def test_an_external_id_is_unique_and_finds_its_deck(me):
    path, other = me.save(external_id="x1"), me.save()
    refused(me.post("/v1/decks", DECK | {"external_id": "x1"}), 409, "external_id")
    refused(me.patch(other, {"external_id": "x1"}), 409)
    assert me.get("/v1/decks?external_id=x1").json["items"] == [me.get(path).json]
    assert me.get("/v1/me").json["deck_count"] == 2


def test_anyone_reads_a_public_deck_but_only_its_owner_changes_it(me, anyone):
    path, stranger = me.save(visibility="public", external_id="secret"), anyone.signed_up()
    for reader in (anyone, stranger, me.as_end_user("u1")):
        assert reader.get(path).json["external_id"] is None
        assert reader.get(f"{path}/odds/combo?when=nexus").status_code == 200
        assert "secret" not in reader.get(f"{path}/export").text
    for method, body in (("PATCH", {}), ("PUT", DECK), ("DELETE", None)):
        refused(stranger.call(method, path, body), 403)
        refused(anyone.call(method, path, body), 401)
    me.patch(path, {"visibility": None})
    refused(stranger.get(path), 404)
    assert anyone.get(path).json == anyone.get("/v1/decks/unknown").json


def all_pages(client, query):
    names, cursor = [], ""
    while cursor is not None:
        page = client.get(f"/v1/decks?{query}{cursor and '&cursor=' + cursor}").json
        names.append([deck["name"] for deck in page["items"]])
        cursor = page["next_cursor"]
    return names


def test_pages_run_newest_first_and_filters_apply(me):
    for name, game in (("100% Aggro", "mtg"), ("Éclair", "bss"), ("a_b", "bss"), ("axb", "MTG"), ("last", "bss")):
        me.save(name=name, game=game)
    assert all_pages(me, "limit=2") == [["last", "axb"], ["a_b", "Éclair"], ["100% Aggro"]]
    assert all_pages(me, "limit=1&game=mtg") == [["axb"], ["100% Aggro"]]
    assert all_pages(me, "q=%C3%A9CL") == [["Éclair"]]
    assert all_pages(me, "q=%25") == [["100% Aggro"]]
    assert all_pages(me, "q=a_") == [["a_b"]]


def test_a_cursor_outlives_its_deck(me):
    paths = [me.save(name=name) for name in "abc"]
    cursor = me.get("/v1/decks?limit=1").json["next_cursor"]
    me.delete(paths[2])
    assert [deck["name"] for deck in me.get(f"/v1/decks?cursor={cursor}").json["items"]] == ["b", "a"]


def test_a_page_of_huge_decks_ends_early_and_loses_none(me):
    zone = {f"{number:03}".ljust(200, "x"): 1 for number in range(1000)}
    for name in "abc":
        me.save(name=name, zones={"x": zone, "y": zone, "z": zone})
    assert all_pages(me, "limit=10") == [["c", "b"], ["a"]]


@pytest.mark.parametrize("query", ["cursor=nonsense", "limit=0", "limit=101", "game=chess", "q=%00", "page=2"])
def test_a_wrong_listing_is_refused(me, query):
    refused(me.get(f"/v1/decks?{query}"), 422)


@pytest.mark.parametrize(("deck_id", "status"), [("0" * 32, 404), ("é", 404), ("a%00b", 422), ("a%20b", 404)])
def test_a_question_about_a_deck_that_cannot_exist_is_refused(me, anyone, deck_id, status):
    path = f"/v1/decks/{deck_id}/odds/at-least?group=a"
    refused(me.get(path), status)
    refused(anyone.with_key("dko_wrong").get(path), 401)
