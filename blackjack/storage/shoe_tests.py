"""A player's shoe tests, each as JSON."""

import sqlalchemy as sa

from blackjack.storage import rows
from blackjack.storage.database import Connection
from blackjack.storage.schema.counting import shoe_tests

_NOTES = sa.select(shoe_tests.c.notes).order_by(shoe_tests.c.number.desc())


def latest(connection: Connection, player_id: str, limit: int, **which: int) -> list[str]:
    """Newest first."""
    return list(connection.scalars(_NOTES.filter_by(player=player_id, **which).limit(limit)))


def put(connection: Connection, player_id: str, number: int, notes: str, *, passed: bool) -> None:
    rows.put(connection, shoe_tests, player=player_id, number=number, notes=notes, passed=passed)
