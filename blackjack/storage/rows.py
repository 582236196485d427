"""Reading and writing a row that may or may not be there."""

from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa

from blackjack.storage.database import Connection

Shape = TypeVar("Shape", bound=NamedTuple)


def find(connection: Connection, table: sa.Table, default: Shape, **key: str) -> Shape:
    """The columns that `default` has fields for."""
    row = connection.execute(sa.select(*table.c[default._fields]).filter_by(**key)).first()
    return default._make(row) if row else default


def put(connection: Connection, table: sa.Table, **row: Any) -> None:
    """In place of any with the same key. There is one writer at a time, so none comes between."""
    connection.execute(table.delete().where(*(key == row[key.name] for key in table.primary_key)))
    connection.execute(table.insert(), row)
