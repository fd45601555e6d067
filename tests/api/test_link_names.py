"""A link follows a rename, and never counts something else under an old name."""

import pytest

from service.api import question_names
from service.api.batch import BATCH
from service.api.kinds import KINDS
from service.api.routes import links as routes
from service.decks.references import Renaming
from tests.api.client import refused

DRAGONS = {
    "game": None,
    "size": 20,
    "cards": {"Ash Wyrm": 4, "Cloud Drake": 2, "Gull": 3},
    "groups": {"dragons": ["Ash Wyrm"]},
    "facts": {"Ash Wyrm": {"tags": ["dragon"]}, "Cloud Drake": {"tags": ["dragon", "flyer"]}},
    "goals": {"fiery": '"Ash Wyrm"'},
}
RENAME = {"groups": {"dragons": None, "big ones": ["Ash Wyrm"]}}


def link_to(me, path, kind="at-least", **question):
    reply = me.post(
        f"{path}/links", {"kind": kind, "question": question if kind == "batch" else question | {"draws": 1}}
    )
    assert reply.status_code == 201, reply.json
    return reply.json["url"]


def listed(me, path):
    (link,) = me.get(f"{path}/links").json["items"]
    return link["question"], [warning["code"] for warning in link["warnings"]]


def test_a_link_follows_a_group_that_a_merge_renames_and_a_restore_renames_back(me, anyone):
    path = me.save(**DRAGONS)
    url = link_to(me, path, group="dragons")
    me.put(f"{path}/decklist", "4 Ash Wyrm\n2 Cloud Drake\n1 Dragons")
    assert anyone.get(url).json["fraction"] == "1/5"
    assert listed(me, path) == ({"group": "dragons (group)", "draws": 1}, [])
    me.post(f"{path}/versions/1/restore")
    assert anyone.get(url).json["fraction"] == "1/5"
    assert listed(me, path) == ({"group": "dragons", "draws": 1}, [])


@pytest.mark.parametrize(
    ("question", "edit", "fraction"),
    [
        ({"when": "Dragons or Gull"}, RENAME, "7/20"),
        ({"when": "fiery"}, {"goals": {"fiery": None, "hot start": '"Ash Wyrm"'}}, "1/5"),
        ({"when": "both", "groups": {"both": ["dragons", "Gull"]}}, RENAME, "7/20"),
        ({"when": "cards(dragons)"}, RENAME, "3/10"),  # the tag, before and after
        ({"when": "cards(dragons)"}, {"groups": None}, "3/10"),
        ({"when": "dragons", "groups": {"dragons": ["Gull"]}}, {"groups": None}, "3/20"),
        ({"when": "dragons", "groups": {"dragons": ["Gull"]}}, RENAME, "3/20"),
        ({"when": "dragons"}, {"groups": {"dragons": 4}, "cards": {"Owl": 1}}, "1/5"),
        ({"when": "flyers"}, {"cards": {"Owl": 1}}, "1/10"),
    ],
)
def test_a_link_gives_the_same_chance_after_an_edit_that_keeps_its_meaning(me, anyone, question, edit, fraction):
    path = me.save(**DRAGONS)
    url = link_to(me, path, "combo", **question)
    assert anyone.get(url).json["fraction"] == fraction
    assert me.patch(path, edit).status_code == 200
    assert (anyone.get(url).json["fraction"], listed(me, path)[1]) == (fraction, [])


def test_a_link_follows_a_card_that_splits_into_printings(me, anyone):
    path = me.put("/v1/decks/external/p/decklist?game=pokemon", "4 Gull SVI 12\n56 Water Energy").location
    url = link_to(me, path, group="Gull")
    me.put(f"{path}/decklist", "2 Gull SVI 12\n2 Gull PAL 7\n56 Water Energy")
    assert (anyone.get(url).json["fraction"], listed(me, path)[1]) == ("1/15", [])


