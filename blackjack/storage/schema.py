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
    # When a clock or idleness next changes the table. Solo and closed tables have none.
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

rounds = sa.Table(
    "rounds",
    metadata,
    _text("player"),
    _count("number"),
    _text("game"),
    _text("commitment"),
    _text("facts"),
    sa.PrimaryKeyConstraint("player", "number"),
)

# Only seeds that have been revealed.
seeds = sa.Table(
    "seeds", metadata, _text("commitment"), _text("secret"), sa.PrimaryKeyConstraint("commitment")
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

# A player's nth round of a game as the coach saw it, with running sums up to it.
grades = sa.Table(
    "grades",
    metadata,
    _text("player"),
    _text("game"),
    *map(_count, ("nth", "round", "net")),
    sa.Column("worst", sa.Double, nullable=False),
    _text("sums"),
    sa.PrimaryKeyConstraint("player", "game", "nth"),
    sa.Index("grades_by_worst", "player", "game", "worst"),
)

flashcards = sa.Table(
    "flashcards",
    metadata,
    *map(_text, ("player", "key", "game", "question")),
    sa.Column("cost", sa.Double, nullable=False),
    *map(_count, ("streak", "due")),
    sa.PrimaryKeyConstraint("player", "key"),
)
