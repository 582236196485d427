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

flashcards = sa.Table(
    "flashcards",
    metadata,
    *map(text, ("player", "key", "game", "question")),
    sa.Column("cost", sa.Double, nullable=False),
    *map(count, ("streak", "due")),
    sa.PrimaryKeyConstraint("player", "key"),
)


PERSONAL = (summaries, flashcards)  # Whose rows go when their player is deleted.
