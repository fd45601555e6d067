"""Every command. Most run in this process, which is quick; pipes and start-up use the real program."""

import gzip
import os
import re
import socket
import stat
import subprocess
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import pytest

from service.cli import main
from service.store import backup
from service.store.errors import StoreError
from tests.conftest import empty_database, needs_postgres
from tests.servers import DECKODDS, environment, free_port, serving
from tests.store.samples import (
    CONTENTS,
    EXPORT,
    api,
    as_caller,
    assert_opens_whole,
    export,
    load_first_format,
    run_sql,
    stored_format,
)

SITE, OTHER = CONTENTS["users"]


class Run(NamedTuple):
    failure: object  # what was passed to sys.exit
    out: str
    err: str


@pytest.fixture
def deckodds(database_url, monkeypatch, capsys):
    for name in [name for name in os.environ if name.startswith("DECKODDS_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("DECKODDS_DATABASE_URL", database_url)

    def run(*arguments):
        try:
            failure = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            failure = stop.code
        return Run(failure, *capsys.readouterr())

    return run


@pytest.fixture
def restored(deckodds):
    assert deckodds("restore", EXPORT) == (None, "", "deckodds: restored users: 2, api_keys: 3, decks: 5\n")


def really_run(*arguments, url, stdin=None, **settings):
    env = environment(url, **settings)
    return subprocess.run([DECKODDS, *arguments], env=env, input=stdin, capture_output=True, text=True, timeout=60)


def status_with(database_url, key):
    with api(database_url) as client:
        return client.get("/v1/me", headers=as_caller(key.strip())).status_code


def test_migrate_prepares_a_database_and_may_be_repeated(deckodds):
    for _ in range(2):
        assert deckodds("migrate").err.endswith("is up to date\n")
    assert deckodds("list-users") == (None, "", "")


def test_add_user_prints_only_the_key_and_works_when_sign_up_is_closed(deckodds, database_url, monkeypatch):
    monkeypatch.setenv("DECKODDS_SIGNUP", "closed")
    added = deckodds("add-user", "Zoë's site")
    assert status_with(database_url, added.out) == 200
    assert deckodds("list-users").out == f"{re.search('user (.{32})', added.err)[1]}\t0\tZoë's site\n"


@pytest.mark.parametrize("name", [" ", "a" * 201, "two\nlines"], ids=["blank", "long", "two lines"])
def test_add_user_refuses_an_unfit_name(deckodds, name):
    assert "printable characters" in deckodds("add-user", name).err


def test_list_users_shows_deck_counts_and_defuses_names(deckodds, restored, database_url):
    with api(database_url) as client:
        client.post("/v1/users", json={"name": "red\x1b[31m\nline"})
    rows = [line.split("\t")[1:] for line in deckodds("list-users").out.splitlines()]
    assert rows == [["4", SITE["me"]["name"]], ["1", OTHER["me"]["name"]], ["0", "red\ufffd[31m line"]]


def test_a_key_can_be_issued_listed_and_revoked(deckodds, restored, database_url):
    user = OTHER["me"]["id"]
    key = deckodds("issue-key", user, "--name", "spare").out.strip()
    assert status_with(database_url, key) == 200
    key_id, *shown = deckodds("list-keys", user).out.splitlines()[-1].split("\t")
    assert shown == [key[-4:], "spare"]
    assert "no key with that id" in deckodds("revoke-key", SITE["me"]["id"], key_id).failure
    assert deckodds("revoke-key", user, key_id).failure is None
    assert status_with(database_url, key) == 401


def test_an_operator_may_revoke_a_last_key_and_the_decks_wait_for_a_new_one(deckodds, restored, database_url):
    user = OTHER["me"]["id"]
    deckodds("revoke-key", user, OTHER["keys"][0]["id"])
    assert status_with(database_url, OTHER["secrets"][0]) == 401
    with api(database_url) as client:
        assert (
            len(client.get("/v1/decks", headers=as_caller(deckodds("issue-key", user).out.strip())).json["items"]) == 1
        )


def test_delete_user_takes_their_keys_and_decks_and_no_one_elses(deckodds, restored, database_url):
    assert deckodds("delete-user", SITE["me"]["id"]).err.endswith("and 4 decks\n")
    assert SITE["me"]["id"].encode() not in export(database_url)
    assert export(database_url).count(OTHER["me"]["id"].encode()) == 3  # the user, a key and a deck


def test_an_unknown_user_is_refused_by_every_command_that_takes_one(deckodds, restored):
    for command in (["issue-key"], ["list-keys"], ["delete-user"], ["revoke-key", "nobody"]):
        assert deckodds(*command, "nobody").failure == "deckodds: There is no such user."


@pytest.mark.parametrize(("name", "unpack"), [("backup.jsonl", bytes), ("backup.jsonl.gz", gzip.decompress)])
def test_export_writes_a_private_file_that_restores(
    deckodds, restored, database_url, monkeypatch, tmp_path, name, unpack
):
    file = tmp_path / name
    for _ in range(2):
        assert deckodds("export", file).failure is None
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert unpack(file.read_bytes()) == export(database_url)
    with empty_database("sqlite", tmp_path) as url:
        monkeypatch.setenv("DECKODDS_DATABASE_URL", url)
        assert deckodds("restore", file).failure is None
        assert_opens_whole(url)


def test_a_damaged_gz_restores_nothing(deckodds, database_url, tmp_path):
    file, whole = tmp_path / "backup.jsonl.gz", gzip.compress(EXPORT.read_bytes(), mtime=0)
    for data in (whole[:1], whole[:500], whole[:-2], whole[:500] + bytes(50) + whole[550:], whole[:-8] + bytes(8)):
        file.write_bytes(data)
        assert "Nothing was restored" in deckodds("restore", file).failure
    assert b'"table"' not in export(database_url)


def test_a_gz_that_unpacks_to_one_endless_line_is_refused_under_a_cap_on_memory(tmp_path):
    (file := tmp_path / "backup.jsonl.gz").write_bytes(gzip.compress(b"a" * 2**20) * 4096)
    capped = ["sh", "-c", 'ulimit -v 1000000 && exec "$@"', "sh", DECKODDS, "restore", file]
    env = environment(f"sqlite:///{tmp_path}/db") | {"OPENBLAS_NUM_THREADS": "1"}
    assert "A line has over 64 MiB" in subprocess.run(capped, env=env, capture_output=True, text=True).stderr


def test_export_and_restore_work_through_a_pipe(database_url, restored, tmp_path):
    exported = really_run("export", "-", url=database_url).stdout
    with empty_database("sqlite", tmp_path) as url:
        assert really_run("restore", "-", url=url, stdin=exported).returncode == 0
        assert_opens_whole(url)


@pytest.mark.parametrize(("name", "pack"), [("backup.jsonl", bytes), ("backup.jsonl.gz", gzip.compress)])
def test_a_failed_export_keeps_the_one_before(deckodds, restored, tmp_path, monkeypatch, name, pack):
    def fail_half_way(engine):
        yield "half\n"
        raise StoreError("The database went away.")

    file = tmp_path / "backups" / name
    file.parent.mkdir()
    file.write_bytes(before := pack(EXPORT.read_bytes()))
    monkeypatch.setattr(backup, "export", fail_half_way)
    assert "went away" in deckodds("export", file).failure
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], before)


