"""After a merge or a patch, each name that the deck refers to means what it did."""

import pytest

from tests.api.client import refused
from tests.api.test_merging import codes, merge


def referring_to(name, written=None):
    written = written or name
    return {
        "groups": {"outer": [name], "chosen": f"cards({written} or cheap)"},
        "goals": {"safe": f"{written} >= 1"},
        "plan": {"keep": [f"{written} in 1..2"], "prefer": [f"most({written})"]},
        "effects": {name: {"needs": written, "steps": [{"search": 1, "only": [name]}]}},
    }


def with_group(name, written=None):
    deck = referring_to(name, written)
    deck["groups"][name] = ["Ward"]
    return deck


BASE = {"game": "mtg", "cards": {"Ward": 4, "Imp": 4}, "facts": {"Imp": {"tags": ["cheap"], "numbers": {"atk": 1}}}}


def parts(deck, expected):
    return {field: deck[field] for field in expected}


def test_references_follow_a_group_whose_name_a_card_takes(anyone):
    deck = merge(anyone, BASE | with_group("counter"), "4 Ward\n4 Imp\n1 Counter")["deck"]
    expected = with_group("counter (group)", '"counter (group)"')
    assert parts(deck, expected) == expected


def test_references_follow_a_goal_or_an_alias_whose_name_a_card_takes(anyone):
    old = BASE | {"aliases": {"net": "Ward"}, "goals": {"gull": "net", "both": "gull and Imp"}}
    deck = merge(anyone, old, "4 Ward\n4 Imp\n1 Gull\n1 Net")["deck"]
    assert deck["goals"] == {"gull (goal)": "Ward", "both": '"gull (goal)" and Imp'}


def test_references_follow_a_group_that_a_patch_renames(me):
    path = me.save(**BASE | with_group("dragons"))
    deck = me.patch(path, {"groups": {"dragons": None, "wyrms": ["Ward"]}}).json
    assert parts(deck, with_group("wyrms")) == with_group("wyrms")


def edited(client, how, deck, cards):
    if how == "merge":
        return merge(client, deck, "\n".join(f"{copies} {name}" for name, copies in cards.items()))["deck"]
    reply = client.patch(client.save(**{"groups": {}} | deck), {"cards": dict.fromkeys(deck["cards"]) | cards})
    assert reply.status_code == 200, reply.json
    return reply.json


either_way = pytest.mark.parametrize("how", ["merge", "patch"])


@either_way
def test_a_tag_is_still_meant_when_a_card_takes_its_name(me, how):
    old = BASE | {"groups": {"early": ["cheap"]}, "goals": {"fast": "cheap >= 2"}}
    deck = edited(me, how, old, BASE["cards"] | {"Cheap": 1})
    assert (deck["groups"], deck["goals"]) == ({"early": ["cards(cheap)"]}, {"fast": "cards(cheap) >= 2"})


@either_way
@pytest.mark.parametrize(
    "uses",
    [
        {"effects": {"Ward": {"needs": "Imp >= 1"}}},
        {"effects": {"Ward": {"needs": "armed"}}, "goals": {"armed": "little"}, "aliases": {"little": "Imp"}},
        {"effects": {"Ward": {"steps": [{"search": 1, "only": ["cards(atk > 0)"]}]}}},
        {"groups": {"rest": "cards(not Imp)"}},
        {"groups": {"rest": "cards(not cheap)"}},
    ],
)
def test_a_card_that_a_condition_needs_stays_with_no_copies(me, how, uses):
    deck = edited(me, how, BASE | uses, {"Ward": 4})
    assert (deck["cards"], parts(deck, uses)) == ({"Ward": 4, "Imp": 0}, uses)


@either_way
def test_a_card_that_only_its_own_effect_needs_leaves(me, how):
    deck = edited(me, how, BASE | {"effects": {"Imp": {"needs": "Imp >= 2"}}}, {"Ward": 4})
    assert (deck["cards"], deck["effects"]) == ({"Ward": 4}, {})


def test_a_merge_says_that_it_kept_a_card(anyone):
    assert "still_named" in codes(merge(anyone, BASE | {"groups": {"a": "cards(Imp)"}}, "60 Ward")["warnings"])


TAGGED = "4 Ward #safe\n4 Imp #early #red\n4 Gull #early\n48 Cove #mana\n"


def test_merging_a_tagged_list_again_leaves_the_users_edits(me):
    path = me.post("/v1/decks/import", TAGGED).headers["Location"]
    groups = me.patch(path, {"groups": {"early": ["Gull", "Ward"], "red": None, "mana": 0}}).json["groups"]
    for text in (TAGGED, "4 Ward\n4 Imp\n4 Gull\n48 Cove", TAGGED):
        assert me.put(f"{path}/decklist", text).json["deck"]["groups"] == groups


def test_what_a_list_has_changed_since_the_last_is_applied(me):
    path = me.post("/v1/decks/import", TAGGED).headers["Location"]
    me.patch(path, {"groups": {"early": ["Imp", "Gull", "Ward"], "red": None}})
    newer = "4 Ward #safe #blue\n4 Imp #red #safe\n4 Gull #early\n4 Crab #early #red\n44 Cove #mana\n"
    assert me.put(f"{path}/decklist", newer).json["deck"]["groups"] == {
        "safe": ["Ward", "Imp"],
        "early": ["Gull", "Ward", "Crab"],
        "mana": ["Cove"],
        "blue": ["Ward"],
    }


def test_an_unknown_member_of_a_group_is_told_of_the_catalogue(anyone):
    deck = {"game": "mtg", "cards": {"Ward": 4}, "groups": {"mana": ["lands"]}}
    refused(anyone.post("/v1/decks/check", deck), 422, "deckodds cards update")
