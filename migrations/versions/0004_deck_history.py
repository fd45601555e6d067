"""Earlier versions of decks, and the names in a link that have changed their meaning."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "versions",
        sa.Column("deck_id", sa.String(32), nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("external_id", sa.Text),
        sa.Column("visibility", sa.String(16), nullable=False),
        sa.Column("game", sa.String(64)),
        sa.Column("updated_at", sa.DateTime, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("deck_id", "version", name="pk_versions"),
        sa.ForeignKeyConstraint(["deck_id"], ["decks.id"], name="fk_versions_deck_id", ondelete="CASCADE"),
    )
    op.create_index("ix_versions_size", "versions", ["deck_id", "version", "size"])
    # The column counted writes for ETags, and none of those was kept. History starts here.
    op.execute("UPDATE decks SET version = 1 WHERE version <> 1")
    op.add_column("links", sa.Column("changed_names", sa.Text, nullable=False, server_default="{}"))
