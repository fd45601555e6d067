"""Saved decks. Every query takes a `Space`, and sees only that space's decks and public ones."""

import json
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from itertools import accumulate
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Engine,
    Select,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    tuple_,
    update,
)

from service.decks.spec import DeckSpec
from service.limits import PAGE_CHARACTERS
from service.names import fold
from service.store import receipts
from service.store.database import first_row, snapshot, writing
from service.store.errors import NotAllowed, NotFound, Taken
from service.store.tables import api_keys, decks, new_id, now, users
from service.store.users import HOLDER, KeyHolder, Space, digest, lock_user


class Address(NamedTuple):
    """Which deck: by our id, or by the site's own."""

    deck_id: str | None = None
    external_id: str | None = None


class Draft(NamedTuple):
    """What a client may write."""

    spec: DeckSpec
    external_id: str | None = None
    visibility: str = "private"


class SavedDeck(NamedTuple):
    id: str
    user_id: str
    end_user: str
    external_id: str | None
    visibility: str
    document: str
    game: str | None
    version: int
    created_at: datetime
    updated_at: datetime

    def belongs_to(self, space: Space | None) -> bool:
        return (self.user_id, self.end_user) == space


class Search(NamedTuple):
    limit: int
    after: tuple[datetime, str] | None = None  # the last deck of the page before
    game: str | None = None
    q: str | None = None
    external_id: str | None = None


# A user whose last key was revoked is suspended: nobody reaches their decks, whether public or by a link.
_OWNERS_KEYS = api_keys.alias()
NOT_SUSPENDED = exists().where(_OWNERS_KEYS.c.user_id == decks.c.user_id)

_ALL = select(*decks.c[SavedDeck._fields])
_HAS_THE_ID = (decks.c.id == bindparam("id")) & NOT_SUSPENDED
_BY_ID = _ALL.where(_HAS_THE_ID)
_BY_EXTERNAL_ID = _ALL.where(*(decks.c[name] == bindparam(name) for name in ("user_id", "end_user", "external_id")))
_HOLDER_AND_DECK = HOLDER.add_columns(*_ALL.selected_columns).outerjoin_from(api_keys, decks, _HAS_THE_ID)
_UPDATE = update(decks).where(decks.c.id == bindparam("deck"))


def as_document(spec: Mapping[str, Any]) -> str:
    return json.dumps(spec, ensure_ascii=False, separators=(",", ":"))


def find_deck(engine: Engine, space: Space | None, address: Address) -> SavedDeck | None:
    query, values = _at(space, address)
    return visible(first_row(engine, query, **values), space)


def find_holder_and_deck(engine: Engine, secret: str, deck_id: str) -> tuple[KeyHolder | None, SavedDeck | None]:
    """A request's key and its deck in one read. Pass the deck through `visible` before any use."""
    row = first_row(engine, _HOLDER_AND_DECK, digest=digest(secret), id=deck_id)
    if row is None:
        return None, None
    return KeyHolder(*row[:2]), SavedDeck(*row[2:]) if row[2] else None


def _find(connection: Connection, space: Space, address: Address) -> SavedDeck | None:
    return visible(connection.execute(*_at(space, address)).first(), space)


def _at(space: Space | None, address: Address) -> tuple[Select[*tuple[Any, ...]], dict[str, str | None]]:
    if space and address.external_id is not None:
        return _BY_EXTERNAL_ID, {**space._asdict(), "external_id": address.external_id}
    return _BY_ID, {"id": address.deck_id}


def visible(row: Sequence[Any] | None, space: Space | None) -> SavedDeck | None:
    deck = None if row is None else SavedDeck(*row)
    return deck if deck and (deck.visibility == "public" or deck.belongs_to(space)) else None


def existing(deck: SavedDeck | None) -> SavedDeck:
    if deck is None:
        raise NotFound("There is no such deck among yours. Check the id, the key and the X-End-User header.")
    return deck


def owned(deck: SavedDeck | None, space: Space) -> SavedDeck:
    deck = existing(deck)
    if not deck.belongs_to(space):
        raise NotAllowed("Only its owner may do this to a public deck. Save a copy with POST /v1/decks.")
    return deck


def lock_deck(connection: Connection, space: Space, address: Address) -> SavedDeck | None:
    """Until the transaction ends, nobody else changes the deck at `address`, or adds one there."""
    lock_user(connection, space.user_id)
    deck = _find(connection, space, address)
    return deck and owned(deck, space)


