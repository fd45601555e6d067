"""A link shows anyone one answer, and nothing else of its deck."""

from datetime import timedelta

import pytest

from service.store import links, tables, users
from tests.api.client import refused

NEXUS = {"kind": "at-least", "question": {"group": "nexus", "draws": 1}}


def link_to(owner, path, **changes):
    reply = owner.post(f"{path}/links", NEXUS | changes)
    assert reply.status_code == 201, reply.json
    return reply.json


def test_a_link_answers_for_the_private_deck_as_it_is_now(me, anyone):
    path = me.save()
    url = link_to(me, path)["url"]
    first = anyone.get(url, headers={"Accept": "image/svg+xml"})
    assert (first.json["fraction"], first.headers["Cache-Control"]) == ("4/25", "public, max-age=60")
    assert anyone.get(url, headers={"If-None-Match": first.headers["ETag"]}).status_code == 304
    me.patch(path, {"groups": {"nexus": 10}})
    assert anyone.get(url, headers={"If-None-Match": first.headers["ETag"]}).json["fraction"] == "1/5"
    refused(anyone.get(path), 401)


@pytest.mark.parametrize("form", ["json", "text", "markdown", "csv", "svg"])
def test_a_link_gives_what_its_owner_would_get(me, anyone, form):
    path, question = me.save(), {"when": "nexus", "through": 3}
    linked = anyone.get(link_to(me, path, kind="turns", question=question, format=form)["url"])
    asked = me.post(f"{path}/odds/turns?format={form}", question)
    assert (linked.mimetype, linked.text) == (asked.mimetype, asked.text)
    for secret in (path.rpartition("/")[2][:8], "White control", "Suppression"):
        assert secret not in f"{linked.headers}{linked.text}"


def test_no_parameter_changes_the_question(me, anyone):
    url = link_to(me, me.save())["url"]
    for query in ("group=defence", "draws=9", "format=csv", "kind=turns"):
        refused(anyone.get(f"{url}?{query}"), 422, "fixed")
    assert anyone.get(f"{url}?v=2&utm_source=forum").json == anyone.get(url).json


def test_a_question_that_no_longer_works_does_not_say_why(me, anyone):
    path, question = me.save(cards={"Secret plan": 4}, groups={}), {"group": "Secret plan"}
    single = link_to(me, path, question=question)
    batch = link_to(me, path, kind="batch", question={"questions": [{"kind": "at-least", **question}]})
    me.patch(path, {"cards": {"Secret plan": None, "Secret plan B": 4}})
    assert "Secret plan B" in me.post(f"{path}/odds/at-least", question).text
    assert "Secret" not in str(refused(anyone.get(single["url"]), 422, "Its owner can ask"))
    (answer,) = anyone.get(batch["url"]).json["answers"]
    assert answer["status"] == 422
    assert "Secret" not in str(answer)


SECRETIVE = {
    "game": "mtg",
    "cards": {"Bolt": 4, "Plains": 20, "Hush Cave": 4, "Hush Elf": 8, "Hush Unknown": 4, "Hush Imp": 0},
    "zones": {"sideboard": {"Hush Wall": 2}},
    "groups": {"Hush pile": ["Bolt", "Hush Elf"], "Hush heap": ["Hush Elf", "Plains"]},
    "facts": {
        "Bolt": {"mana_cost": "{W}"},
        "Hush Elf": {"tags": ["elf"]},
        "Plains": {"tags": ["land"], "produces": "W"},
        "Hush Cave": {"tags": ["land"], "produces": "W", "tapped": True},
    },
    "goals": {"ready": '"Hush pile" and "Hush heap"', "hopeless": '"Hush Imp"'},
    "plan": {"keep": [' lands in 2..5 or  "Hush Elf" ', "lands"], "prefer": [' most("Hush Cave")']},
}
LONG = " or ".join(["Bolt"] * 18)  # so that a column's label is cut short inside the plan
PRYING = [
    {"kind": "at-least", "group": "Bolt", "mulligan": "fixed"},
    {"kind": "combo", "when": "ready", "turn": 2},
    {"kind": "combo", "when": "hopeless"},
    {"kind": "turns", "when": "castable(Bolt)", "through": 2, "mulligan": "fixed"},
    {"kind": "distribution", "group": "lands", "mulligan": "fixed"},
    {"kind": "table", "when": "Bolt", "vary": ["Bolt"], "copies": [3], "mulligan": "fixed"},
    {"kind": "table", "columns": [{"when": "Bolt"}, *({"when": when, "mulligan": "fixed"} for when in ("Bolt", LONG))]},
    {"kind": "copies", "when": "Bolt", "vary": ["Bolt"], "target": 0.3, "mulligan": "fixed"},
    {"kind": "best-split", "when": "Bolt", "vary": ["Bolt", "x"], "groups": {"x": 1}, "slots": 2},
    {"kind": "compare", "when": "Bolt", "mulligan": "fixed", "variants": [{"deck": {"plan": {"prefer": []}}}]},
    {"kind": "mana", "mulligan": "fixed"},
]


