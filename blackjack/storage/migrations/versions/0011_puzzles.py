"""A player's puzzle rating, and their latest run."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "puzzlers",
        *(sa.Column(name, sa.Text, nullable=False) for name in ("player", "record", "run")),
        sa.Column("rating", sa.BigInteger),
        sa.PrimaryKeyConstraint("player"),
    )
