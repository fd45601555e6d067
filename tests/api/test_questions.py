from urllib.parse import urlencode

import pytest

from service.api.kinds import KINDS
from service.fields import fits_a_query
from service.limits import REPLY_CHARACTERS
from tests.api.client import DECK, refused

TOO_COMPLEX = {
    "kind": "best-split",
    "when": "a and b and c and d and e",
    "groups": dict.fromkeys("abcde", 1),
    "vary": list("abcde"),
    "slots": 38,
}


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_the_three_ways_of_asking_agree_and_the_question_can_be_asked_again(me, anyone, kind):
    saved = me.post("/v1/decks", {"name": "Example"} | kind.example_deck).json
    path = f"/v1/decks/{saved['id']}/odds/{kind.name}"
    answer = anyone.post(f"/v1/odds/{kind.name}", {"deck": kind.example_deck, **kind.example}).json
    assert answer["kind"] == kind.name
    assert me.post(path, kind.example).json == answer
    assert me.post(path, answer["question"]).json == answer
    if not kind.uses_the_shelf and all(fits_a_query(kind.question.fields[name]) for name in kind.example):
        assert me.get(f"{path}?{urlencode(kind.example, doseq=True)}").json == answer


def test_the_question_comes_back_with_its_defaults(me):
    answer = me.get(f"{me.save()}/odds/at-least?group=DEFENCE&keep=nexus&keep=defence").json
    assert answer["question"] == {
        "group": "DEFENCE",
        "count": 1,
        "turn": 1,
        "going": "first",
        "zone": "hand",
        "mulligan": "if_needed",
        "keep": ["nexus", "defence"],
        "max_mulligans": 1,
    }
    assert "at least 1 of defence by turn 1 (going first, keeping nexus, then defence) is" in answer["summary"]


def test_groups_in_a_question_leave_the_deck_alone(me):
    path = me.save()
    question = {"group": "defence", "draws": 1}
    assert me.post(f"{path}/odds/at-least", question | {"groups": {"Defence": 10}}).json["fraction"] == "1/5"
    assert me.post(f"{path}/odds/at-least", question).json["fraction"] == "7/50"


@pytest.mark.parametrize(
    ("query", "field", "mentions"),
    [
        ("at-least?group=defense", "group", 'Did you mean "defence"'),
        ("at-least?group=nexus&turns=3", "turns", 'Did you mean "turn"'),
        ("at-least?group=nexus&turn=1&turn=2", "turn", "more than once"),
        ("at-least?group=nexus&turn=1.5", "turn", "whole number"),
        ("at-least?group=nexus&turn=%D9%A3", "turn", "whole number"),
        ("at-least?group=nexus&turn=101", "turn", "0 to 100"),
        ("at-least?group=nexus&turn=46", "turn", "after turn 45"),
        ("at-least?group=nexus&hand=2", "hand", "POST"),
        ("at-least?group=nexus&format=pdf", "format", "one of"),
        ("exact?group=nexus", "count", "required"),
        ("combo?when=nexus+defence>=2", "when", "%2B"),
        ("combo?when=nexus&keep=ghost", "keep", "ghost"),
        ("turns?when=nexus&turn=3", "turn", "not known"),
        ("distribution?group=nexus&mulligan=optimal", "mulligan", "one of: never, fixed"),
        ("copies?when=nexus&vary=nexus&target=90", "target", "0.9 for 90%"),
        ("copies?when=nexus&vary=nexus&target=nan", "target", "0 to 1"),
    ],
)
def test_a_wrong_question_names_its_field(me, query, field, mentions):
    problem = refused(me.get(f"{me.save()}/odds/{query}"), 422, mentions)
    assert problem["errors"][0]["field"] == field


def test_a_fault_in_an_inline_deck_has_its_path(anyone):
    for deck, field in (({"game": "bs"}, "deck.game"), ({"size": 0}, "deck.size")):
        assert anyone.post("/v1/odds/combo", {"deck": deck, "when": "a"}).json["errors"][0]["field"] == field


def test_a_batch_answers_in_order_and_bad_questions_spoil_nothing(me):
    good = {"kind": "combo", "when": "defence and nexus", "turn": 3, "mulligan": "optimal"}
    bad = [TOO_COMPLEX, {"kind": "combos"}, {"kind": "batch"}, {"kind": "exact"}, 7, None, {"kind": []}]
    path = me.save(cards={}, groups={"defence": 7, "nexus": 4})
    batch = me.post(f"{path}/odds/batch", {"questions": [*bad, good]}).json
    assert [answer["kind"] for answer in batch["answers"]] == ["problem"] * len(bad) + ["combo"]
    assert batch["answers"][0]["type"].endswith("too-complex")
    assert 'Did you mean "combo"' in batch["answers"][1]["detail"]
    del good["kind"]
    assert batch["answers"][-1] == me.post(f"{path}/odds/combo", good).json


def test_a_batch_has_one_budget_and_a_hog_does_not_starve_the_rest(configured):
    anyone = configured(work_budget=60_000)
    deck = {"game": "mtg", "groups": {"a": 4, "b": 7, "c": 8, "lands": 23}}
    medium = {"kind": "combo", "when": "a and b and lands >= 3", "turn": 4, "mulligan": "optimal"}
    hog = {"kind": "turns", "when": "a and b and c and lands in 3..5", "mulligan": "optimal", "through": 40}

    def kinds(questions):
        return [
            a["kind"] for a in anyone.post("/v1/odds/batch", {"deck": deck, "questions": questions}).json["answers"]
        ]

    assert kinds([hog, medium, {"kind": "combo", "when": "a"}]) == ["problem", "combo", "combo"]
    too_many = kinds([medium] * 60)
    assert (too_many[0], too_many[-1]) == ("combo", "problem")


