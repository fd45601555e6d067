import gzip
import json
import multiprocessing
import os

import pytest
from sqlalchemy import func, select

from service import limits
from service.catalogue.card import CatalogueError
from service.catalogue.lookup import Cards
from service.store import card_editions, users
from service.store.cards import card_keys, cards, served
from service.store.errors import StoreError
from tests.catalogue.made_up import FILES, MAGIC, found, lines, load, magic
from tests.store.samples import opened

OLD = lines([{"name": "Old", "tags": ["kept"]}])
MANY = lines({"name": f"New {number}"} for number in range(1_200))


def rows(engine):
    with engine.connect() as connection:
        return [connection.scalar(select(func.count()).select_from(table)) for table in (cards, card_keys)]


def known(engine):
    return list(found(engine, "mtg", "Old", "New 0", "New 1199"))


@pytest.mark.parametrize("game", ["mtg", "yugioh", "lorcana"])
def test_a_file_reads_the_same_however_it_was_saved(engine, game):
    text = FILES[game].decode()
    versions = set()
    for data in (
        text.encode(),
        gzip.compress(text.encode()),
        ("\n" + text + "\n\n").replace("\n", "\r\n").encode("utf-8-sig"),
        gzip.compress(text.encode("utf-16")),
        text.rstrip().encode(),
    ):
        load(engine, game, data)
        versions.add(Cards(engine).version(game))
    assert len(versions) == 1


def test_scryfalls_older_array_reads_like_its_lines(engine):
    load(engine, "mtg", FILES["mtg"])
    version = Cards(engine).version("mtg")
    assert load(engine, "mtg", json.dumps(MAGIC, indent=1).encode()).cards == len(MAGIC) - 1  # one is a token
    assert Cards(engine).version("mtg") == version


def test_any_game_takes_lines_of_facts(engine):
    card = {"name": "Sink (red)", "ids": [7, "WTR215"], "tags": ["Reaction"], "numbers": {"pitch": 1}}
    load(engine, "flesh-and-blood", lines([card]))
    facts = {"tags": ["reaction"], "numbers": {"pitch": 1}}
    cards = found(engine, "flesh-and-blood", "sink (red)", "007", "wtr215")
    assert [(card.name, card.facts) for card in cards.values()] == [("Sink (red)", facts)] * 3


def test_a_load_replaces_one_games_cards_and_version_and_leaves_no_rows_behind(engine, monkeypatch):
    monkeypatch.setattr(card_editions, "_DELETED_AT_ONCE", 500)
    load(engine, "bss", OLD)
    load(engine, "mtg", MANY)
    before = Cards(engine).version("mtg"), Cards(engine).version("bss")
    load(engine, "mtg", OLD)
    assert (known(engine), rows(engine), Cards(engine).games()) == (["Old"], [2, 2], ["bss", "mtg"])
    assert Cards(engine).version("mtg") != before[0]
    assert Cards(engine).version("bss") == before[1]


BAD_FILES = {
    "no cards": [b"", b" \n", b"[]", gzip.compress(b""), b'{"cards": []}', lines(MAGIC[-1:])],
    "compression is damaged or cut short": [gzip.compress(MANY)[:-200], gzip.compress(MANY)[:-3], b"\x1f\x8bnot"],
    "Line 1,200 is not JSON": [MANY[:-5]],
    "Line 2 is not JSON": [OLD + b"[" * 100_000],
    "not JSON": [b"<html>Sorry</html>", json.dumps(MAGIC).encode()[:-1], b'{"cards": [{"name": "A"}', b"\xff\x00\xfe"],
    "Record 1,201 is not a card in a format of this game. `tag` is not known here. Did you mean": [
        MANY + b'{"name": "A", "tag": []}'
    ],
    "`name` is required": [b'{"tags": []}'],
    "`numbers.cost` must be a whole number": [b'{"name": "A", "numbers": {"cost": -1}}'],
    "Record 1 is not a card in a format of this game": [FILES["hearthstone"], b"[1]", b"[null]"],
    "Record 1 has a field that cannot be used": [b'{"name": "A\\u0000"}', b'{"name": "A", "ids": ["\\ud800"]}'],
    "1 of 18 records cannot be read. Record 19 lacks `type_line`": [FILES["mtg"] + b'{"layout": "normal"}'],
    "longer than": [OLD + b" " * 2**20 + OLD],
}


