"""Tables' rows. Each has a version, so that two requests can never both change the same state."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa

from blackjack.casino.player import Player
from blackjack.casino.table import Table
from blackjack.games import Games
from blackjack.storage import players, snapshots
from blackjack.storage.database import Connection
from blackjack.storage.schema import tables

FORMAT = 1  # Of the state, for a migration to go by.

_THIS = tables.c.code == sa.bindparam("this")
_LOAD = sa.select(tables.c.version, tables.c.state).where(_THIS)
_PULSE = sa.select(tables.c.version, tables.c.due).where(_THIS)
_UPDATE = tables.update().where(_THIS, tables.c.version == sa.bindparam("read"))


@dataclass
class Sitting:
    """A table with what the house knows about it."""

    code: str
    table: Table
    host: str
    shared: bool
    version: int = 0  # 0 until it is first stored.
    deadline: float | None = None  # When the running clock ends.
    closes: float | None = None  # When it closes if nobody moves.
    closed: bool = False

    @property
    def due(self) -> float | None:
        return min(filter(None, (self.deadline, self.closes)), default=None)


class Pulse(NamedTuple):
    version: int
    due: float | None


_HOUSE_FACTS = ("host", "shared", "deadline", "closes", "closed")


def load(connection: Connection, code: str, games: Games, viewer: Player | None) -> Sitting | None:
    row = connection.execute(_LOAD, {"this": code}).first()
    if not row:
        return None
    state = json.loads(row.state)
    known = {viewer.id: viewer} if viewer else {}
    known |= players.find_all(connection, snapshots.seated_ids(state) - known.keys())
    table = snapshots.restore(games[state["game"]], state, known)
    return Sitting(code, table, version=row.version, **{key: state[key] for key in _HOUSE_FACTS})


def pulse(connection: Connection, code: str) -> Pulse | None:
    row = connection.execute(_PULSE, {"this": code}).first()
    return Pulse(*row) if row else None


def save(connection: Connection, sitting: Sitting) -> bool:
    """Store the next version. False if another was stored since this one was read."""
    state = {
        "format": FORMAT,
        "game": sitting.table.game.name,
        **{key: getattr(sitting, key) for key in _HOUSE_FACTS},
        **snapshots.snapshot(sitting.table),
    }
    row = {
        "version": sitting.version + 1,
        "due": sitting.due,
        "state": json.dumps(state, separators=(",", ":")),
    }
    if sitting.version:
        which = {"this": sitting.code, "read": sitting.version}
        return connection.execute(_UPDATE, row | which).rowcount == 1
    if pulse(connection, sitting.code):
        return False
    connection.execute(tables.insert(), row | {"code": sitting.code})
    return True


def overdue(connection: Connection, now: float, limit: int) -> list[str]:
    query = sa.select(tables.c.code).where(tables.c.due <= now).order_by(tables.c.due)
    return list(connection.scalars(query.limit(limit)))


def delete(connection: Connection, codes: Collection[str]) -> None:
    connection.execute(tables.delete().where(tables.c.code.in_(codes)))