def test_a_batch_gives_its_fields_to_the_questions_that_take_them(anyone):
    def alone(kind, **fields):
        return anyone.post(f"/v1/odds/{kind}", {"deck": DECK, **fields}).json

    defaults = {"when": "nexus", "group": "defence", "turn": 3, "going": "second", "keep": "nexus", "max_mulligans": 0}
    questions = [
        {"kind": "combo", "label": "first"},
        {"kind": "turns", "through": 1, "title": "A curve"},
        {"kind": "at-least", "draws": 5},
        {"kind": "combo", "mulligan": "optimal", "turn": 1},
        {"kind": "advice", "hand": {"other": 4}},
        {"kind": "exact", "label": "no count"},
        {"kind": "combo", "label": 7},
    ]
    first, curve, drawn, optimal, advice, uncounted, mislabelled = anyone.post(
        "/v1/odds/batch", {"deck": DECK, **defaults, "questions": questions}
    ).json["answers"]
    shared = {"when": "nexus", "going": "second", "max_mulligans": 0}
    assert first == alone("combo", **shared, turn=3, keep="nexus") | {"label": "first"}
    assert curve == alone("turns", **shared, through=1, keep="nexus", title="A curve")
    assert curve["title"] == "A curve"
    assert drawn == alone("at-least", group="defence", draws=5)
    assert optimal == alone("combo", **shared, turn=1, mulligan="optimal")
    assert advice == alone("advice", **shared, turn=3, hand={"other": 4})
    assert (uncounted["label"], uncounted["errors"][0]["field"]) == ("no count", "count")
    assert mislabelled["errors"][0]["field"] == "label"


def test_a_default_that_one_kind_cannot_take_spoils_only_that_answer(anyone):
    questions = [{"kind": "distribution"}, {"kind": "at-least"}]
    body = {"deck": DECK, "mulligan": "optimal", "group": "nexus", "questions": questions}
    assert [each["kind"] for each in anyone.post("/v1/odds/batch", body).json["answers"]] == ["problem", "at-least"]
    refused(anyone.post("/v1/odds/batch", body | {"turn": -1}), 422, "turn")


def test_what_a_batch_repeats_counts_towards_its_reply(anyone):
    removed = {f"{number:0200}": 0 for number in range(900)}
    body = {"deck": {"size": 9, "cards": dict.fromkeys(removed, 0)}, "removed": removed, "draws": 1}
    reply = anyone.post("/v1/odds/batch", body | {"group": "0" * 200, "questions": [{"kind": "at-least"}] * 100})
    assert reply.json["answers"][-1]["type"].endswith("too-complex")
    assert len(reply.data) < REPLY_CHARACTERS


def test_a_batch_takes_a_hundred_questions_and_no_more(anyone):
    body = {"deck": DECK, "groups": {"x": 5}, "questions": [{"kind": "at-least", "group": "x", "draws": 1}] * 100}
    assert {answer["fraction"] for answer in anyone.post("/v1/odds/batch", body).json["answers"]} == {"1/10"}
    refused(anyone.post("/v1/odds/batch", body | {"questions": body["questions"] * 2}), 422, "100")


@pytest.mark.parametrize(
    ("accept", "media_type"),
    [
        ("text/csv", "text/csv"),
        ("text/markdown", "text/markdown"),
        ("text/plain", "text/plain"),
        ("application/json, text/plain, */*", "application/json"),
        ("text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8", "application/json"),
        ("image/avif,image/webp,image/apng,image/svg+xml,image/*,*/*;q=0.8", "image/svg+xml"),
        ("application/pdf", "application/json"),
    ],
)
def test_accept_picks_the_format_unless_the_query_does(anyone, accept, media_type):
    path = "/v1/calculator?size=60&copies=4&draws=7"
    reply = anyone.get(path, headers={"Accept": accept})
    assert reply.mimetype == media_type
    assert "Accept" in reply.headers["Vary"]
    assert anyone.get(f"{path}&format=csv", headers={"Accept": accept}).mimetype == "text/csv"


def test_a_public_decks_chart_needs_no_key_and_can_run_nothing(me, anyone):
    reply = anyone.get(f"{me.save(visibility='public')}/odds/turns?when=nexus&format=svg")
    assert reply.mimetype == "image/svg+xml"
    assert reply.headers["Content-Security-Policy"].startswith("default-src 'none'")


def test_the_calculator_and_gacha_read_their_queries(anyone):
    calculator = anyone.get("/v1/calculator?game=bss&copies=25&replacement=true").json
    assert (calculator["none"]["fraction"], calculator["question"]["draws"]) == ("1/16", 4)
    assert anyone.get("/v1/gacha?rate=.5&pulls=2&guarantee=false").json["probability"] == 0.75
    refused(anyone.get("/v1/calculator?size=60&copies=4&draws=7&replacement=maybe"), 422, "true or false")
    refused(anyone.get("/v1/calculator?size=100001&copies=4&draws=7"), 422, "100,000")
    refused(anyone.get("/v1/calculator"), 422, "copies")
    refused(anyone.get("/v1/gacha?rate=0.1&pulls=10001"), 422, "10,000")


def test_the_presets_are_listed_with_their_evidence(anyone):
    games = anyone.get("/v1/games").json["items"]
    assert len(games) == 27
    assert all(game["not_modelled"] and (game["evidence"] or game["id"] == "playing-cards") for game in games)
    assert anyone.get("/v1/games/bss").json == games[0]
    refused(anyone.get("/v1/games/lorcanna"), 404, 'Did you mean "lorcana"')
