"""Tuning and comparing over HTTP, with the catalogue and a deck's history."""

import json

import pytest

from tests.api.client import refused, start
from tests.catalogue.made_up import MAGIC, load, magic

LEGAL = {"legalities": {"modern": "legal", "commander": "legal"}}
DUAL = "{T}: Add {W} or {U}."
LANDS = [
    magic("Quay", "Land", DUAL, **LEGAL),
    magic("Sore Quay", "Land", f"{{T}}: Add {{C}}.\n{DUAL} This land deals 1 damage to you.", **LEGAL),
    magic("Old Quay", "Land", DUAL, legalities={"modern": "banned"}),
    magic("Brass Town", "Land", "{T}, Pay 1 life: Add one mana of any color.", **LEGAL),
    magic("Keep", "Land", f"{DUAL}\n{{4}}, {{T}}: Draw a card.", **LEGAL),
    magic("Wide Quay", "Land", "{T}: Add {W}, {U}, or {B}.", legalities={"commander": "legal"}),
    magic("Ward Keeper", "Legendary Creature — Human", "Flying", "{W}{U}"),
]
DECK = {"game": "mtg", "cards": {"Plains": 10, "Island": 10, "Keep": 1, "Salt Ward": 4}, "groups": {}}


@pytest.fixture
def me(engine, database_url):
    load(engine, "mtg", json.dumps(MAGIC + LANDS).encode())
    with start(database_url, work_budget=150_000) as client:
        yield client.signed_up()


def test_a_format_adds_its_lands_and_the_patch_applies(me):
    path = me.save(**DECK | {"groups": {"lands": ["Plains", "Island", "Keep"]}})
    found = me.post(f"{path}/odds/tune", {"format": "modern", "max_swaps": 5}).json
    assert set(found["question"]["vary"]) == {"Plains", "Island", "Quay", "Sore Quay"}
    assert (found["cards"]["Quay"], found["cards"]["Sore Quay"]) == (4, 1)
    assert (found["lands"]["before"]["cost_life"], found["lands"]["after"]["cost_life"]) == (0, 1)
    deck = me.patch(path, found["patch"]).json
    assert (deck["warnings"], deck["groups"]["lands"][3:]) == ([], ["Quay", "Sore Quay"])
    before, after = me.post(f"{path}/odds/compare", {"variants": [{"version": 1}]}).json["rows"][::-1]
    assert (before["label"], after["probability"]) == (
        "version 1",
        pytest.approx(found["after"]["probability"], abs=0.01),
    )
    assert "There is no format" in refused(me.post(f"{path}/odds/tune", {"format": "moderne"}), 422)["detail"]


def test_a_basic_that_the_deck_lacks_is_the_card_and_not_the_land_type(me):
    deck = {"game": "mtg", "cards": {"Plains": 16, "Slow Fen": 4, "Salt Ward": 4}}
    assert me.post("/v1/odds/tune", {"deck": deck, "max_swaps": 2}).json["cards"] == {"Plains": 14, "Island": 2}


def test_no_land_outside_the_commanders_colours_is_advised(me):
    deck = DECK | {"game": "mtg-commander", "zones": {"commander": {"Ward Keeper": 1}}}
    found = me.post("/v1/odds/tune", {"deck": deck, "vary": ["Plains", "Wide Quay"], "format": "commander"}).json
    assert found["cards"] == {"Plains": 8, "Quay": 1, "Sore Quay": 1}


def test_a_variant_may_be_a_whole_list_and_its_warnings_are_passed_on(me):
    asked = {"deck": DECK, "when": "Island", "variants": [{"list": "20 Island\n4 Salt Ward\n2 Reef Scout\n1 Islnad"}]}
    found = me.post("/v1/odds/compare", asked).json
    twenty = me.post("/v1/odds/combo", {"deck": DECK | {"cards": {"Island": 20}}, "when": "Island"}).json
    assert found["rows"][1]["fraction"] == twenty["fraction"]
    notes = {note["code"]: note["message"] for note in found["notes"]}
    assert '"Reef Scout" and "Islnad"' in notes["unseen_cards"]
    assert any("Islnad" in message for code, message in notes.items() if code != "unseen_cards")


def test_a_version_is_compared_only_for_its_owner(me):
    path, asked = me.save(**DECK, visibility="public"), {"when": "Island", "variants": [{"version": 1}]}
    assert me.post(f"{path}/odds/compare", asked).status_code == 200
    for reply in (
        me.signed_up().post(f"{path}/odds/compare", asked),
        me.post("/v1/odds/compare", asked | {"deck": DECK}),
        me.post(f"{path}/links", {"kind": "compare", "question": asked}),
    ):
        assert "owner" in refused(reply, 422)["detail"]
    assert "version" in refused(me.post(f"{path}/odds/compare", asked | {"variants": [{"version": 7}]}), 422)["detail"]
    refused(me.post(f"{path}/odds/compare", asked | {"variants": [{"version": 1, "deck": {}}]}), 422)


def test_a_group_may_list_side_deck_cards_that_a_variant_brings_in(me):
    deck = {"game": "yugioh", "size": 40, "cards": {"Ash": 3}, "zones": {"side": {"Droll": 3}}}
    deck["groups"] = {"traps": ["Ash", "Droll"]}
    aims = [{"when": "traps", "weight": 3}, {"when": "traps >= 2"}]
    found = me.post("/v1/odds/compare", {"deck": deck, "aims": aims, "variants": [{"deck": {"cards": {"Droll": 3}}}]})
    for row, copies in zip(found.json["rows"], (3, 6), strict=True):
        plain = {"game": "yugioh", "size": 40, "groups": {"traps": copies}}
        one, two = (me.post("/v1/odds/combo", {"deck": plain, "when": aim["when"]}).json["probability"] for aim in aims)
        assert row["probability"] == pytest.approx((3 * one + two) / 4)


def test_a_guide_is_had_by_get_and_as_a_link(me):
    path, question = me.save(**DECK), {"when": "lands >= 3", "turn": 3}
    rule = me.get(f"{path}/odds/guide?when=lands>=3&turn=3").json["rule"]
    link = me.post(f"{path}/links", {"kind": "guide", "question": question, "format": "markdown"}).json
    assert f"Keep a hand with {rule}" in me.get(link["url"]).text


def test_a_land_type_stays_one_when_the_basic_of_that_name_comes_in(me):
    deck = {"game": "mtg", "cards": {"Plains": 20, "Slow Fen": 4}, "groups": {"blue": ["island"]}}
    four, six = (me.get(f"/v1/calculator?size=60&draws=7&copies={n}").json["at_least"]["fraction"] for n in (4, 6))
    for when in ("island", "blue"):
        asked = {"deck": deck, "when": when}
        found = me.post("/v1/odds/tune", asked | {"vary": ["Island", "Plains"], "max_swaps": 2}).json
        rows = me.post("/v1/odds/compare", asked | {"variants": [{"deck": found["patch"]}]}).json["rows"]
        assert [found["before"]["fraction"], found["after"]["fraction"]] == [four, six]
        assert [row["fraction"] for row in rows] == [four, six]


def test_a_group_of_lands_gains_the_new_ones_even_if_it_left_one_out(me):
    asked = {"deck": DECK | {"groups": {"lands": ["Plains", "Island"]}}, "vary": ["Plains", "Quay"], "max_swaps": 1}
    assert me.post("/v1/odds/tune", asked).json["patch"]["groups"] == {"lands": ["Plains", "Island", "Quay"]}
