"""Every field of a deck, and its links and receipt, come through each way of storing or moving them."""

import json

import pytest

from service.decks.spec import DeckSpec
from service.store import receipts
from tests.api.client import start
from tests.conftest import DATABASES, empty_database
from tests.store.samples import SAMPLES, assert_holds, export, restore, run_sql

# In no alphabetical order, since order must be kept too.
DECK = {
    "name": "Tide 🌊",
    "game": "mtg",
    "size": 61,
    "cards": {"Lim-Dûl's “Scout”": 4, "Tutor, the #1": 2, "Island": 24, "Gone": 0},
    "groups": {"early": ["scout"], "all early": ["early", "Tutor, the #1"], "cheap": "cards(cost <= 1)", "rest": 3},
    "aliases": {"scout": "Lim-Dûl's “Scout”"},
    "zones": {"sideboard": {"Fog Bank": 2}},
    "rules": {"draws_per_turn": 2, "mana": {"first": [1, 2], "second": [2]}},
    "plan": {"keep": ["lands in 2..5", "lands in 2..4"], "prefer": ["most(early)"], "max_mulligans": 2},
    "goals": {"start": "early and lands >= 2 by 1", "on curve": "start and castable(scout)"},
    "facts": {
        "scout": {"tags": ["creature"], "numbers": {"power": 2}, "mana_cost": "{U}"},
        "Island": {"tags": ["land", "basic"], "produces": "U", "tapped": False},
        "Fog Bank": {"mana_cost": ""},
    },
    "effects": {
        "Tutor, the #1": {
            "steps": [{"discard": 1, "else": [{"mill": 2}]}, {"search": 1, "only": ["early"]}],
            "cost": 1,
        },
        "lands": {"stays": True, "gives": 1, "not_with": ["lands"], "from_turn": {"first": 1, "second": 2}},
        "scout": {},
    },
}
SINCE_1_1 = {  # the frozen samples hold DECK without these
    "list_groups": {"early": ["Island"]},
    "facts": {
        "Island": {"tags": ["land"], "untapped_if": "land >= 2", "choose": True, "bounces": True},
        "scout": {
            "mana_cost": "{U}",
            "abilities": [
                {"pay": "{1}", "if": "land", "mana": ["U", "WB"], "only": ["creature"]},
                {"use": "arrival", "land_drops": 1, "finds": [{"only": ["land"], "untapped_if": "land >= 3"}]},
            ],
        },
    },
    "effects": {
        "lands": {"stays": True, "gives": 1, "tapped": "table(Island) < 2", "or": [{"steps": [{"draw": 1}]}]},
        "scout": {"stays": True, "spent": True, "off": True},
    },
}
QUESTION = {"when": '"on curve"', "turn": 2, "mulligan": "fixed"}
ONCE = {"Idempotency-Key": "first"}


def assert_whole(deck):
    assert deck["warnings"] == []
    assert {name: deck[name] for name in DECK} == DECK
    assert [list(deck[name]) for name in ("cards", "groups", "goals", "facts", "effects")] == [
        list(DECK[name]) for name in ("cards", "groups", "goals", "facts", "effects")
    ]


def fill(anyone):
    """Saves the deck and links to it. Gives what a site would then know."""
    key = anyone.post("/v1/users", {"name": "Site"}).json["api_key"]
    ann = anyone.with_key(key).as_end_user("ann")
    deck = ann.post("/v1/decks", DECK, ONCE).json
    link = ann.post(f"/v1/decks/{deck['id']}/links", {"kind": "combo", "question": QUESTION}).json
    return {"key": key, "deck": deck, "link": link, "fraction": anyone.get(link["url"]).json["fraction"]}


def assert_still_there(anyone, known):
    ann, path = anyone.with_key(known["key"]).as_end_user("ann"), f"/v1/decks/{known['deck']['id']}"
    assert_whole(ann.get(path).json)
    assert_holds(ann.get(path).json, known["deck"])
    assert_holds(*ann.get(f"{path}/links").json["items"], known["link"])
    assert anyone.get(known["link"]["url"]).json["fraction"] == known["fraction"]
    # Unchecked, since a reply that an earlier release kept lacks the fields that came later.
    assert ann.unchecked("POST", "/v1/decks", DECK, ONCE).json == known["deck"]


def test_the_sample_uses_every_field():
    assert (DECK | SINCE_1_1).keys() == DeckSpec.__annotations__.keys()


