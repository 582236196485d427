"""Matches, their entries and those entries' rounds, and the match that a seed belongs to."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def upgrade() -> None:
    op.add_column("seeds", sa.Column("match", sa.Text))
    op.add_column("seeds", sa.Column("match_secret", sa.Text))
    op.create_table(
        "matches",
        *_required(sa.Text, "code", "game", "rules", "secret"),
        *_required(sa.BigInteger, "rounds"),
        sa.Column("maker", sa.Text),
        sa.Column("day", sa.Date, unique=True),
        *_required(sa.Double, "closes"),
        *_required(sa.Boolean, "closed"),
        sa.PrimaryKeyConstraint("code"),
    )
    op.create_index("matches_by_maker", "matches", ["maker"])
    op.create_index("matches_by_closing", "matches", ["closed", "closes"])
    op.create_table(
        "entries",
        *_required(sa.Text, "code", "match", "player"),
        *_required(sa.BigInteger, "rounds", "net", "decisions", "misses"),
        *_required(sa.Double, "cost", "seconds", "moved"),
        *_required(sa.Boolean, "filed"),
        sa.PrimaryKeyConstraint("code"),
    )
    op.create_index("entries_by_match", "entries", ["match", "player"], unique=True)
    op.create_index("entries_by_player", "entries", ["player"])
    op.create_index("entries_by_filing", "entries", ["filed", "match"])
    op.create_table(
        "entry_rounds",
        *_required(sa.Text, "entry"),
        *_required(sa.BigInteger, "number", "at", "bet", "chips"),
        *_required(sa.Text, "draws", "moves", "ending"),
        sa.PrimaryKeyConstraint("entry", "number"),
    )
