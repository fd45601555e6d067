import shutil
import stat
import sys
from contextlib import ExitStack
from pathlib import Path
from subprocess import PIPE, Popen

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect, make_url

from service.store import migrate as migrating
from service.store.errors import StoreError
from service.store.migrate import alembic_config, migrate
from service.store.tables import metadata
from tests.conftest import POSTGRES, empty_database, needs_postgres
from tests.store.samples import (
    CONTENTS,
    api,
    as_caller,
    assert_opens_whole,
    export,
    load_first_format,
    opened,
    parsed,
    run_sql,
)


def differences_from_the_models(database_url):
    with opened(database_url) as engine, engine.connect() as connection:
        return compare_metadata(MigrationContext.configure(connection, opts={"compare_server_default": True}), metadata)


@pytest.fixture
def add_migration(tmp_path, monkeypatch):
    """Adds a later release's migration to a copy of the folder."""
    config = alembic_config()
    scripts = ScriptDirectory.from_config(config)
    head, folder = scripts.get_current_head(), shutil.copytree(scripts.dir, tmp_path / "migrations")
    config.set_main_option("script_location", str(folder))
    monkeypatch.setattr(migrating, "alembic_config", lambda: config)

    def add(body):
        start = f"import sqlalchemy as sa\nfrom alembic import op\nrevision, down_revision = 'next', {head!r}\n"
        (folder / "versions" / "next.py").write_text(f"{start}def upgrade():\n    {body}\n")

    return add


def test_models_and_migrations_agree(database_url):
    migrate(parsed(database_url))
    assert differences_from_the_models(database_url) == []


def test_the_comparison_with_the_models_notices_a_difference(database_url):
    migrate(parsed(database_url))
    run_sql(database_url, "DROP INDEX ix_decks_game")
    assert [difference[0] for difference in differences_from_the_models(database_url)] == ["add_index"]


def test_a_database_of_the_first_format_opens_whole(database_url):
    load_first_format(database_url)
    migrate(parsed(database_url))
    assert differences_from_the_models(database_url) == []
    assert_opens_whole(database_url)


def test_a_database_of_the_first_format_keeps_its_constraints(database_url):
    load_first_format(database_url)
    migrate(parsed(database_url))
    owner = as_caller(CONTENTS["users"][0]["secrets"][0])
    with api(database_url) as client:
        taken = {"name": "Twin", "size": 9, "external_id": CONTENTS["decks"][0]["deck"]["external_id"]}
        assert client.post("/v1/decks", json=taken, headers=owner).status_code == 409
        assert client.delete("/v1/me", headers=owner).status_code == 204
    assert CONTENTS["users"][0]["me"]["id"].encode() not in export(database_url)


def test_a_migration_that_rebuilds_the_users_table_deletes_no_decks(database_url, add_migration):
    load_first_format(database_url)
    add_migration("with op.batch_alter_table('users') as batch: batch.alter_column('name', nullable=True)")
    migrate(parsed(database_url))
    assert_opens_whole(database_url)


def test_a_migration_that_fails_changes_nothing(database_url, add_migration):
    load_first_format(database_url)
    add_migration("op.execute('DELETE FROM decks'); op.drop_table('api_keys'); raise RuntimeError('half-way')")
    with pytest.raises(RuntimeError, match="half-way"):
        migrate(parsed(database_url))
    with opened(database_url) as engine, engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar_one() == "0001"
        assert connection.exec_driver_sql("SELECT count(*) FROM decks").scalar_one() == len(CONTENTS["decks"])


MIGRATE_WHEN_TOLD = """
from sqlalchemy import make_url
from service.store.migrate import migrate
print("ready", flush=True)
migrate(make_url(input()))
"""


def test_migrations_that_start_at_the_same_instant_all_succeed(database_url):
    command, url = [sys.executable, "-c", MIGRATE_WHEN_TOLD], parsed(database_url).render_as_string(hide_password=False)
    with ExitStack() as stack:
        racers = [stack.enter_context(Popen(command, stdin=PIPE, stdout=PIPE, text=True)) for _ in range(3)]
        assert [racer.stdout.readline() for racer in racers] == ["ready\n"] * 3
        for racer in racers:
            print(url, file=racer.stdin, flush=True)
        assert [racer.wait(60) for racer in racers] == [0] * 3
    assert differences_from_the_models(database_url) == []


def test_a_database_from_a_newer_release_is_refused(database_url):
    migrate(parsed(database_url))
    run_sql(database_url, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="format 9999, from a newer deckodds"):
        migrate(parsed(database_url))


def test_a_new_sqlite_file_is_private_and_syncs_every_commit(tmp_path):
    url = f"sqlite:///{tmp_path}/new földer #1/decks.sqlite3"
    migrate(parsed(url))
    assert stat.S_IMODE(Path(parsed(url).database).stat().st_mode) == 0o600
    with opened(url) as engine, engine.connect() as connection:
        pragmas = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")]
        assert pragmas == ["wal", 2]
        assert inspect(connection).has_table("decks")


@needs_postgres
@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_postgres_database_that_cannot_hold_every_name_is_refused(encoding, tmp_path):
    with empty_database("postgres", tmp_path) as url:
        name = make_url(url).database
        with opened(POSTGRES) as admin, admin.connect() as connection:
            connection.exec_driver_sql(f"DROP DATABASE {name}")
            connection.exec_driver_sql(f"CREATE DATABASE {name} ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0")
        with pytest.raises(StoreError, match=f"encoding is {encoding}"):
            migrate(parsed(url))
