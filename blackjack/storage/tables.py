"""Tables' rows. Each has a version, so that two requests can never both change the same state."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa

from blackjack.casino.errors import BadInput
from blackjack.casino.events import Event
from blackjack.casino.player import Player
from blackjack.casino.table import Table
from blackjack.games import Games
from blackjack.storage import forms, players, states
from blackjack.storage.database import Connection
from blackjack.storage.schema.play import seats, tables

FORMAT = 2  # Of the state, for a migration to go by.

_THIS = tables.c.code == sa.bindparam("this")
_LOAD = sa.select(tables.c.version, tables.c.state).where(_THIS)
_VERSION = sa.select(tables.c.version, tables.c.due).where(_THIS)
_UPDATE = tables.update().where(_THIS, tables.c.version == sa.bindparam("read"))
_SEATS = sa.select(seats.c.code).where(seats.c.player == sa.bindparam("whose"))


@dataclass
class StoredTable:
    """A table with what the house knows about it."""

    code: str
    kind: str  # The name of one of the house's kinds of table.
    table: Table
    host: str
    version: int = 0  # 0 until it is first stored.
    deadline: float | None = None  # When the running clock ends.
    expires: float | None = None  # When it closes if nobody moves, or once closed is dropped.
    closed: bool = False

    @property
    def due(self) -> float | None:
        return min(filter(None, (self.deadline, self.expires)), default=None)


class Version(NamedTuple):
    number: int
    due: float | None


class Unreadable(Exception):
    """A state in a form that is not ours, as when an older server wrote it after a migration."""

    def __init__(self, version: int) -> None:
        self.version = version


_HOUSE_FACTS = ("host", "deadline", "expires", "closed")


def load(
    connection: Connection, code: str, games: Games, viewer: Player | None
) -> tuple[StoredTable, list[Event]] | None:
    """The table, and what happened as it was restored. A deleted player has no name."""
    row = connection.execute(_LOAD, {"this": code}).first()
    if not row:
        return None
    try:
        form = json.loads(row.state)
        game, known = games[form["game"]], {viewer.id: viewer} if viewer else {}
        known |= players.find_all(connection, states.seated_ids(form) - known.keys())
        table, events = Table.restore(game, states.read_state(form, game, known))
        facts = {key: form[key] for key in _HOUSE_FACTS}
        return StoredTable(code, form["kind"], table, version=row.version, **facts), events
    except (LookupError, TypeError, ValueError, AttributeError, BadInput) as error:
        raise Unreadable(row.version) from error


def version(connection: Connection, code: str) -> Version | None:
    row = connection.execute(_VERSION, {"this": code}).first()
    return Version(*row) if row else None


def save(connection: Connection, stored: StoredTable) -> bool:
    """Store the next version. False if another was stored since this one was read."""
    form = {
        "format": FORMAT,
        "game": stored.table.game.name,
        "kind": stored.kind,
        **{key: getattr(stored, key) for key in _HOUSE_FACTS},
        **states.state_form(stored.table.state()),
    }
    row = {"version": stored.version + 1, "due": stored.due, "state": forms.dump(form)}
    if stored.version:
        which = {"this": stored.code, "read": stored.version}
        return connection.execute(_UPDATE, row | which).rowcount == 1
    if version(connection, stored.code):
        return False
    connection.execute(tables.insert(), row | {"code": stored.code})
    return True


def reseat(connection: Connection, stored: StoredTable, before: set[str], now: set[str]) -> None:
    """Keep the list of who sits where in step with a table whose guests were `before`."""
    for player_id in before - now:
        connection.execute(seats.delete().filter_by(player=player_id, code=stored.code))
    for player_id in now - before:
        seat = {"player": player_id, "code": stored.code, "game": stored.table.game.name}
        connection.execute(seats.insert(), seat)


def seated_at(connection: Connection, player_id: str) -> list[str]:
    """The codes of the open shared tables where the player sits."""
    return list(connection.scalars(_SEATS, {"whose": player_id}))


def touch(connection: Connection, codes: Collection[str]) -> None:
    """A new version of the same state, which makes every open screen look again."""
    touched = tables.update().where(tables.c.code.in_(codes))
    connection.execute(touched.values(version=tables.c.version + 1))


def overdue(connection: Connection, now: float, limit: int) -> list[str]:
    query = sa.select(tables.c.code).where(tables.c.due <= now).order_by(tables.c.due)
    return list(connection.scalars(query.limit(limit)))


def set_aside(connection: Connection, code: str) -> None:
    """Keep a row, but let no link or clock lead to it."""
    connection.execute(seats.delete().filter_by(code=code))
    connection.execute(tables.update().filter_by(code=code).values(due=None))


def delete(connection: Connection, codes: Collection[str]) -> None:
    connection.execute(tables.delete().where(tables.c.code.in_(codes)))
