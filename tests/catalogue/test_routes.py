import pytest
from sqlalchemy import event

from tests.api.client import refused, start
from tests.catalogue.made_up import FILES, lines, load

DECK = {
    "name": "Tides",
    "game": "mtg",
    "cards": {"reef scout": 4, "Island": 18, "Delta": 2, "Mystery": 3},
    "zones": {"sideboard": {"Ebb": 1}},
    "facts": {"reef scout": {"tags": ["hero"]}},
}


@pytest.fixture
def me(engine, database_url):
    with start(database_url) as client:
        yield client.signed_up()


def saved(me, deck):
    return me.post("/v1/decks", deck).headers["Location"]


def test_facts_are_the_decks_own_over_the_catalogues_and_never_its_text(me, engine):
    load(engine, "mtg", FILES["mtg"])
    reply = me.post("/v1/facts", {"deck": DECK})
    assert reply.json == me.get(f"{saved(me, DECK)}/facts").json
    assert reply.json["facts"]["reef scout"] == {"tags": ["hero"], "numbers": {"cost": 2}, "mana_cost": "{1}{U}"}
    assert (reply.json["facts"]["Delta"]["produces"], list(reply.json["simplified"])) == ("U", [])
    names = {"reef scout": "Reef Scout", "Island": "Island", "Delta": "Delta", "Ebb": "Ebb // Flow"}
    assert (reply.json["names"], reply.json["unknown"]) == (names, ["Mystery"])
    assert {tag: reply.json["tags"].get(tag) for tag in ("land", "hero", "instant")} == {
        "land": 20,
        "hero": 4,
        "instant": None,
    }
    assert reply.json["catalogue"] == {"game": "mtg", "loaded": True}
    assert "Secret" not in reply.text


def test_facts_can_be_saved_as_they_are_and_then_need_no_catalogue(me, engine):
    load(engine, "mtg", FILES["mtg"])
    facts = me.post("/v1/facts", {"deck": DECK}).json["facts"]
    reply = me.post("/v1/facts", {"deck": DECK | {"game": None, "facts": facts}}).json
    assert (reply["facts"], reply["catalogue"]) == (facts, {"game": None, "loaded": False})


def test_without_a_catalogue_only_the_decks_own_facts_are_known(me):
    reply = me.post("/v1/facts", {"deck": DECK}).json
    assert (reply["tags"], reply["unknown"]) == ({"hero": 4}, ["Island", "Delta", "Mystery", "Ebb"])
    assert me.get("/v1/games/mtg-limited/cards?q=a").json == {
        "items": [],
        "catalogue": {"game": "mtg", "loaded": False},
    }


def test_a_private_decks_facts_are_private(me):
    refused(me.signed_up().get(f"{saved(me, DECK)}/facts"), 404)


def test_names_are_completed_and_never_listed(me, engine):
    load(engine, "mtg", FILES["mtg"])
    assert me.get("/v1/games/mtg/cards?q=ree").json["items"] == [{"name": "Reef Scout"}]
    for query in ("", "?q=", "?q=%20", "?q=a%00", "?q=" + "a" * 201):
        refused(me.get(f"/v1/games/mtg/cards{query}"), 422)
    refused(me.get("/v1/games/mtgg/cards?q=a"), 404, 'Did you mean "mtg"?')


def test_a_running_service_sees_new_cards_at_once_and_no_tag_keeps_the_old(me, engine):
    path = saved(me, DECK)
    for tail, answer in (("facts", lambda json: json["tags"]["land"]), ("odds/at-least?group=lands&draws=1", None)):
        load(engine, "mtg", FILES["mtg"])
        before = me.get(f"{path}/{tail}")
        unchanged = {"If-None-Match": before.headers["ETag"]}
        assert me.get(f"{path}/{tail}", headers=unchanged).status_code == 304
        load(engine, "mtg", lines([{"name": "Mystery", "tags": ["land"]}]))
        after = me.get(f"{path}/{tail}", headers=unchanged)
        figures = [answer(reply.json) if answer else round(reply.json["probability"] * 60) for reply in (before, after)]
        assert figures == [20, 3]


def test_a_question_reads_the_catalogue_only_for_a_deck_with_a_game(me, engine):
    load(engine, "mtg", FILES["mtg"])
    statements = []
    database = me.app.extensions["deckodds"].database
    event.listen(database, "before_cursor_execute", lambda *given: statements.append(given[2]))
    for game, reads in ((None, False), ("mtg", True)):
        assert (
            me.post(
                "/v1/odds/at-least", {"deck": DECK | {"game": game, "size": 60}, "group": "Island", "draws": 7}
            ).status_code
            == 200
        )
        assert any("catalogues" in statement for statement in statements) == reads
