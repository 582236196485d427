"""What a player who learns to count has chosen and achieved."""

import sqlalchemy as sa

from blackjack.storage.schema.columns import count, metadata, text

ramps = sa.Table(
    "ramps",
    metadata,
    *map(text, ("player", "ramp")),
    sa.Column("bankroll", sa.BigInteger),
    sa.Column("minimum", sa.BigInteger, nullable=False, server_default="1"),
    sa.Column("largest", sa.BigInteger, nullable=False, server_default="8"),
    sa.Column("pace", sa.BigInteger, nullable=False, server_default="100"),
    sa.PrimaryKeyConstraint("player"),
)

# One row for each drill that a player has begun: their record, and their latest run.
count_drills = sa.Table(
    "count_drills",
    metadata,
    *map(text, ("player", "drill", "run")),
    *map(count, ("asked", "correct")),
    *(sa.Column(name, sa.Double, nullable=False) for name in ("best_share", "best_seconds")),
    sa.PrimaryKeyConstraint("player", "drill"),
)

shoe_tests = sa.Table(
    "shoe_tests",
    metadata,
    text("player"),
    count("number"),
    text("notes"),  # As JSON.
    sa.Column("passed", sa.Boolean, nullable=False),
    sa.PrimaryKeyConstraint("player", "number"),
)

PERSONAL = (ramps, count_drills, shoe_tests)  # Whose rows go when their player is deleted.
