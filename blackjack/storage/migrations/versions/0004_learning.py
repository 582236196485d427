"""The learning path, and memories in place of the flashcards' streaks."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

# What FSRS makes of a card that was missed at first sight, as every flashcard was.
STABILITY, DIFFICULTY = 0.212, 6.4133


def upgrade() -> None:
    op.create_table(
        "memories",
        *_texts("player", "key"),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("stability", "difficulty")),
        sa.Column("step", sa.Integer),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("last", "due")),
        *_texts("slip"),
        sa.PrimaryKeyConstraint("player", "key"),
    )
    op.create_table(
        "sittings", *_texts("player", "name", "state"), sa.PrimaryKeyConstraint("player", "name")
    )
    op.create_table(
        "learners", *_texts("player", "rules", "record"), sa.PrimaryKeyConstraint("player")
    )
    # Every card is due. One that was on a streak needs one more right answer, and the others two.
    op.execute(
        f"INSERT INTO memories SELECT player, key, {STABILITY}, {DIFFICULTY}, "
        f"CASE WHEN streak > 0 THEN 1 ELSE 0 END, {int(time.time())}, 0, '' FROM flashcards"
    )
    with op.batch_alter_table("flashcards") as flashcards:
        flashcards.drop_column("streak")
        flashcards.drop_column("due")


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, nullable=False) for name in names]
