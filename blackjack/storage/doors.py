"""What can be joined, found by the first digits of its code."""

from enum import auto

import sqlalchemy as sa

from blackjack.casino.view import Id
from blackjack.storage.database import Connection
from blackjack.storage.schema.classes import classes
from blackjack.storage.schema.matches import matches
from blackjack.storage.schema.play import tables


class Door(Id):
    CLASS = auto()
    MATCH = auto()
    TABLE = auto()


_CODES = {
    Door.CLASS: sa.select(classes.c.code),
    Door.MATCH: sa.select(matches.c.code).filter_by(closed=False, class_code=None),
    Door.TABLE: sa.select(tables.c.code).where(tables.c.due.is_not(None)),
}


def between(connection: Connection, first: str, last: str) -> tuple[Door, str] | None:
    """A range, as both databases answer that from the primary key."""
    for door, query in _CODES.items():
        if code := connection.scalar(query.where(query.selected_columns.code.between(first, last))):
            return door, code
    return None