def test_what_came_after_release_1_1_is_exported_and_backed_up(database_url, tmp_path):
    with start(database_url) as anyone:
        key = anyone.post("/v1/users", {"name": "Site"}).json["api_key"]
        me = anyone.with_key(key)
        path = me.save(**DECK | SINCE_1_1)
        imported = me.post("/v1/decks/import", me.get(f"{path}/export").data).json["deck"]
        assert {name: imported[name] for name in SINCE_1_1} == SINCE_1_1
    with empty_database("sqlite", tmp_path) as moved:
        restore(moved, export(database_url))
        with start(moved) as anyone:
            restored = anyone.with_key(key).get(path).json
            assert {name: restored[name] for name in SINCE_1_1} == SINCE_1_1


def test_every_route_that_writes_a_deck_keeps_all_of_it(database_url):
    with start(database_url) as anyone:
        me = anyone.signed_up()
        path = me.save(**DECK)
        listed = me.get(f"{path}/export").data
        assert_whole(me.get(path).json)
        assert_whole(me.put(path, me.get(path).json).json)
        assert_whole(me.patch(path, {"cards": {"Island": 24}, "visibility": "public"}).json)
        me.put(path, {"name": "Ruined", "size": 9})
        assert_whole(me.get(f"{path}/versions/1").json)
        assert_whole(me.post(f"{path}/versions/1/restore").json)
        assert_whole(me.put(f"{path}/decklist", listed).json["deck"])
        assert_whole(me.put("/v1/decks/external/a/decklist", listed).json["deck"])
        assert_whole(me.put("/v1/decks/external/b", DECK).json)
        assert_whole(me.patch(me.save(cards={}, groups={}), DECK).json)
        assert_whole(me.post("/v1/decks/import", listed).json["deck"])
        assert_whole(anyone.post("/v1/decks/check", DECK).json)
        for deck in me.get("/v1/decks").json["items"]:
            assert_whole(deck)


@pytest.mark.parametrize("other", DATABASES)
def test_a_backup_moves_decks_history_links_and_receipts_to_either_database(database_url, other, tmp_path):
    with start(database_url) as anyone:
        known = fill(anyone)
        me = anyone.with_key(known["key"])
        path = me.save(**DECK)
        me.put(path, {"name": "Ruined", "size": 9})
    with empty_database(other, tmp_path) as moved:
        restore(moved, export(database_url))
        assert export(moved) == export(database_url)
        with start(moved) as anyone:
            assert_still_there(anyone, known)
            assert_whole(anyone.with_key(known["key"]).post(f"{path}/versions/1/restore").json)
            anyone.with_key(known["key"]).delete("/v1/me")
        assert b'"table"' not in export(moved)


def test_an_export_of_version_2_restores_whole(database_url, monkeypatch):
    monkeypatch.setattr(receipts, "RECEIPT_HOURS", 1_000_000)
    restore(database_url, (SAMPLES / "export-2.jsonl").read_bytes())
    with start(database_url) as anyone:
        assert_still_there(anyone, json.loads((SAMPLES / "contents-2.json").read_text("utf-8")))


def assert_history_starts_here(anyone, known):
    """The release wrote this deck three times. Its first ETag began with 1, as the migrated deck's does."""
    me, edited = anyone.with_key(known["key"]), known["edited"]
    path = f"/v1/decks/{edited['deck']['id']}"
    assert_holds(me.get(path).json, edited["deck"] | {"version": 1, "warnings": me.get(path).json["warnings"]})
    assert anyone.get(edited["link"]["url"]).json["fraction"] == "1/15"
    assert me.patch(path, {"name": "Stale"}, {"If-Match": edited["first_etag"]}).status_code == 412
    assert me.put(path, {"name": "Ruined", "size": 9}).json["version"] == 2
    assert_holds(me.post(f"{path}/versions/1/restore").json, {name: edited["deck"][name] for name in DECK})
    assert anyone.get(edited["link"]["url"]).json["fraction"] == "1/15"


def test_a_database_of_format_0003_opens_whole_with_its_catalogue(database_url, monkeypatch):
    monkeypatch.setattr(receipts, "RECEIPT_HOURS", 1_000_000)
    kind = "sqlite" if database_url.startswith("sqlite") else "postgres"
    run_sql(database_url, (SAMPLES / f"0003-{kind}.sql").read_text("utf-8"))
    known = json.loads((SAMPLES / f"contents-0003-{kind}.json").read_text("utf-8"))
    with start(database_url) as anyone:
        facts = anyone.get(f"/v1/decks/{known['edited']['deck']['id']}/facts").json["facts"]
        for card, expected in known["edited"]["facts"].items():
            assert_holds(facts[card], expected)
        assert_still_there(anyone, known)
        assert_history_starts_here(anyone, known)


def test_an_edited_deck_in_an_export_of_version_2_starts_its_history_without_a_catalogue(database_url):
    restore(database_url, (SAMPLES / "export-2-edited.jsonl").read_bytes())
    with start(database_url) as anyone:
        assert_history_starts_here(anyone, json.loads((SAMPLES / "contents-0003-sqlite.json").read_text("utf-8")))