def _in(space: Space) -> ColumnElement[bool]:
    return (decks.c.user_id == space.user_id) & (decks.c.end_user == space.end_user)


def list_decks(engine: Engine, space: Space, search: Search) -> tuple[list[SavedDeck], bool]:
    """A page, newest first, and whether more follow. A page of very large decks ends early."""
    query = select(decks.c.id, func.length(decks.c.document)).where(_in(space))
    if search.after:
        query = query.where(tuple_(decks.c.created_at, decks.c.id) < search.after)
    if search.game is not None:
        query = query.where(decks.c.game == search.game)
    if search.external_id is not None:
        query = query.where(decks.c.external_id == search.external_id)
    if search.q:
        query = query.where(decks.c.folded_name.contains(fold(search.q), autoescape=True))
    newest_first = (decks.c.created_at.desc(), decks.c.id.desc())
    with snapshot(engine) as connection:
        found = connection.execute(query.order_by(*newest_first).limit(search.limit + 1)).all()
        before = accumulate((length for _, length in found), initial=0)
        ids = [row.id for row, used in zip(found[: search.limit], before, strict=False) if used < PAGE_CHARACTERS]
        page = [SavedDeck(*row) for row in connection.execute(_ALL.where(decks.c.id.in_(ids)).order_by(*newest_first))]
    return page, len(found) > len(page)


def new_deck(space: Space, draft: Draft) -> SavedDeck:
    """The deck as it will be once it is added."""
    moment, game = now(), draft.spec.get("game")
    document = as_document(draft.spec)
    return SavedDeck(new_id(), *space, draft.external_id, draft.visibility, document, game, 1, moment, moment)


def add_deck(connection: Connection, deck: SavedDeck, draft: Draft, quota: int) -> None:
    """Add a `new_deck`. Call with the user locked."""
    with_room = update(users).where(users.c.id == deck.user_id, users.c.deck_count < quota)
    if not connection.execute(with_room.values(deck_count=users.c.deck_count + 1)).rowcount:
        raise NotAllowed(f"A user may save {quota:,} decks. Delete one, or have DECKODDS_MAX_DECKS raised.")
    _check_external_id(connection, deck)
    connection.execute(insert(decks), _row(deck, draft))


def replace_deck(connection: Connection, before: SavedDeck, draft: Draft) -> SavedDeck:
    """`before` is what `lock_deck` gave."""
    deck = new_deck(Space(before.user_id, before.end_user), draft)
    deck = deck._replace(id=before.id, version=before.version + 1, created_at=before.created_at)
    if deck.external_id != before.external_id:
        _check_external_id(connection, deck)
    unchanging = ("id", "created_at", *Space._fields)
    changes = {name: value for name, value in _row(deck, draft).items() if name not in unchanging}
    connection.execute(_UPDATE, changes | {"deck": deck.id})
    return deck


def _row(deck: SavedDeck, draft: Draft) -> dict[str, Any]:
    return {**deck._asdict(), "folded_name": fold(draft.spec["name"])}


def _check_external_id(connection: Connection, deck: SavedDeck) -> None:
    if deck.external_id is None:
        return
    holder = _find(connection, Space(deck.user_id, deck.end_user), Address(external_id=deck.external_id))
    if holder and holder.id != deck.id:
        raise Taken(
            "Another of your decks has this `external_id`: see `deck_id`. "
            "Replace it with PUT /v1/decks/external/{external_id}, or use another.",
            holder.id,
        )


def delete_deck(engine: Engine, space: Space, address: Address, check: Callable[[SavedDeck], None]) -> None:
    with writing(engine) as connection:
        deck = existing(lock_deck(connection, space, address))
        check(deck)
        connection.execute(delete(decks).where(decks.c.id == deck.id))
        receipts.trim_deckless(connection, space.user_id)
        _count(connection, space, -1)


def erase_space(engine: Engine, space: Space) -> None:
    with writing(engine) as connection:
        lock_user(connection, space.user_id)
        receipts.erase(connection, space)
        _count(connection, space, -connection.execute(delete(decks).where(_in(space))).rowcount)


def _count(connection: Connection, space: Space, change: int) -> None:
    connection.execute(update(users).where(users.c.id == space.user_id).values(deck_count=users.c.deck_count + change))