def test_export_writes_over_nothing_but_an_export(deckodds, restored, tmp_path):
    file = tmp_path / "notes.gz"
    for mine in (b"Mine", gzip.compress(b"Mine"), b"\x1f\x8b broken"):
        file.write_bytes(mine)
        assert "is not an export" in deckodds("export", file).failure
        assert file.read_bytes() == mine
    for unfit in (tmp_path, tmp_path / "missing" / "backup.jsonl"):
        assert "existing folder" in deckodds("export", unfit).failure


def test_commands_pointed_at_the_wrong_database_do_not_start_an_empty_one(deckodds, tmp_path):
    for command in (["export", tmp_path / "backup.jsonl"], ["list-users"], ["issue-key", "someone"]):
        assert "DECKODDS_DATABASE_URL" in deckodds(*command).failure
    assert "No such file" in deckodds("restore", tmp_path / "missing.jsonl").failure
    assert list(tmp_path.iterdir()) == []


def test_only_migrate_and_serve_upgrade_a_database(deckodds, database_url, tmp_path):
    load_first_format(database_url)
    (cards := tmp_path / "cards.jsonl").write_text('{"name": "Reef Scout"}')
    for command in (["add-user", "Late"], ["restore", EXPORT], ["cards", "load", "mtg", cards], ["list-users"]):
        assert "from an older deckodds" in deckodds(*command).failure
    assert stored_format(database_url) == "0001"
    assert deckodds("migrate").failure is None
    assert_opens_whole(database_url)


