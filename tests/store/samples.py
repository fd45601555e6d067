"""The frozen samples, and a check that a database holds all that they do."""

import json
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from service.app import create_app
from service.settings import read_settings
from service.store import backup
from service.store.database import open_database
from service.store.migrate import migrate

SAMPLES = Path(__file__).parent / "frozen"
EXPORT = SAMPLES / "export-1.jsonl"
# What the API gave for the samples when they were written. The keys open nothing else.
CONTENTS = json.loads((SAMPLES / "contents.json").read_text("utf-8"))


def parsed(database_url):
    return read_settings({"DECKODDS_DATABASE_URL": database_url}).database_url


@contextmanager
def opened(database_url):
    engine = open_database(parsed(database_url), patient=True)
    try:
        yield engine
    finally:
        engine.dispose()


def run_sql(database_url, script):
    """Through the bare driver, so that no code of today's has a hand in it."""
    if database_url.startswith("sqlite"):
        with closing(sqlite3.connect(parsed(database_url).database)) as connection:
            connection.executescript(script)
    else:
        import psycopg

        with psycopg.connect(database_url, client_encoding="utf8") as connection:
            connection.execute(script)


def load_first_format(database_url):
    for part in ("sqlite" if database_url.startswith("sqlite") else "postgres", "rows"):
        run_sql(database_url, (SAMPLES / f"0001-{part}.sql").read_text("utf-8"))


def stored_format(database_url):
    with opened(database_url) as engine, engine.connect() as connection:
        return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar_one()


def export(database_url):
    with opened(database_url) as engine:
        return "".join(backup.export(engine)).encode()


def restore(database_url, data):
    migrate(parsed(database_url))
    with opened(database_url) as engine:
        return backup.restore(engine, data.splitlines(keepends=True))


@contextmanager
def api(database_url):
    app = create_app(read_settings({"DECKODDS_DATABASE_URL": database_url}))
    try:
        yield app.test_client()
    finally:
        app.extensions["deckodds"].database.dispose()


def as_caller(key, end_user=None):
    return {"Authorization": f"Bearer {key}"} | (
        {"X-End-User": end_user.encode().decode("latin-1")} if end_user else {}
    )


def assert_holds(found, expected):
    """Replies may gain fields. Comparing as text checks the order of cards too."""
    assert json.dumps({name: found[name] for name in expected}) == json.dumps(expected)


def assert_opens_whole(database_url):
    with api(database_url) as client:
        for user in CONTENTS["users"]:
            for secret in user["secrets"]:
                assert_holds(client.get("/v1/me", headers=as_caller(secret)).json, user["me"])
            keys = client.get("/v1/me/keys", headers=as_caller(secret)).json["items"]
            for found, expected in zip(keys, user["keys"], strict=True):
                assert_holds(found, expected)
            for sample in CONTENTS["decks"]:
                if sample["user"] == user["me"]["id"]:
                    _assert_deck_opens(client, as_caller(secret, sample["end_user"]), sample)


def _assert_deck_opens(client, owner, sample):
    deck, question = sample["deck"], sample["in_five_cards"]
    path = f"/v1/decks/{deck['id']}"
    reply = client.get(path, headers=owner)
    assert_holds(reply.json, deck)
    assert [item["version"] for item in client.get(f"{path}/versions", headers=owner).json["items"]] == [1]
    assert client.get(path).status_code == (200 if deck["visibility"] == "public" else 401)

    search = {"q": deck["name"].upper(), "game": deck["game"], "external_id": deck["external_id"]}
    assert client.get("/v1/decks", query_string=search, headers=owner).json["items"] == [reply.json]
    answer = client.post(f"{path}/odds/at-least", json={"group": question["group"], "draws": 5}, headers=owner)
    assert answer.json["fraction"] == question["fraction"]
    assert client.put(path, json=reply.json, headers=owner).status_code == 200
