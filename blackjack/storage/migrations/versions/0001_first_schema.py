"""The first schema."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, nullable=False) for name in names]


def _counts(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.BigInteger, nullable=False) for name in names]


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False)


def upgrade() -> None:
    key = sa.PrimaryKeyConstraint
    settings = op.create_table("settings", *_texts("name", "value"), key("name"))
    op.bulk_insert(
        settings,
        [
            {"name": name, "value": secrets.token_hex(32)}
            for name in ("session_key", "seed_key", "health_probe")
        ],
    )
    op.create_table(
        "players",
        *_texts("id", "name"),
        _flag("machine"),
        sa.Column("token", sa.Text, unique=True),
        sa.Column("login", sa.Text, unique=True),
        *_counts("answered"),
        _flag("deleted"),
        key("id"),
    )
    op.create_table(
        "tables",
        *_texts("code"),
        *_counts("version"),
        sa.Column("due", sa.Double),
        *_texts("state"),
        key("code"),
    )
    has_due = sa.text("due IS NOT NULL")
    op.create_index(
        "tables_by_due", "tables", ["due"], sqlite_where=has_due, postgresql_where=has_due
    )
    op.create_table(
        "rounds",
        *_texts("player"),
        *_counts("number"),
        *_texts("game", "commitment", "facts"),
        key("player", "number"),
    )
    op.create_table("seeds", *_texts("commitment", "secret"), key("commitment"))
    op.create_table(
        "tallies",
        *_texts("player", "game"),
        _flag("machine"),
        *_counts("wins", "losses", "draws", "streak", "best_streak", "net", "rebuys"),
        key("player", "game"),
    )
    op.create_index("tallies_by_wins", "tallies", ["game", "machine", "wins", "player"])
    op.create_table(
        "totals",
        *_texts("game"),
        _flag("machine"),
        *_counts("wins", "losses", "draws"),
        key("game", "machine"),
    )
    op.create_table(
        "ladder",
        *_texts("game"),
        _flag("machine"),
        *_counts("wins", "players"),
        key("game", "machine", "wins"),
    )
    op.create_table(
        "grades",
        *_texts("player", "game"),
        *_counts("nth", "round", "net"),
        sa.Column("worst", sa.Double, nullable=False),
        *_texts("sums"),
        key("player", "game", "nth"),
    )
    op.create_index("grades_by_worst", "grades", ["player", "game", "worst"])
    op.create_table(
        "flashcards",
        *_texts("player", "key", "game", "question"),
        sa.Column("cost", sa.Double, nullable=False),
        *_counts("streak", "due"),
        key("player", "key"),
    )