@pytest.mark.parametrize("form", ["json", "text", "markdown", "csv", "svg"])
def test_a_link_names_nothing_that_only_a_note_the_plan_or_a_goal_does(me, anyone, form):
    path, batch = me.save(**SECRETIVE), {"questions": PRYING}
    linked = anyone.get(link_to(me, path, kind="batch", question=batch, format=form)["url"])
    assert "Hush" not in linked.text
    if form == "json":
        owners = me.post(f"{path}/odds/batch", batch).json["answers"]
        for own, shown in zip(owners, linked.json["answers"], strict=True):
            assert own["kind"] != "problem", own
            assert "Hush" in str(own)
            assert [note["code"] for note in shown["notes"]] == [note["code"] for note in own["notes"]]
            assert all(shown.get(figure) == own.get(figure) for figure in ("fraction", "rows", "turns"))


@pytest.mark.parametrize(
    ("kind", "question", "changes"),
    [
        ("report", {}, {"groups": {}, "goals": {}}),
        ("combo", {"when": "Bolt"}, {"game": "pokemon", "rules": {"must_open": ["Hush Elf", "Plains"]}}),
        ("combo", {"when": "Bolt", "hand": {"other": 7}}, {"game": "pokemon", "rules": {"must_open": ["Hush Elf"]}}),
    ],
)
def test_a_link_keeps_a_reports_plan_and_the_decks_opener_to_itself(me, anyone, kind, question, changes):
    path = me.save(**SECRETIVE | changes)
    assert "Hush Elf" in me.post(f"{path}/odds/{kind}", question).text
    assert "Hush" not in anyone.get(link_to(me, path, kind=kind, question=question)["url"]).text


