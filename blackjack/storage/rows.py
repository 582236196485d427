"""Writing a row that may be there already."""

from typing import Any

import sqlalchemy as sa

from blackjack.storage.database import Connection


def put(connection: Connection, table: sa.Table, **row: Any) -> None:
    """In place of any with the same key. There is one writer at a time, so none comes between."""
    connection.execute(table.delete().where(*(key == row[key.name] for key in table.primary_key)))
    connection.execute(table.insert(), row)
