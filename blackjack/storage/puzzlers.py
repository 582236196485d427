"""Each player's puzzle rating and latest run. A row stays small, however much they answer."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from blackjack.storage import rows
from blackjack.storage.database import Connection
from blackjack.storage.schema.school import puzzlers


class Puzzler(NamedTuple):
    rating: int | None = None  # None until they have answered a rated puzzle.
    record: str = ""  # What lies behind the rating, as JSON.
    run: str = ""  # The latest, as JSON.


def find(connection: Connection, player_id: str) -> Puzzler:
    return rows.find(connection, puzzlers, Puzzler(), player=player_id)


def ratings(connection: Connection, player_ids: Collection[str]) -> dict[str, int]:
    """Of those who have one."""
    query = sa.select(puzzlers.c.player, puzzlers.c.rating).where(
        puzzlers.c.player.in_(player_ids), puzzlers.c.rating.is_not(None)
    )
    return {row.player: row.rating for row in connection.execute(query)}


def put(connection: Connection, player_id: str, puzzler: Puzzler) -> None:
    rows.put(connection, puzzlers, player=player_id, **puzzler._asdict())
