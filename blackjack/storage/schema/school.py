"""What a player's history adds up to, and what they have left to learn."""

import sqlalchemy as sa

from blackjack.storage.schema.columns import count, metadata, text

# A player's rounds of a game, summed as far as the one numbered `round`.
summaries = sa.Table(
    "summaries",
    metadata,
    *map(text, ("player", "game")),
    count("round"),
    # Mistakes up to this round are flashcards already. Only version 1.0 leaves it ahead of `round`.
    count("carded"),
    text("sums"),
    sa.PrimaryKeyConstraint("player", "game"),
)

# Hands that a player got wrong at a table. Each has a memory under the same key.
flashcards = sa.Table(
    "flashcards",
    metadata,
    *map(text, ("player", "key", "game", "question")),
    sa.Column("cost", sa.Double, nullable=False),
    sa.PrimaryKeyConstraint("player", "key"),
)

SLIPPED = sa.text("slip != ''")

# One row for each card that a player has met, however often they have answered it.
memories = sa.Table(
    "memories",
    metadata,
    *map(text, ("player", "key")),
    *(sa.Column(name, sa.Double, nullable=False) for name in ("stability", "difficulty")),
    sa.Column("step", sa.Integer),
    *map(count, ("last", "due")),
    text("slip"),
    sa.Column("missed", sa.BigInteger, nullable=False, server_default="0"),
    sa.PrimaryKeyConstraint("player", "key"),
    sa.Index(
        "memories_by_slip", "player", "key", "slip", sqlite_where=SLIPPED, postgresql_where=SLIPPED
    ),
)

# The latest sitting of each drill, and of each test for each table.
sittings = sa.Table(
    "sittings",
    metadata,
    *map(text, ("player", "name", "state")),
    sa.PrimaryKeyConstraint("player", "name"),
)

# The table that a player is learning for, and how far they have come.
learners = sa.Table(
    "learners",
    metadata,
    *map(text, ("player", "rules", "record")),
    sa.PrimaryKeyConstraint("player"),
)

# A player's puzzle rating, what lies behind it, and their latest run.
puzzlers = sa.Table(
    "puzzlers",
    metadata,
    *map(text, ("player", "record", "run")),
    sa.Column("rating", sa.BigInteger),
    sa.PrimaryKeyConstraint("player"),
)

# Whose rows go when their player is deleted.
PERSONAL = (summaries, flashcards, memories, sittings, learners, puzzlers)
