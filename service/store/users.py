"""Users and their keys. A key is shown once; only its digest is stored."""

import hashlib
import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, Engine, bindparam, delete, func, insert, select

from service.store.database import first_row, writing
from service.store.errors import NotAllowed, NotFound
from service.store.tables import api_keys, new_id, now, users

KEY_PREFIX = "dko_"


class User(NamedTuple):
    id: str
    name: str
    deck_count: int
    created_at: datetime


class Space(NamedTuple):
    """Whose decks: a user's own, or those of one of the user's end users."""

    user_id: str
    end_user: str = ""


class Key(NamedTuple):
    id: str
    name: str | None
    last_four: str
    created_at: datetime


class KeyHolder(NamedTuple):
    key_id: str
    user_id: str


HOLDER = select(api_keys.c.id, api_keys.c.user_id).where(api_keys.c.digest == bindparam("digest"))
_USER = select(users).where(users.c.id == bindparam("id"))
_LOCKED_USER = _USER.with_for_update()


def digest(secret: str) -> str:
    # 256 random bits cannot be guessed, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()


def find_holder(engine: Engine, secret: str) -> KeyHolder | None:
    row = first_row(engine, HOLDER, digest=digest(secret))
    return None if row is None else KeyHolder(*row)


def create_user(engine: Engine, name: str) -> tuple[User, str]:
    """The user, and the secret of their first key."""
    user, secret = User(new_id(), name, 0, now()), new_secret()
    with writing(engine) as connection:
        connection.execute(insert(users), user._asdict())
        add_key(connection, user.id, new_key(None, secret), secret)
    return user, secret


def get_user(engine: Engine, user_id: str) -> User:
    with engine.connect() as connection:
        return _user(connection, user_id, lock=False)


def lock_user(connection: Connection, user_id: str) -> User:
    """Whatever writes a user's rows takes this lock first, so quotas hold and nothing deadlocks."""
    return _user(connection, user_id, lock=True)


def _user(connection: Connection, user_id: str, lock: bool) -> User:
    row = connection.execute(_LOCKED_USER if lock else _USER, {"id": user_id}).first()
    if row is None:
        raise NotFound("There is no such user.")
    return User(*row)


def list_users(engine: Engine) -> Sequence[User]:
    with engine.connect() as connection:
        return [User(*row) for row in connection.execute(select(users).order_by(users.c.created_at))]


def delete_user(engine: Engine, user_id: str) -> None:
    with writing(engine) as connection:
        connection.execute(delete(users).where(users.c.id == user_id))


def issue_key(engine: Engine, user_id: str, name: str | None) -> tuple[Key, str]:
    """For the operator, whom no quota holds."""
    secret = new_secret()
    key = new_key(name, secret)
    with writing(engine) as connection:
        lock_user(connection, user_id)
        add_key(connection, user_id, key, secret)
    return key, secret


def new_secret() -> str:
    return KEY_PREFIX + secrets.token_hex(32)


def new_key(name: str | None, secret: str) -> Key:
    return Key(new_id(), name, secret[-4:], now())


def add_key(connection: Connection, user_id: str, key: Key, secret: str, quota: int | None = None) -> None:
    """Call with the user locked."""
    if quota is not None and _count_keys(connection, user_id) >= quota:
        raise NotAllowed(f"A user may hold {quota:,} keys. Revoke one, or have DECKODDS_MAX_KEYS raised.")
    connection.execute(insert(api_keys), {**key._asdict(), "user_id": user_id, "digest": digest(secret)})


def _count_keys(connection: Connection, user_id: str) -> int:
    return connection.execute(select(func.count()).where(api_keys.c.user_id == user_id)).scalar_one()


def list_keys(engine: Engine, user_id: str) -> Sequence[Key]:
    query = select(*api_keys.c[Key._fields]).where(api_keys.c.user_id == user_id).order_by(api_keys.c.created_at)
    with engine.connect() as connection:
        return [Key(*row) for row in connection.execute(query)]


def revoke_key(engine: Engine, user_id: str, key_id: str, keep_one: bool) -> None:
    with writing(engine) as connection:
        lock_user(connection, user_id)
        if not connection.execute(delete(api_keys).filter_by(id=key_id, user_id=user_id)).rowcount:
            raise NotFound("This user has no key with that id. List the keys to find it.")
        if keep_one and not _count_keys(connection, user_id):
            raise NotAllowed(
                "This is your last key, and without it your decks would be lost. "
                "Make another with POST /v1/me/keys first, or delete everything with DELETE /v1/me."
            )
