"""A new list, or a patch, changes the cards. All else that the user set stays, less the cards that left."""

from base64 import encodebytes

import pytest

from tests.api.client import DECK, refused

TIDE = {
    "name": "Tide",
    "game": "mtg",
    "size": 60,
    "cards": {"Reef Scout": 4, "Salt Ward": 4, "Tutor": 2, "Island": 50},
    "groups": {"early": ["reef scout", "ward"], "all early": ["early", "Tutor"], "cheap": "cards(cost <= 1)"},
    "aliases": {"ward": "Salt Ward", "scout": "Reef Scout"},
    "zones": {"sideboard": {"Fog Bank": 2}},
    "rules": {"draws_per_turn": 2},
    "plan": {"keep": ["Island in 2..5"]},
    "goals": {"safe": '"Salt Ward"'},
    "facts": {"Reef Scout": {"mana_cost": "{U}"}, "ward": {"mana_cost": "{1}"}, "Fog Bank": {"tags": ["wall"]}},
    "effects": {"Salt Ward": {}, "Tutor": {"steps": [{"search": 1, "only": ["Salt Ward"]}], "not_with": ["ward"]}},
    "external_id": "tide",
    "visibility": "public",
}
NEW_LIST = "Deck\n3 Reef Scout\n2 Tutor\n4 Kelp Mage #early\n1 Gull\n50 Island\n\nSideboard\n1 Net\n"
WITHOUT_THE_WARD = {
    "aliases": {"scout": "Reef Scout"},
    "facts": {"Reef Scout": {"mana_cost": "{U}"}},
    "effects": {"Tutor": {"steps": [{"search": 1, "only": []}], "not_with": []}},
}
ONE_PRINTING = "Pokémon: 4\n4 Emberling SVI 12\n\nEnergy: 56\n56 Basic {R} Energy SVE 2\n"
TWO_PRINTINGS = ONE_PRINTING.replace("4 Emberling SVI 12", "3 Emberling SVI 12\n1 Emberling PAL 7")
PRINTINGS = ["Emberling SVI 12", "Emberling PAL 7"]


def merge(client, deck, text, **options):
    reply = client.post("/v1/decklists/merge", {"deck": deck, "list": text, **options})
    assert reply.status_code == 200, reply.json
    assert client.post("/v1/decks/check", reply.json["deck"]).json == reply.json["deck"]
    return reply.json


def codes(warnings):
    return [warning["code"] for warning in warnings]


def test_a_list_replaces_the_cards_and_keeps_the_rest(me):
    merged = me.put(f"{me.save(**TIDE)}/decklist", NEW_LIST).json
    assert {name: merged["deck"][name] for name in TIDE} == TIDE | WITHOUT_THE_WARD | {
        "cards": {"Reef Scout": 3, "Tutor": 2, "Kelp Mage": 4, "Gull": 1, "Island": 50},
        "zones": {"sideboard": {"Net": 1}},
        "groups": TIDE["groups"] | {"early": ["reef scout", "Kelp Mage"]},
    }
    assert merged["changes"] == {
        "added": {"Kelp Mage": 4, "Gull": 1},
        "removed": {"Reef Scout": 1, "Salt Ward": 4},
        "ungrouped": ["Gull"],
        "groups": {
            "early": {"before": 8, "after": 7},
            "all early": {"before": 10, "after": 9},
            "cheap": {"before": 8, "after": 3},
        },
        "dropped": {"effects": ["Salt Ward"], "facts": ["ward", "Fog Bank"]},
        "names": {},
    }
    assert codes(merged["deck"]["warnings"]) == ["missing_name"]


def test_a_merge_without_a_key_gives_the_same_and_a_second_one_changes_nothing(me, anyone):
    saved, unsaved = me.put(f"{me.save(**TIDE)}/decklist", NEW_LIST).json, merge(anyone, TIDE, NEW_LIST)
    assert {**saved, "deck": {name: saved["deck"][name] for name in unsaved["deck"]}} == unsaved
    again = merge(anyone, unsaved["deck"], NEW_LIST)
    assert again["deck"] == unsaved["deck"]
    assert not any(again["changes"].values())


def test_under_an_external_id_the_first_list_creates_the_deck(me):
    path = "/v1/decks/external/d1/decklist"
    first, second = me.put(f"{path}?name=Tide&game=mtg", NEW_LIST), me.put(f"{path}?name=X&game=bss", "60 Island")
    assert (first.status_code, second.status_code) == (201, 200)
    assert first.json["changes"]["added"] == first.json["deck"]["cards"]
    assert [second.json["deck"][name] for name in ("name", "game", "external_id")] == ["Tide", "mtg", "d1"]
    assert "game_kept" in codes(second.json["warnings"])
    refused(me.put("/v1/decks/unknown/decklist", NEW_LIST), 404)


