"""`deckodds cards`. Every address is that of the mirror."""

import gzip
import os
import re
import resource
import subprocess
import time

import pytest

from service import limits
from service.catalogue import download
from service.catalogue.lookup import Cards
from service.catalogue.sources import SOURCES
from service.cli import cards as commands
from service.cli import main
from tests.catalogue.made_up import FILES, HEARTHSTONE, POKEMON, found, lines, load, magic
from tests.catalogue.mirror import PATHS, mirror
from tests.servers import DECKODDS, environment, free_port


@pytest.fixture
def source(monkeypatch):
    for name in [name for name in os.environ if name.startswith("DECKODDS_")]:
        monkeypatch.delenv(name)
    assert {f"cards_url_{name.lower()}" for name in PATHS} == {source.setting for source in SOURCES.values()}
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(download, "BACKOFF_SECONDS", 0.01)
    monkeypatch.setattr(download, "PAUSE_SECONDS", 0)
    with mirror() as server:
        for name, path in PATHS.items():
            monkeypatch.setenv(f"DECKODDS_CARDS_URL_{name}", server.url + path)
        yield server


@pytest.fixture
def cards(source, database_url, monkeypatch, capsys):
    """Runs a command, and gives whether it succeeded and all that it said."""
    monkeypatch.setenv("DECKODDS_DATABASE_URL", database_url)

    def run(*arguments):
        try:
            failure = main(["cards", *map(str, arguments)])
        except SystemExit as stop:
            failure = stop.code
        return not failure, "".join(capsys.readouterr()) + (failure if isinstance(failure, str) else "")

    return run


def answer(*args, **kwargs):
    return lambda handler: handler.reply(*args, **kwargs)


def trickle(handler):
    handler.reply(b"[", Content_Length=100)
    for _ in range(30):
        time.sleep(0.1)
        handler.wfile.write(b" ")


def test_update_gives_every_game_the_cards_that_its_file_would(cards, source, engine):
    succeeded, said = cards("update")
    assert succeeded, said
    downloaded = {game: Cards(engine).version(game) for game in SOURCES}
    for game, data in FILES.items():
        load(engine, game, data)
    assert downloaded == {game: Cards(engine).version(game) for game in SOURCES}
    assert [path for path, *_ in source.requests].count("/v2/graphql") == 5  # once for both games, the last page empty


def test_update_makes_the_database_shows_progress_and_status_then_lists_it(cards, source, monkeypatch):
    monkeypatch.setattr(commands, "_PROGRESS_SECONDS", 0)
    monkeypatch.setenv("DECKODDS_CARDS_URL_MTG", source.url + "/bulk-data?token=hush")
    said = cards("update", "mtg-commander", "mtg")[1]
    assert re.fullmatch(r".*from Scryfall.*\n.*downloaded 0.0 of 0.0 MB\n.*read 17 cards\n.*loaded 17 cards.*\n", said)
    status = cards("status")[1]
    assert re.match(rf"mtg\t17\t\d{{4}}-.*Z\t{source.url}/bulk-data\nyugioh\t0\tnever\t", status)
    assert "hush" not in said + status


def test_requests_are_spaced_and_a_wait_that_is_asked_for_is_kept(cards, source, monkeypatch):
    monkeypatch.setattr(download, "PAUSE_SECONDS", 0.1)
    source.faults["/bulk-data"] = [answer(status=429, Retry_After=1)]
    assert cards("update", "mtg")[0]
    refused, listed, fetched = (moment for _, moment, _ in source.requests)
    assert listed - refused >= 1
    assert fetched - listed >= 0.1


def test_passing_faults_are_tried_again_and_redirects_and_compression_followed(cards, source, engine):
    source.files["/moved"] = gzip.compress(FILES["hearthstone"])
    cut_off = answer(b" " * 5_000, Content_Length=9_000)
    source.faults["/hs"] = [answer(status=503), cut_off, lambda _: None, answer(status=302, Location="/moved")]
    succeeded, said = cards("update", "hearthstone")
    assert (succeeded, said.count("trying again")) == (True, 3)
    assert found(engine, "hearthstone", "504")["504"].name == "Spark"


PAGE = {"data": {"cards": POKEMON["cards"]}}
FAULTS = {
    "answered 404.": ("hearthstone", "/hs", [answer(status=404)]),
    "answered 500. Try again later": ("hearthstone", "/hs", [answer(status=500)] * 4),
    "answered 429. Try again later": ("hearthstone", "/hs", [answer(status=429, Retry_After=9999)]),
    "cut off. Try": ("mtg", "/default_cards", [answer(FILES["mtg"], Content_Length=999_999)] * 4),
    "damaged or cut short": ("mtg", "/default_cards", [answer(gzip.compress(FILES["mtg"])[:-20])]),
    "no cards of hearthstone": ("hearthstone", "/hs", [answer([])]),
    "under half as many": ("hearthstone", "/hs", [answer(HEARTHSTONE[:1])]),
    "is not JSON": ("mtg", "/bulk-data", [answer(b"<html>")]),
    "lists no `default_cards`": ("mtg", "/bulk-data", [answer({"data": [{"type": "default_cards"}]})]),
    "not http or https": ("mtg", "/bulk-data", [answer({"type": "default_cards", "jsonl_download_uri": "data:,[]"})]),
    "an address that is not http": ("hearthstone", "/hs", [answer(status=302, Location="gopher://127.0.0.1/")]),
    "larger than": ("lorcana", "/lorcana", [answer(b"{", Content_Length=limits.CATALOGUE_BYTES + 1)]),
    "took more than 1 s": ("lorcana", "/lorcana", [trickle]),
    "refused page 2: 'busy'": ("pokemon", "/v2/graphql", [answer(PAGE), answer({"errors": [{"message": "busy"}]})]),
    "page 2 has no new cards": ("pokemon", "/v2/graphql", [answer(PAGE)] * 2),
    "not what TCGdex gives": ("pokemon", "/v2/graphql", [answer({"data": {}})]),
}