def test_a_newer_database_is_refused(deckodds, restored, database_url):
    run_sql(database_url, "UPDATE alembic_version SET version_num = '9999'")
    for command in (["serve", "--port", free_port()], ["migrate"], ["export", "-"]):
        assert "newer deckodds" in deckodds(*command).failure


def test_openapi_prints_the_committed_document_without_a_database(tmp_path):
    printed = really_run("openapi", url=f"sqlite:///{tmp_path}/none.sqlite3").stdout
    committed = (Path(__file__).parents[2] / "openapi.yaml").read_text("utf-8")
    is_current = printed == committed  # apart, so that a failure prints no huge diff
    assert is_current, "run make openapi"
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("is_compiled", "kernel"), [(True, "compiled"), (False, "not compiled")])
def test_version_names_the_release_and_the_kernel(capsys, monkeypatch, is_compiled, kernel):
    monkeypatch.setattr("service.cli.COMPILED", is_compiled)
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"deckodds {version('deckodds')} (search kernel {kernel})\n"


def test_serve_needs_no_setting_and_says_where_its_data_is(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    with serving("", workers=1) as server:
        assert server.call("GET", "/v1/me", key=server.sign_up()).status == 200
        (file,) = tmp_path.rglob("deckodds.sqlite3")
        assert server.log.read_text().startswith(f"deckodds: serving {server.url} with the database {file}\n")


def test_a_bad_setting_stops_serve_with_one_line(tmp_path):
    stopped = really_run("serve", "--port", str(free_port()), url=f"sqlite:///{tmp_path}/a", rate_limit="lots")
    assert (stopped.returncode, stopped.stdout) == (1, "")
    assert re.fullmatch("deckodds: DECKODDS_RATE_LIMIT must be one rate.*\n", stopped.stderr)


def assert_stops_with_one_line(stopped, complaint):
    assert (stopped.out, stopped.err) == ("", "")
    assert re.fullmatch(f"deckodds: .*{complaint}.*", stopped.failure)
    assert "hush" not in stopped.failure


def test_a_taken_port_stops_serve_with_one_line(deckodds):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert_stops_with_one_line(deckodds("serve", "--port", taken.getsockname()[1]), "try another --host or --port")


def test_a_file_that_is_no_database_stops_serve_with_one_line(deckodds, tmp_path, monkeypatch):
    (tmp_path / "notes").write_text("Not a database. " * 100)
    monkeypatch.setenv("DECKODDS_DATABASE_URL", f"sqlite:///{tmp_path}/notes")
    assert_stops_with_one_line(
        deckodds("serve", "--port", free_port()), "DECKODDS_DATABASE_URL: file is not a database"
    )


@needs_postgres
@pytest.mark.parametrize(("query", "complaint"), [("", "Connection refused"), ("?colour=red", "colour")])
def test_an_unusable_postgres_stops_serve_with_one_line(deckodds, monkeypatch, query, complaint):
    monkeypatch.setenv("DECKODDS_DATABASE_URL", f"postgres://me:hush@127.0.0.1:{free_port()}/decks{query}")
    assert_stops_with_one_line(deckodds("serve", "--port", free_port()), f"DECKODDS_DATABASE_URL: .*{complaint}")
