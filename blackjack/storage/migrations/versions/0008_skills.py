"""The ranking by skill. Its first view fills it from the entries."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "skills",
        sa.Column("player", sa.Text, nullable=False),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("days", "decisions", "cost")),
        sa.PrimaryKeyConstraint("player"),
    )
    op.create_index("skills_by_cost", "skills", ["cost", "decisions", "player"])
