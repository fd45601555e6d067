import pytest

from service.store import backup, users
from service.store.errors import StoreError
from service.store.migrate import migrate
from tests.api.client import start
from tests.conftest import empty_database, needs_postgres
from tests.store.samples import CONTENTS, EXPORT, assert_opens_whole, export, load_first_format, opened, parsed, restore

WHOLE = EXPORT.read_bytes()
LINES = WHOLE.splitlines(keepends=True)

DAMAGED = {
    "empty": (b"", "not a deckodds export"),
    "from a newer release": (WHOLE.replace(b'"version": 1}', b'"version": 999}', 1), "newer release"),
    "one card count changed": (WHOLE.replace(b'Mountain\\":20', b'Mountain\\":21'), "checksum"),
    "a deck missing": (b"".join(LINES[:-2] + LINES[-1:]), "checksum"),
    "two exports in one": (WHOLE + WHOLE, "checksum"),
    "a user missing": (b"".join(LINES[:1] + LINES[2:]), "row of api_keys is damaged"),
    "a user twice": (b"".join(LINES[:2] + LINES[1:]), "row of users is damaged"),
    "a column missing": (WHOLE.replace(b'"last_four"', b'"last"'), "Line 4 "),
    "an unknown table": (WHOLE.replace(b'"table": "decks"', b'"table": "hands"'), "Line 7 "),
    "a bad date": (WHOLE.replace(b'"created_at": "', b'"created_at": "x'), "Line 2 "),
    "an object for a name": (WHOLE.replace(b'"Second user"', b"{}"), "row of users is damaged"),
    "half a surrogate pair": (WHOLE.replace(b"Second user", b"\\ud800"), "row of users is damaged"),
    "a huge number": (WHOLE.replace(b'"deck_count": 1', b'"deck_count": 1' + b"0" * 30), "row of users is damaged"),
    "bytes that are no text": (b"".join([*LINES[:3], b"\xff\x00\xfe\n", *LINES[3:]]), "Line 4 "),
    "brackets without end": (b"".join([*LINES[:3], b"[" * 200_000 + b"\n", *LINES[3:]]), "Line 4 "),
    "a line that is no object": (b"".join([*LINES[:3], b"[1]\n", *LINES[3:]]), "Line 4 "),
}


def is_empty(database_url):
    return b'"table"' not in export(database_url)


def test_an_export_of_version_1_restores_whole(database_url):
    assert restore(database_url, WHOLE) == {"users": 2, "api_keys": 3, "decks": 5}
    assert_opens_whole(database_url)


def test_an_export_restores_with_windows_line_ends(database_url):
    restore(database_url, WHOLE.replace(b"\n", b"\r\n") + b"\r\n")
    assert_opens_whole(database_url)


def test_an_export_holds_no_key():
    assert not any(secret.encode() in WHOLE for user in CONTENTS["users"] for secret in user["secrets"])


@needs_postgres
def test_a_site_moves_from_sqlite_to_postgres_and_back_unchanged(tmp_path):
    with (
        empty_database("sqlite", tmp_path) as first,
        empty_database("postgres", tmp_path) as second,
        empty_database("sqlite", tmp_path) as third,
    ):
        load_first_format(first)
        migrate(parsed(first))
        restore(second, export(first))
        restore(third, export(second))
        assert export(first) == export(second) == export(third)
        assert_opens_whole(second)
        assert_opens_whole(third)


def test_more_rows_than_one_page_all_come_back(database_url, tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "_ROWS_AT_ONCE", 2)
    with empty_database("sqlite", tmp_path) as source, start(source) as anyone:
        me = anyone.signed_up()
        for path in [me.save() for _ in range(5)]:
            for name in "abc":
                me.patch(path, {"name": name})
        assert restore(database_url, export(source)) == {"users": 1, "api_keys": 1, "decks": 5, "versions": 15}
        assert export(database_url) == export(source)


def test_an_export_shows_one_moment_while_writes_go_on(database_url):
    restore(database_url, WHOLE)
    before = export(database_url)
    with opened(database_url) as engine:
        lines = backup.export(engine)
        first = [next(lines), next(lines)]
        users.delete_user(engine, CONTENTS["users"][0]["me"]["id"])
        users.create_user(engine, "Latecomer")
        assert "".join([*first, *lines]).encode() == before


def test_an_export_cut_anywhere_restores_nothing(database_url):
    line_ends = [at + 1 for at, byte in enumerate(WHOLE[:-1]) if byte == ord("\n")]
    for length in [*line_ends, *range(line_ends[0] + 1, len(WHOLE), 397), len(WHOLE) - 2]:
        with pytest.raises(StoreError, match="cut short"):
            restore(database_url, WHOLE[:length])
    assert is_empty(database_url)


def test_a_damaged_export_restores_nothing(database_url, subtests):
    for name, (data, complaint) in DAMAGED.items():
        with subtests.test(name):
            with pytest.raises(StoreError, match=complaint):
                restore(database_url, data)
            assert is_empty(database_url)


def test_a_database_with_users_is_never_restored_over(database_url):
    restore(database_url, WHOLE)
    with pytest.raises(StoreError, match="already has users"):
        restore(database_url, WHOLE)
    assert_opens_whole(database_url)
