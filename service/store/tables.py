"""The tables as they stand today. A change here needs a new file in migrations/versions."""

import secrets
from datetime import UTC, datetime

from sqlalchemy import Column, DateTime, ForeignKey, Index, Integer, MetaData, String, Table, Text, UniqueConstraint

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    }
)

users = Table(
    "users",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    # Kept beside the decks so that checking the quota does not count them.
    Column("deck_count", Integer, nullable=False),
    Column("created_at", DateTime, nullable=False),
)

api_keys = Table(
    "api_keys",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), nullable=False),
    Column("name", Text),
    Column("digest", String(64), nullable=False, unique=True),
    Column("last_four", String(4), nullable=False),
    Column("created_at", DateTime, nullable=False),
    Index("ix_api_keys_user", "user_id"),
)

decks = Table(
    "decks",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), nullable=False),
    Column("end_user", Text, nullable=False),  # "" without X-End-User: NULLs would escape the unique constraint
    Column("external_id", Text),
    Column("visibility", String(16), nullable=False),
    # The DeckSpec as JSON. Text, because JSONB reorders keys and cards keep their order.
    Column("document", Text, nullable=False),
    Column("game", String(64)),  # these two repeat the document, for filtering
    Column("folded_name", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("created_at", DateTime, nullable=False),
    Column("updated_at", DateTime, nullable=False),
    UniqueConstraint("user_id", "end_user", "external_id"),
    Index("ix_decks_newest", "user_id", "end_user", "created_at", "id"),
    Index("ix_decks_game", "user_id", "end_user", "game", "created_at", "id"),
)

# A deck's earlier versions. Its newest is its row in `decks`.
versions = Table(
    "versions",
    metadata,
    Column("deck_id", ForeignKey("decks.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("size", Integer, nullable=False),  # the document's, in bytes
    Column("external_id", Text),
    Column("visibility", String(16), nullable=False),
    Column("game", String(64)),
    Column("updated_at", DateTime, nullable=False),
    Column("document", Text, nullable=False),
    Index("ix_versions_size", "deck_id", "version", "size"),  # so that a write adds up sizes without reading rows
)

links = Table(
    "links",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("deck_id", ForeignKey("decks.id", ondelete="CASCADE"), nullable=False),
    Column("kind", String(32), nullable=False),
    Column("question", Text, nullable=False),  # as JSON
    Column("format", String(16), nullable=False),
    Column("created_at", DateTime, nullable=False),
    Column("expires_at", DateTime),
    Column("changed_names", Text, nullable=False, server_default="{}"),  # as JSON: what each stood for at first
    Index("ix_links_deck", "deck_id"),
)

receipts = Table(
    "receipts",
    metadata,
    Column("id", String(64), primary_key=True),  # a digest of the space and the Idempotency-Key
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), nullable=False),
    Column("end_user", Text, nullable=False),
    # The deck that the request made, if any. A receipt outlives it, so that a late retry does not bring it back.
    Column("deck_id", ForeignKey("decks.id", ondelete="SET NULL")),
    Column("request_digest", String(64), nullable=False),
    Column("headers", Text, nullable=False),  # as JSON
    Column("body", Text, nullable=False),
    Column("created_at", DateTime, nullable=False),
    Index("ix_receipts_space", "user_id", "end_user"),
    Index("ix_receipts_deck", "deck_id", "user_id", "created_at"),
    Index("ix_receipts_oldest", "created_at"),
)


def new_id() -> str:
    """128 random bits: the id of a public deck or a link is all that guards it."""
    return secrets.token_hex(16)


def now() -> datetime:
    """UTC without a zone, which both databases hand back unchanged."""
    return datetime.now(UTC).replace(tzinfo=None)
