"""Links: each lets anyone ask one fixed question of one deck. They go when their deck does."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, Engine, bindparam, delete, func, insert, or_, select, update

from service import limits
from service.limits import LINKS
from service.store.database import first_row, writing
from service.store.decks import NOT_SUSPENDED, Address, SavedDeck, existing, lock_deck
from service.store.errors import NotAllowed, NotFound
from service.store.tables import decks, links, now
from service.store.users import Space


class Link(NamedTuple):
    id: str
    deck_id: str
    kind: str
    question: str
    format: str
    created_at: datetime
    expires_at: datetime | None
    changed_names: str = "{}"  # as JSON; see api/link_names.py


_LIVE = or_(links.c.expires_at.is_(None), links.c.expires_at > bindparam("now"))
_WITH_DECK = (
    select(links, *decks.c[SavedDeck._fields])
    .join_from(links, decks)
    .where(links.c.id == bindparam("id"), _LIVE, NOT_SUSPENDED)
)
_OF_DECK = select(links).where(links.c.deck_id == bindparam("deck"), _LIVE).order_by(links.c.created_at, links.c.id)


def add_link(connection: Connection, link: Link) -> None:
    """Call with the deck locked."""
    of_deck = links.c.deck_id == link.deck_id
    connection.execute(delete(links).where(of_deck, links.c.expires_at <= now()))
    lengths = connection.scalars(select(func.length(links.c.question)).where(of_deck)).all()
    if len(lengths) >= LINKS:
        raise NotAllowed(f"A deck may have {LINKS:,} links. Revoke one, or use one that it has.")
    if sum(lengths) + len(link.question) > limits.LINK_CHARACTERS:
        raise NotAllowed(
            f"The questions of a deck's links may have {limits.LINK_CHARACTERS:,} characters in all. Revoke one."
        )
    connection.execute(insert(links), link._asdict())


def list_links(engine: Engine, deck: SavedDeck) -> list[Link]:
    with engine.connect() as connection:
        return _links_of(connection, deck)


def _links_of(connection: Connection, deck: SavedDeck) -> list[Link]:
    return [Link(*row) for row in connection.execute(_OF_DECK, {"deck": deck.id, "now": now()})]


def update_links(connection: Connection, deck: SavedDeck, change: Callable[[Link], Link]) -> None:
    """Call with the deck locked."""
    for link in _links_of(connection, deck):
        if (changed := change(link)) != link:
            values = {"question": changed.question, "changed_names": changed.changed_names}
            connection.execute(update(links).filter_by(id=link.id), values)


def follow_link(engine: Engine, link_id: str) -> tuple[Link, SavedDeck]:
    """The one way to a private deck without its owner's key."""
    row = first_row(engine, _WITH_DECK, id=link_id, now=now())
    if row is None:
        raise NotFound("There is no such link. It may have expired or been revoked: ask for a new one.")
    return Link(*row[: len(Link._fields)]), SavedDeck(*row[len(Link._fields) :])


def revoke_link(engine: Engine, space: Space, deck_id: str, link_id: str) -> None:
    with writing(engine) as connection:
        existing(lock_deck(connection, space, Address(deck_id)))
        revoked = delete(links).filter_by(id=link_id, deck_id=deck_id).where(_LIVE)
        if not connection.execute(revoked, {"now": now()}).rowcount:
            raise NotFound("This deck has no such link. List its links to find it.")
