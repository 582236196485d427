"""What every part of the schema is built from."""

import sqlalchemy as sa

metadata = sa.MetaData()


def count(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, nullable=False)


def text(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=False)
