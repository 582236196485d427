"""A player's bet ramp, and their records in the counting drills."""

from typing import Any, NamedTuple

import sqlalchemy as sa

from blackjack.storage import rows
from blackjack.storage.database import Connection
from blackjack.storage.schema.counting import count_drills, ramps


class DrillRecord(NamedTuple):
    run: str = ""  # The latest, as JSON.
    asked: int = 0  # In all runs.
    correct: int = 0
    best_share: float = 0  # Of right answers, in the best run. 0 until a run has had one.
    best_seconds: float = 0


def find_plan(connection: Connection, player_id: str) -> dict[str, Any] | None:
    """A ramp, with the sums of money that go with it."""
    columns = (column for column in ramps.c if not column.primary_key)
    row = connection.execute(sa.select(*columns).filter_by(player=player_id)).first()
    return row._asdict() if row else None


def put_plan(connection: Connection, player_id: str, plan: dict[str, Any]) -> None:
    rows.put(connection, ramps, player=player_id, **plan)


def find_record(connection: Connection, player_id: str, drill: str) -> DrillRecord:
    return rows.find(connection, count_drills, DrillRecord(), player=player_id, drill=drill)


def put_record(connection: Connection, player_id: str, drill: str, record: DrillRecord) -> None:
    rows.put(connection, count_drills, player=player_id, drill=drill, **record._asdict())