def test_a_refused_list_changes_nothing(me, anyone):
    path = me.save(**TIDE)
    before = me.get(path).json
    refused(me.put(f"{path}/decklist", "Sideboard\n"), 422)
    refused(me.put(f"{path}/decklist", NEW_LIST, {"If-Match": '"9.9"'}), 412)
    refused(anyone.signed_up().put(f"{path}/decklist", NEW_LIST), 403)
    assert me.get(path).json == before


def test_a_list_that_leaves_no_room_for_a_numbered_group_is_refused(me):
    refused(me.put(f"{me.save()}/decklist", "50 Suppression"), 422, "list the group's cards by name")


def test_a_card_stays_in_its_groups_as_it_splits_into_printings_and_joins_again(anyone):
    deck = merge(anyone, {}, ONE_PRINTING)["deck"]
    deck["groups"]["fire"], deck["facts"], deck["effects"] = (
        ["Emberling"],
        {"Emberling": {"tags": ["hot"]}},
        {"Emberling": {}},
    )
    split = merge(anyone, deck, TWO_PRINTINGS)
    assert split["deck"]["groups"]["fire"] == list(split["deck"]["effects"]) == PRINTINGS
    assert [split["deck"]["facts"][name] for name in PRINTINGS] == [{"tags": ["hot"]}] * 2
    assert "fire" not in split["changes"]["groups"]
    assert merge(anyone, split["deck"], ONE_PRINTING)["deck"] == deck


@pytest.mark.parametrize(
    ("old", "aliases", "text", "new"),
    [
        ("Tide // Time", {}, "4 Tide", "Tide"),
        ("Tide", {}, "4 Tide // Time", "Tide // Time"),
        ("Reef Scout", {"10000001": "Reef Scout"}, "#main\n10000001\n!side\n", "10000001"),
    ],
)
def test_a_card_is_followed_under_another_name(anyone, old, aliases, text, new):
    deck = {"cards": {old: 4}, "aliases": aliases, "groups": {"mine": [old]}}
    assert merge(anyone, deck, text)["deck"]["groups"]["mine"] == [new]


def test_a_card_that_moves_to_a_zone_leaves_its_groups_but_keeps_its_facts(anyone):
    deck = merge(anyone, TIDE, NEW_LIST + "4 Salt Ward\n")["deck"]
    assert deck["groups"]["early"] == ["reef scout", "Kelp Mage"]
    assert deck["facts"]["Salt Ward"] == {"mana_cost": "{1}"}


def test_a_numbered_group_takes_the_names_that_the_list_gives_it(anyone):
    deck = {"game": "mtg", "groups": {"Early": 8, "unnamed": 0}}
    assert merge(anyone, deck, NEW_LIST)["deck"]["groups"] == {"Early": ["Kelp Mage"], "unnamed": 0}


def test_a_group_whose_name_a_card_takes_is_renamed_not_lost(anyone):
    merged = merge(anyone, {"cards": {"Tutor": 1}, "groups": {"Gull": ["Tutor"]}}, NEW_LIST)
    assert merged["deck"]["groups"]["Gull (group)"] == ["Tutor"]
    assert "renamed" in codes(merged["warnings"])


@pytest.mark.parametrize(
    ("deck", "cards", "size", "warning"),
    [
        ({"game": "mtg"}, 58, None, "short_list"),
        ({"game": "mtg", "size": 62}, 60, 62, "short_list"),
        ({"game": "mtg", "size": 58}, 60, 60, "size_raised"),
    ],
)
def test_the_size_stays_while_the_list_fits(anyone, deck, cards, size, warning):
    merged = merge(anyone, deck, f"{cards} Island")
    assert (merged["deck"]["size"], codes(merged["warnings"])) == (size, [warning])


def test_an_exported_list_fills_a_blank_deck_whole(me):
    deck = merge(me, {}, me.get(f"{me.save(**TIDE)}/export").text)["deck"]
    assert [name for name in TIDE if deck[name] != TIDE[name]] == ["external_id", "visibility"]


def test_a_tag_leaves_a_group_with_its_last_card(me):
    facts = {"Tutor": {"tags": ["finder"]}, "Salt Ward": {"tags": ["shield"]}}
    deck = {"game": "mtg", "cards": TIDE["cards"], "facts": facts, "groups": {"tools": ["finders", "shield"]}}
    assert merge(me, deck, NEW_LIST)["deck"]["groups"]["tools"] == ["finders"]
    assert me.patch(me.save(**deck), {"cards": {"Salt Ward": None}}).json["groups"] == {"tools": ["finders"]}


