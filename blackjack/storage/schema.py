"""The tables as they are today. A change here needs a migration."""

import sqlalchemy as sa

metadata = sa.MetaData()

# Under Alembic's usual name, another program's database would pass for a newer one of ours.
VERSION_TABLE = "baize_version"


def _count(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, nullable=False)


def _text(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=False)


settings = sa.Table(
    "settings", metadata, _text("name"), _text("value"), sa.PrimaryKeyConstraint("name")
)

players = sa.Table(
    "players",
    metadata,
    _text("id"),
    _text("name"),
    sa.Column("machine", sa.Boolean, nullable=False),
    # Hash of a machine's API token, or of a person's recovery link.
    sa.Column("token", sa.Text, unique=True),
    # The name by which `blackjack play` finds a player.
    sa.Column("login", sa.Text, unique=True),
    # How many practice questions were answered: the clock by which flashcards come due.
    _count("answered"),
    # The bare id stays, or an old cookie could replay a first seed that it has seen revealed.
    sa.Column("deleted", sa.Boolean, nullable=False),
    sa.PrimaryKeyConstraint("id"),
)

tables = sa.Table(
    "tables",
    metadata,
    _text("code"),
    _count("version"),
    # When a clock next changes the table, or drops a closed one. Solo tables have none.
    sa.Column("due", sa.Double),
    _text("state"),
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
    *map(_text, ("player", "code", "game")),
    sa.PrimaryKeyConstraint("player", "code"),
)

# A finished round from one player's side. forms.py describes the columns that hold JSON.
rounds = sa.Table(
    "rounds",
    metadata,
    _text("player"),
    _count("number"),
    _text("game"),
    _count("at"),  # Seconds since 1970.
    _text("table_id"),
    _count("table_round"),
    sa.Column("commitment", sa.LargeBinary, nullable=False),
    *map(_count, ("start", "seat")),
    *map(_text, ("entries", "draws", "moves", "ending")),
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
    *map(_text, ("rules", "phrases")),
    sa.Column("secret", sa.Text),  # Only once it is revealed.
    sa.PrimaryKeyConstraint("commitment", name="seeds_key"),
    sqlite_with_rowid=False,
)

tallies = sa.Table(
    "tallies",
    metadata,
    _text("player"),
    _text("game"),
    sa.Column("machine", sa.Boolean, nullable=False),
    *map(_count, ("wins", "losses", "draws", "streak", "best_streak", "net", "rebuys")),
    sa.PrimaryKeyConstraint("player", "game"),
    sa.Index("tallies_by_wins", "game", "machine", "wins", "player"),
)

# The sum of all tallies.
totals = sa.Table(
    "totals",
    metadata,
    _text("game"),
    sa.Column("machine", sa.Boolean, nullable=False),
    *map(_count, ("wins", "losses", "draws")),
    sa.PrimaryKeyConstraint("game", "machine"),
)

# How many players have each number of wins, so that a rank needs no count of players.
ladder = sa.Table(
    "ladder",
    metadata,
    _text("game"),
    sa.Column("machine", sa.Boolean, nullable=False),
    *map(_count, ("wins", "players")),
    sa.PrimaryKeyConstraint("game", "machine", "wins"),
)

# A player's rounds of a game, summed as far as the one numbered `round`.
summaries = sa.Table(
    "summaries",
    metadata,
    *map(_text, ("player", "game")),
    _count("round"),
    # Mistakes up to this round are flashcards already. Only version 1.0 leaves it ahead of `round`.
    _count("carded"),
    _text("sums"),
    sa.PrimaryKeyConstraint("player", "game"),
)

flashcards = sa.Table(
    "flashcards",
    metadata,
    *map(_text, ("player", "key", "game", "question")),
    sa.Column("cost", sa.Double, nullable=False),
    *map(_count, ("streak", "due")),
    sa.PrimaryKeyConstraint("player", "key"),
)
