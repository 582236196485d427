"""Matches, their entries, the rounds that each entry has played, and the ranking by skill."""

import sqlalchemy as sa

from blackjack.storage.schema.columns import count, metadata, text

matches = sa.Table(
    "matches",
    metadata,
    *map(text, ("code", "game", "rules", "secret")),
    count("rounds"),
    sa.Column("maker", sa.Text),  # A daily has none, nor a match whose maker is deleted.
    sa.Column("day", sa.Date, unique=True),  # Of a daily.
    sa.Column("closes", sa.Double, nullable=False),
    sa.Column("closed", sa.Boolean, nullable=False),
    sa.Column("class_code", sa.Text),  # Of the class that it was made for.
    sa.Column("number", sa.BigInteger),  # Among that class's matches, from 1.
    sa.PrimaryKeyConstraint("code"),
    sa.Index("matches_by_maker", "maker"),
    sa.Index("matches_by_class", "class_code"),
    sa.Index("matches_by_closing", "closed", "closes"),
)

entries = sa.Table(
    "entries",
    metadata,
    *map(text, ("code", "match", "player")),  # The code is that of its table.
    *map(count, ("rounds", "net", "decisions", "misses")),
    *(sa.Column(name, sa.Double, nullable=False) for name in ("cost", "seconds", "moved")),
    sa.Column("filed", sa.Boolean, nullable=False),  # Its rounds are in its player's history.
    sa.PrimaryKeyConstraint("code"),
    sa.Index("entries_by_match", "match", "player", unique=True),
    sa.Index("entries_by_player", "player"),
    sa.Index("entries_by_filing", "filed", "match"),
)

# forms.py describes the columns that hold JSON.
entry_rounds = sa.Table(
    "entry_rounds",
    metadata,
    text("entry"),
    *map(count, ("number", "at", "bet", "chips")),
    *map(text, ("draws", "moves", "ending")),
    sa.PrimaryKeyConstraint("entry", "number"),
)

skills = sa.Table(
    "skills",
    metadata,
    text("player"),
    *map(count, ("days", "decisions")),
    count("cost"),  # In millionths of a bet per 100 decisions, so that equal costs tie.
    sa.PrimaryKeyConstraint("player"),
    sa.Index("skills_by_cost", "cost", "decisions", "player"),
)