def test_a_file_is_merged_as_its_bytes(anyone):
    file = encodebytes(NEW_LIST.encode("utf-16")).decode()
    assert merge(anyone, TIDE, file, list_encoding="base64")["deck"] == merge(anyone, TIDE, NEW_LIST)["deck"]
    refused(anyone.post("/v1/decklists/merge", {"deck": {}, "list": "4 Æ", "list_encoding": "base64"}), 422, "base64")


def test_a_wrong_deck_is_refused_with_its_place(anyone):
    wrong = DECK | {"groups": {"a": ["Nothing"]}}
    problem = refused(anyone.post("/v1/decklists/merge", {"deck": wrong, "list": NEW_LIST}), 422, "Nothing")
    assert problem["errors"][0]["field"] == "deck.groups.a"
    refused(anyone.post("/v1/decks/check", wrong), 422, "Nothing")


def test_check_gives_the_deck_as_it_would_be_saved(me, anyone):
    deck = TIDE | {"game": "MTG", "cards": TIDE["cards"] | {"Tutor": 1, "Reef Scout": 5}}
    checked, saved = anyone.post("/v1/decks/check", deck).json, me.post("/v1/decks", deck).json
    assert checked == {name: saved[name] for name in saved.keys() - {"id", "version", "created_at", "updated_at"}}
    assert codes(checked["warnings"]) == ["too_many_copies"]


def test_a_patch_that_removes_a_card_drops_it_everywhere(me):
    path = me.save(**TIDE)
    deck = me.patch(path, {"cards": {"salt ward": None}, "zones": {"sideboard": None}}).json
    assert {name: deck[name] for name in WITHOUT_THE_WARD} == WITHOUT_THE_WARD
    assert (deck["groups"]["early"], deck["goals"]) == (["reef scout"], TIDE["goals"])
    assert codes(deck["warnings"]) == ["missing_name"]
    assert me.get(f"{path}/odds/at-least?group=early&draws=1").json["fraction"] == "1/15"


def test_a_patch_may_rename_a_card_and_keep_its_old_name_as_an_alias(me):
    patch = {"cards": {"Reef Scout": None, "Reef Guide": 4}, "aliases": {"Reef Scout": "Reef Guide"}}
    deck = me.patch(me.save(**TIDE), patch).json
    assert (deck["groups"], deck["facts"]) == (TIDE["groups"], TIDE["facts"])


def test_a_patch_that_removes_a_card_and_lists_it_too_is_refused(me):
    refused(me.patch(me.save(**TIDE), {"cards": {"Tutor": None}, "groups": {"x": ["Tutor"]}}), 422, "Tutor")


def test_a_patch_merges_into_plan_goals_facts_and_effects(me):
    path = me.save(**TIDE)
    patch = {
        "plan": {"max_mulligans": 2},
        "goals": {"SAFE": None, "wet": "Island"},
        "facts": {"reef scout": {"numbers": {"power": 1}}, "ward": {"mana_cost": None}, "Fog Bank": None},
        "effects": {"tutor": {"not_with": None, "cost": 2}, "Salt Ward": None},
    }
    deck = me.patch(path, patch).json
    assert {name: deck[name] for name in patch} == {
        "plan": {"keep": ["Island in 2..5"], "max_mulligans": 2},
        "goals": {"wet": "Island"},
        "facts": {"Reef Scout": {"mana_cost": "{U}", "numbers": {"power": 1}}, "ward": {}},
        "effects": {"Tutor": {"steps": TIDE["effects"]["Tutor"]["steps"], "cost": 2}},
    }
    cleared = me.patch(path, dict.fromkeys(patch) | {"groups": None}).json
    assert [cleared[name] for name in patch] == [None, {}, {}, {}]


def test_a_selector_that_has_no_facts_yet_stays_through_a_merge(anyone):
    deck = {"game": "bss", "cards": {"Ember Drake": 4}, "groups": {"cheap": "cards(cost <= 2)"}}
    merged = merge(anyone, deck, "3 Ember Drake\n2 Gull\n")
    assert merged["deck"]["groups"] == deck["groups"]
    assert merged["changes"] == {
        "added": {"Gull": 2},
        "removed": {"Ember Drake": 1},
        "ungrouped": ["Gull"],
        "groups": {},
        "dropped": {},
        "names": {},
    }
