import io

import pytest

from tests.api.client import refused
from tests.api.test_decks import FULL

LIST = "Deck\n4 Reef Scout #early\n56 Island\n\nSideboard\n2 Salt Ward\n"


def test_a_list_is_read_without_a_key_and_can_be_asked_about(anyone):
    read = anyone.post("/v1/decklists?game=mtg", LIST.encode("utf-16")).json
    assert (read["deck"]["cards"], read["deck"]["zones"]) == (
        {"Reef Scout": 4, "Island": 56},
        {"sideboard": {"Salt Ward": 2}},
    )
    question = {"deck": read["deck"], "group": "early", "draws": 7}
    assert anyone.post("/v1/odds/at-least", question).json["fraction"] == "38962/97527"


def test_an_import_saves_the_deck(me):
    reply = me.post("/v1/decks/import?name=Tides&exclude=reef+scout", LIST)
    deck = reply.json["deck"]
    assert (reply.status_code, deck["name"], deck["cards"]) == (201, "Tides", {"Island": 56})
    assert me.get(reply.headers["Location"], headers={"If-Match": reply.headers["ETag"]}).json == deck


def test_an_upload_is_read_as_bytes_and_named_after_its_file(me):
    form = {"file": (io.BytesIO("3 Jötun Scout".encode("cp1252")), "Frost giants.txt")}
    deck = me.post("/v1/decks/import", data=form, content_type="multipart/form-data").json["deck"]
    assert (deck["name"], deck["cards"]) == ("Frost giants", {"Jötun Scout": 3})


def test_an_upload_with_a_second_part_or_broken_framing_is_refused(me):
    form = {"file": (io.BytesIO(b"4 Island"), "a.txt"), "game": "mtg"}
    refused(me.post("/v1/decks/import", data=form, content_type="multipart/form-data"), 422, "in the query")
    for content_type in ("multipart/form-data", "multipart/form-data; boundary=x"):
        refused(me.post("/v1/decks/import", b"--x\r\nbroken", content_type=content_type), 400, "multipart")


def test_an_export_imports_back_to_the_same_deck(me):
    path = me.save(**FULL)
    again = me.post("/v1/decks/import", me.get(f"{path}/export").data).json["deck"]
    for field in ("name", "game", "size", "cards", "groups", "aliases", "zones", "rules"):
        assert again[field] == FULL[field]


@pytest.mark.parametrize("body", [b"", b"\x00\xff\x10" * 50, b"Sideboard\n", b'<!DOCTYPE d [<!ENTITY e "x">]><Deck/>'])
def test_a_body_without_cards_saves_nothing(me, body):
    refused(me.post("/v1/decks/import", body), 422)
    assert me.get("/v1/decks").json["items"] == []


def test_a_list_that_was_just_read_can_be_saved_as_it_is(me):
    deck = me.post("/v1/decklists", b"4 Bolt\n20 Mountain\n").json["deck"]
    saved = me.post("/v1/decks", deck).json
    assert (deck["name"], saved["name"], saved["cards"]) == (None, "Imported deck", deck["cards"])
