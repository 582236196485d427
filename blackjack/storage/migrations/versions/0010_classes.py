"""Classes, their members, and the matches that are made for them."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "classes",
        *(
            sa.Column(name, sa.Text, nullable=False)
            for name in ("code", "name", "rules", "teacher")
        ),
        sa.Column("closed", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("code"),
    )
    op.create_index("classes_by_teacher", "classes", ["teacher"])
    op.create_table(
        "members",
        *(sa.Column(name, sa.Text, nullable=False) for name in ("class_code", "player", "name")),
        sa.Column("active", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("class_code", "player"),
    )
    op.create_index("members_by_player", "members", ["player"])
    op.add_column("matches", sa.Column("class_code", sa.Text))
    op.add_column("matches", sa.Column("number", sa.BigInteger))
    op.create_index("matches_by_class", "matches", ["class_code"])
    slipped, columns = sa.text("slip != ''"), ["player", "key", "slip"]
    op.create_index(
        "memories_by_slip", "memories", columns, sqlite_where=slipped, postgresql_where=slipped
    )
