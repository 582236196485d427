"""A ramp is kept with its table's limits and pace.

A bankroll was saved in base bets. With a table minimum of 1, it means the same as a sum of money.
"""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    for name, usual in (("minimum", "1"), ("largest", "8"), ("pace", "100")):
        op.add_column("ramps", sa.Column(name, sa.BigInteger, nullable=False, server_default=usual))