@pytest.mark.parametrize(
    ("kind", "question"), [("combo", {"turn": 4}), ("turns", {"through": 1}), ("table", {"columns": [{"turn": 4}]})]
)
def test_a_linked_floor_does_not_name_the_effects_that_it_leaves_out(configured, kind, question):
    anyone = configured(work_budget=60_000)
    me = anyone.signed_up()
    hopeless = {f"Hush {n}": {"steps": [{"look": 2 + n % 20, "take": 1 + n // 20}]} for n in range(90)}
    path = me.save(game="mtg", cards=dict.fromkeys(["Bolt", *hopeless], 1), groups={}, effects=hopeless)
    question = question | {"when": "Bolt", "play": "optimal", "method": "floor"}
    own = me.post(f"{path}/odds/{kind}", question)
    shown = anyone.get(link_to(me, path, kind=kind, question=question)["url"])
    assert '"left_out":["Hush' in own.text
    assert "Hush" not in shown.text
    assert shown.json["summary"] == own.json["summary"]


def test_revoked_expired_orphaned_erased_and_unknown_links_look_the_same(me, anyone, monkeypatch):
    path, doomed, ann, leaver = me.save(), me.save(), me.as_end_user("ann"), anyone.signed_up()
    kept, revoked, expired = link_to(me, path), link_to(me, path), link_to(me, path, expires_in=30)
    gone = [revoked, expired, link_to(me, doomed), link_to(ann, ann.save()), link_to(leaver, leaver.save())]
    assert me.get(f"{path}/links").json["items"] == [kept, revoked, expired]
    assert anyone.get(expired["url"]).headers["Cache-Control"] in [f"public, max-age={left}" for left in range(30)]
    tags = [anyone.get(link["url"]).headers["ETag"] for link in gone]
    assert me.delete(f"{path}/links/{revoked['id']}").status_code == 204
    me.delete(doomed)
    me.delete("/v1/end-users/ann")
    leaver.delete("/v1/me")
    monkeypatch.setattr(links, "now", lambda: tables.now() + timedelta(seconds=31))
    unknown = refused(anyone.get("/v1/links/unknown"), 404)
    for link, tag in zip(gone, tags, strict=True):
        assert anyone.get(link["url"], headers={"If-None-Match": tag}).json == unknown
    assert me.get(f"{path}/links").json["items"] == [kept]
    refused(me.delete(f"{path}/links/{expired['id']}"), 404)


@pytest.mark.parametrize(("visibility", "status"), [("private", 404), ("public", 403)])
def test_only_the_owner_makes_lists_or_revokes_links(me, anyone, visibility, status):
    path = me.save(visibility=visibility)
    link = link_to(me, path)
    for other in (anyone.signed_up(), me.as_end_user("ann")):
        refused(other.post(f"{path}/links", NEXUS), status)
        refused(other.get(f"{path}/links"), status)
        refused(other.delete(f"{path}/links/{link['id']}"), status)
        refused(other.delete(f"{other.save()}/links/{link['id']}"), 404)
    assert anyone.get(link["url"]).status_code == 200


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"kind": "calculator"}, "kind"),
        ({"format": "png"}, "format"),
        ({"expires_in": 0}, "expires_in"),
        ({"expires_in": 10**20}, "expires_in"),
        ({"question": []}, "question"),
        ({"question": {"grop": "nexus"}}, "question.grop"),
        ({"question": {"group": "nexsu"}}, "question.group"),
        ({"question": {"group": "nexus", "groups": {f"{n}".ljust(200, "x"): 0 for n in range(90)}}}, "question"),
    ],
)
def test_a_wrong_link_is_refused_when_it_is_made(me, changes, field):
    path = me.save()
    assert refused(me.post(f"{path}/links", NEXUS | changes), 422)["errors"][0]["field"] == field
    assert me.get(f"{path}/links").json["items"] == []


def test_a_deck_has_only_so_many_live_links(me, monkeypatch):
    monkeypatch.setattr(links, "LINKS", 2)
    path = me.save()
    link_to(me, path)
    link_to(me, path, expires_in=5)
    refused(me.post(f"{path}/links", NEXUS), 403, "2 links")
    monkeypatch.setattr(links, "now", lambda: tables.now() + timedelta(seconds=6))
    link_to(me, path)


def test_a_suspended_users_links_and_public_decks_are_gone_until_they_have_a_key_again(me, anyone):
    path, other = me.save(visibility="public"), anyone.signed_up()
    url, user, (key,) = link_to(me, path)["url"], me.get("/v1/me").json["id"], me.get("/v1/me/keys").json["items"]
    database = me.app.extensions["deckodds"].database
    users.revoke_key(database, user, key["id"], keep_one=False)
    assert [anyone.get(url).status_code, anyone.get(path).status_code, other.get(path).status_code] == [404, 401, 404]
    users.issue_key(database, user, None)
    assert [anyone.get(url).status_code, anyone.get(path).status_code, other.get(path).status_code] == [200] * 3


def test_the_questions_of_a_decks_links_have_a_limit_together(me, monkeypatch):
    monkeypatch.setattr("service.limits.LINK_CHARACTERS", 60)
    path = me.save()
    link_to(me, path)
    link_to(me, path)
    refused(me.post(f"{path}/links", NEXUS), 403, "60 characters in all")