def test_an_update_that_fails_says_why_and_leaves_the_old_cards(cards, source, engine, monkeypatch):
    assert cards("update")[0]
    before = cards("status")
    for fault, (game, path, replies) in FAULTS.items():
        monkeypatch.setenv("DECKODDS_CARDS_TIMEOUT", "1" if replies == [trickle] else "")
        source.faults[path] = list(replies)
        succeeded, said = cards("update", game)
        assert (succeeded, fault in said, source.faults[path]) == (False, True, []), said
        assert cards("status") == before
    assert found(engine, "mtg", "Island")["Island"].facts["produces"] == "U"


def test_force_takes_far_fewer_cards(cards, source, engine):
    cards("update", "hearthstone")
    source.files["/hs"] = HEARTHSTONE[:1]
    assert cards("update", "hearthstone", "--force")[0]
    assert list(found(engine, "hearthstone", "501", "504")) == ["501"]


def test_a_source_that_is_down_does_not_stop_the_others(cards, engine, monkeypatch):
    monkeypatch.setenv("DECKODDS_CARDS_URL_YUGIOH", f"http://127.0.0.1:{free_port()}/")
    succeeded, said = cards("update", "yugioh", "lorcana")
    assert (succeeded, Cards(engine).games()) == (False, ["lorcana"])
    assert said.endswith("could not update yugioh, whose cards are as they were")


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        (["update", "mtgg"], 'Did you mean "mtg"?'),
        (["update", "digimon"], "cards load digimon FILE"),
        (["load", "mtg", "no-such-file"], "No such file"),
        (["load", "mtg", __file__], "The cards of mtg are as they were"),
    ],
)
def test_a_slip_gets_a_hint_and_downloads_nothing(cards, source, arguments, hint):
    succeeded, said = cards(*arguments)
    assert (succeeded, hint in said, source.requests) == (False, True, [])


def test_load_reads_a_pipe(engine, database_url):
    command = [DECKODDS, "cards", "load", "pokemon", "-"]
    subprocess.run(
        command, input=gzip.compress(FILES["pokemon"]), env=environment(database_url), check=True, timeout=60
    )
    assert found(engine, "pokemon", "Emberling BBB 7")["Emberling BBB 7"].facts["numbers"] == {"hp": 80}


def test_load_refuses_far_fewer_cards_unless_forced(cards, engine, tmp_path):
    load(engine, "mtg", FILES["mtg"])
    (file := tmp_path / "one.jsonl").write_text('{"name": "Only"}')
    succeeded, said = cards("load", "mtg", file)
    assert (succeeded, "--force" in said, list(found(engine, "mtg", "Only", "Island"))) == (False, True, ["Island"])
    assert cards("load", "mtg", file, "--force")[0]
    assert list(found(engine, "mtg", "Only", "Island")) == ["Only"]


@pytest.mark.parametrize("arguments", [("load", "mtg", __file__), ("update", "mtg")])
def test_an_older_database_is_left_for_migrate_to_upgrade(cards, source, engine, arguments):
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '0001'")
    succeeded, said = cards(*arguments)
    assert (succeeded, "deckodds migrate" in said, source.requests) == (False, True, [])
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() == "0001"


HUGE = {
    "brackets": (lambda: b"[" * 200_000, "nests brackets deeper"),
    "objects": (lambda: b'{"cards": [' + b'{"a":' * 100_000, "nests brackets deeper"),
    "record": (lambda: b'[{"name": [' + b"{}," * 7_000_000 + b"{}]}]", "A record is longer"),
    "name": (lambda: b'{"name": "' + b"a" * 21_000_000 + b'"}', "A record is longer"),
    "texts": (lambda: lines([magic("A", "Instant", "a" * 500_000)]) * 500, "cannot be read"),
}


@pytest.mark.parametrize("kind", HUGE)
def test_a_file_that_would_fill_the_memory_is_refused_under_a_cap(tmp_path, kind):
    data, fault = HUGE[kind]
    cap = 400 * 1024**2
    done = subprocess.run(
        [DECKODDS, "cards", "load", "mtg", "-"],
        input=gzip.compress(data(), 1),
        env=environment(f"sqlite:///{tmp_path}/cards.db"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (cap, cap)),
        capture_output=True,
        timeout=60,
    )
    assert (done.returncode, fault in done.stderr.decode()) == (1, True), done.stderr


def test_a_proxy_is_used_with_its_password(cards, source, engine, monkeypatch):
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("http_proxy", source.url.replace("//", "//me:a%40b@"))
    source.files[source.url + "/hs"] = source.files.pop("/hs")  # a proxy is sent the whole address
    assert cards("update", "hearthstone")[0]
    assert source.requests[0][2]["Proxy-Authorization"] == "Basic bWU6YUBi"