def test_a_bad_file_is_refused_with_its_fault_and_the_old_cards_stay_whole(engine):
    load(engine, "mtg", OLD)
    version = Cards(engine).version("mtg")
    for fault, several in BAD_FILES.items():
        for data in several:
            with pytest.raises(CatalogueError) as refusal:
                load(engine, "mtg", data)
            assert fault in str(refusal.value)
            assert (known(engine), rows(engine), Cards(engine).version("mtg")) == (["Old"], [1, 1], version)


@pytest.mark.parametrize(
    ("limit", "data", "fault"),
    [
        ("CATALOGUE_BYTES", gzip.compress(MANY), "more than 1,000 bytes"),
        ("CATALOGUE_LINE_BYTES", b'["' + b"a" * 70_000 + b'"]', "A record is longer"),
        ("CATALOGUE_CARDS", MANY, "more than 1,000 cards"),
        ("CATALOGUE_TAGS", lines({"name": "A", "tags": [f"t{n}"]} for n in range(1_001)), "1,000 different tags"),
    ],
    ids=["size", "record", "cards", "tags"],
)
def test_each_limit_holds(engine, monkeypatch, limit, data, fault):
    monkeypatch.setattr(limits, limit, 1_000)
    with pytest.raises(CatalogueError, match=fault):
        load(engine, "mtg", data)
    assert Cards(engine).games() == []


def test_a_sources_odd_record_is_skipped_and_counted(engine):
    good = [magic(f"New {number}", "Instant") for number in range(300)]
    loaded = load(engine, "mtg", lines([magic(7, "Instant"), None, *good, magic("A", "Instant", cost=3)]))
    assert (loaded.cards, loaded.unreadable, loaded.first_fault) == (
        300,
        3,
        "Record 1 has a field that cannot be used.",
    )


def test_during_a_load_the_old_cards_are_served_and_others_can_write(engine):
    load(engine, "mtg", OLD)
    seen = []
    load(engine, "mtg", MANY, lambda _: seen.append((known(engine), users.create_user(engine, "meanwhile")[0].name)))
    assert seen == [(["Old"], "meanwhile")] * 3
    assert known(engine) == ["New 0", "New 1199"]


def test_a_lookup_that_a_load_overtakes_still_sees_one_whole_edition(engine):
    load(engine, "mtg", OLD)
    with served(engine, "mtg") as edition:
        load(engine, "mtg", MANY)
        assert [card.name for card in edition.cards([row.number for row in edition.keys(["old", "new0"])])] == ["Old"]


def test_of_two_loads_at_once_the_later_wins_whole(engine):
    with pytest.raises(StoreError, match="gave way"):
        load(engine, "mtg", MANY, lambda _: load(engine, "mtg", OLD))
    assert (known(engine), rows(engine)) == (["Old"], [1, 1])


def die_while_loading(database_url):
    with opened(database_url) as engine:
        load(engine, "mtg", MANY, lambda _: os._exit(9))


def test_a_killed_load_changes_nothing_and_the_next_clears_up_after_it(engine, database_url):
    load(engine, "mtg", OLD)
    process = multiprocessing.get_context("spawn").Process(target=die_while_loading, args=[database_url])
    process.start()
    process.join(60)
    assert (process.exitcode, known(engine), rows(engine)) == (9, ["Old"], [501, 501])
    load(engine, "mtg", MANY)
    assert (known(engine), rows(engine)) == (["New 0", "New 1199"], [1_200, 1_200])
