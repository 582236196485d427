"""Players, their tables, their history and the highscore."""

import sqlalchemy as sa

from blackjack.storage.schema.columns import count, metadata, text

settings = sa.Table(
    "settings", metadata, text("name"), text("value"), sa.PrimaryKeyConstraint("name")
)

players = sa.Table(
    "players",
    metadata,
    text("id"),
    text("name"),
    sa.Column("machine", sa.Boolean, nullable=False),
    # Hash of a machine's API token, or of a person's recovery link.
    sa.Column("token", sa.Text, unique=True),
    # The name by which `blackjack play` finds a player.
    sa.Column("login", sa.Text, unique=True),
    # How many questions were answered in drills and tests. An answer names it, to count only once.
    count("answered"),
    # The bare id stays, or an old cookie could replay a first seed that it has seen revealed.
    sa.Column("deleted", sa.Boolean, nullable=False),
    # Empty until the player chooses one.
    sa.Column("language", sa.Text, nullable=False, server_default=""),
    sa.PrimaryKeyConstraint("id"),
)

tables = sa.Table(
    "tables",
    metadata,
    text("code"),
    count("version"),
    # When a clock next changes the table, or drops a closed one. Solo tables have none.
    sa.Column("due", sa.Double),
    text("state"),
    sa.PrimaryKeyConstraint("code"),
    sa.Index(
        "tables_by_due",
        "due",
        sqlite_where=sa.text("due IS NOT NULL"),
        postgresql_where=sa.text("due IS NOT NULL"),
    ),
)

# Who sits at which open shared table. It follows from their states, and is written with them.
seats = sa.Table(
    "seats",
    metadata,
    *map(text, ("player", "code", "game")),
    sa.PrimaryKeyConstraint("player", "code"),
)

# A finished round from one player's side. forms.py describes the columns that hold JSON.
rounds = sa.Table(
    "rounds",
    metadata,
    text("player"),
    count("number"),
    text("game"),
    count("at"),  # Seconds since 1970.
    text("table_id"),
    count("table_round"),
    sa.Column("commitment", sa.LargeBinary, nullable=False),
    *map(count, ("start", "seat")),
    *map(text, ("entries", "draws", "moves", "ending")),
    # Whether the player's moves have marks. A machine's do not, nor at first version 1.0's.
    sa.Column("graded", sa.Boolean, nullable=False),
    sa.PrimaryKeyConstraint("player", "number", name="rounds_key"),
    sa.Index("rounds_by_game", "player", "game", "number"),
)

# What is the same for all the rounds of one seed.
seeds = sa.Table(
    "seeds",
    metadata,
    sa.Column("commitment", sa.LargeBinary, nullable=False),
    *map(text, ("rules", "phrases")),
    sa.Column("secret", sa.Text),  # Only once it is revealed.
    # For a round of a match: the commitment to the match's seed, and that seed once it is revealed.
    sa.Column("match", sa.Text),
    sa.Column("match_secret", sa.Text),
    sa.PrimaryKeyConstraint("commitment", name="seeds_key"),
    sqlite_with_rowid=False,
)

tallies = sa.Table(
    "tallies",
    metadata,
    text("player"),
    text("game"),
    sa.Column("machine", sa.Boolean, nullable=False),
    *map(count, ("wins", "losses", "draws", "streak", "best_streak", "net", "rebuys")),
    sa.PrimaryKeyConstraint("player", "game"),
    sa.Index("tallies_by_wins", "game", "machine", "wins", "player"),
)

# The sum of all tallies.
totals = sa.Table(
    "totals",
    metadata,
    text("game"),
    sa.Column("machine", sa.Boolean, nullable=False),
    *map(count, ("wins", "losses", "draws")),
    sa.PrimaryKeyConstraint("game", "machine"),
)

# How many players have each number of wins, so that a rank needs no count of players.
ladder = sa.Table(
    "ladder",
    metadata,
    text("game"),
    sa.Column("machine", sa.Boolean, nullable=False),
    *map(count, ("wins", "players")),
    sa.PrimaryKeyConstraint("game", "machine", "wins"),
)
