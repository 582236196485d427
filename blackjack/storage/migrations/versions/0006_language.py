"""The language that a player has chosen."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("players", sa.Column("language", sa.Text, nullable=False, server_default=""))
