"""A player's bet ramp, and their records in the counting drills."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "ramps",
        *(sa.Column(name, sa.Text, nullable=False) for name in ("player", "ramp")),
        sa.Column("bankroll", sa.BigInteger),
        sa.PrimaryKeyConstraint("player"),
    )
    op.create_table(
        "count_drills",
        *(sa.Column(name, sa.Text, nullable=False) for name in ("player", "drill", "run")),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("asked", "correct")),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("best_share", "best_seconds")),
        sa.PrimaryKeyConstraint("player", "drill"),
    )
