"""How well a player remembers each card that they have met."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import sqlalchemy as sa

from blackjack.storage.database import Connection
from blackjack.storage.schema.school import memories


class Memory(NamedTuple):
    stability: float  # Days until the chance of recall has fallen to 90%.
    difficulty: float  # From 1 to 10.
    step: int | None  # Right answers since it was missed; None once they are enough.
    last: int  # When it was answered, in seconds since 1970.
    due: int
    slip: str  # The wrong answer, for as long as there is a step.
    missed: int  # When it was last wrong, or 0.


_MEMORIES = sa.select(memories.c.key, *(memories.c[name] for name in Memory._fields))


def find_all(
    connection: Connection, player_id: str, keys: Collection[str] | None = None
) -> dict[str, Memory]:
    query = _MEMORIES.filter_by(player=player_id)
    if keys is not None:
        query = query.where(memories.c.key.in_(keys))
    return {row.key: Memory(*row[1:]) for row in connection.execute(query)}


def put_all(connection: Connection, player_id: str, changed: Mapping[str, Memory]) -> None:
    if changed:
        remove(connection, player_id, list(changed))
        rows = [{"player": player_id, "key": key, **changed[key]._asdict()} for key in changed]
        connection.execute(memories.insert(), rows)


def remove(connection: Connection, player_id: str, keys: Collection[str]) -> None:
    own = memories.delete().filter_by(player=player_id)
    connection.execute(own.where(memories.c.key.in_(keys)))