@pytest.mark.parametrize(
    ("question", "edit", "says"),
    [
        ({"when": "dragons"}, {"groups": None}, '"dragons" was a group'),
        ({"when": "dragons"}, {"groups": {"dragons": None, "wyrms": ["Ash Wyrm", "Gull"]}}, '"dragons" was a group'),
        ({"when": "dragons"}, {"groups": None, "cards": {"Dragons": 1}}, '"dragons" was a group'),
        ({"when": "flyers"}, {"groups": {"flyers": ["Gull"]}}, '"flyers" was a tag'),
        ({"when": "Gull"}, {"cards": {"Gull": None}, "groups": {"gull": ["Ash Wyrm"]}}, '"Gull" was a card'),
        ({"when": "fiery"}, {"goals": None, "groups": {"fiery": ["Gull"]}}, '"fiery" was a goal'),
        ({"when": "dragons", "groups": {"big ones": ["Gull"]}}, RENAME, '"dragons" was a group'),
        ({"when": " or ".join(["dragons"] * 300)}, {"groups": {"dragons": None, "x" * 200: ["Ash Wyrm"]}}, "a group"),
    ],
)
def test_a_link_whose_name_changed_its_meaning_says_so_until_that_is_undone(me, anyone, question, edit, says):
    path = me.save(**DRAGONS)
    url = link_to(me, path, "combo", **question)
    first = anyone.get(url)
    assert me.patch(path, edit).status_code == 200
    me.patch(path, {"cards": {"Owl": 1}})
    refused(anyone.get(url, headers={"If-None-Match": first.headers["ETag"]}), 422, says)
    assert listed(me, path) == (question | {"draws": 1}, ["changed_name"])
    me.post(f"{path}/versions/1/restore")
    assert (anyone.get(url).json, listed(me, path)[1]) == (first.json, [])


def test_a_name_that_left_does_not_come_back_as_something_else(me, anyone):
    path = me.save(**DRAGONS)
    asked = [{"kind": "at-least", "group": group, "draws": 1} for group in ("Gull", "dragons")]
    url = link_to(me, path, "batch", questions=[*asked, 7, {"kind": "combo", "when": ["'"], "hand": 1, "groups": 2}])
    me.patch(path, {"cards": {"Gull": None}})
    assert [answer.get("fraction") for answer in anyone.get(url).json["answers"]] == [None, "1/5", None, None]
    assert listed(me, path)[1] == ["changed_name"]
    me.patch(path, {"groups": {"gull": 9}})
    refused(anyone.get(url), 422, '"Gull" was a card')


def test_a_link_that_is_made_while_its_group_is_renamed_follows_too(me, anyone, monkeypatch):
    def new_id_after_a_rename():
        me.patch(path, RENAME)
        return "a" * 8 + path[-24:]

    path = me.save(**DRAGONS)
    monkeypatch.setattr(routes, "new_id", new_id_after_a_rename)
    assert anyone.get(link_to(me, path, group="dragons")).json["fraction"] == "1/5"


def naming(x):
    effects = {x: {"needs": x, "not_with": [x], "steps": [{"look": 1, "else": [{"search": 1, "only": [x]}]}]}}
    deck = {"cards": {x: 1}, "groups": {x: 2}, "plan": {"keep": x}, "rules": {"must_open": [x]}, "effects": effects}
    return {
        **{"title": "old", "when": f"left({x}) >= 2", "given": x, "keep": [x], "prefer": [f"most({x})"]},
        **{"group": x, "trade": f"cards(not {x})", "vary": [x], "groups": {"g": [x]}, "goals": {"h": x}},
        **{field: {x: 1} for field in ("hand", "removed", "drawn", "min", "max")},
        **{"effects": effects, "columns": [{"when": x, "label": "old"}], "variants": [{"deck": deck}]},
    }


def test_a_rename_reaches_every_field_that_holds_a_name():
    old, new = ({"questions": [naming(name)], **naming(name)} for name in ("old", "new"))
    assert question_names.renamed(old, Renaming({"old": ["new"]})) == new


def test_every_field_of_a_question_is_known_to_hold_names_or_not():
    """A new field that holds names goes into api/question_names.py, and any other here."""
    without_names = {
        *("title", "method", "seed", "ramp", "going", "zone", "turn", "draws", "mulligan", "max_mulligans", "play"),
        *("known_effects", "count", "through", "target", "mulligans_taken", "copies", "slots", "top"),
        *("sizes", "max_swaps", "min_gain", "format", "card_cost"),
    }
    with_names = question_names.NAMES | question_names.CONDITIONS | question_names.BY_NAME | question_names.PARTS
    assert {field for kind in (*KINDS.values(), BATCH) for field in kind.question.fields} <= with_names | without_names
