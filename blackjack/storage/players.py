"""Players' rows."""

from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from blackjack.casino.errors import Refusal
from blackjack.casino.player import Player
from blackjack.language import _
from blackjack.storage.database import Connection
from blackjack.storage.schema import counting, school
from blackjack.storage.schema.play import players, rounds

_PLAYER = sa.select(players.c.id, players.c.name, players.c.machine, players.c.language)
_BY_ID = _PLAYER.add_columns(players.c.deleted).where(players.c.id == sa.bindparam("id"))


class PlayerDeleted(Refusal):
    code = "player_deleted"


def find(connection: Connection, player_id: str) -> Player | None:
    row = connection.execute(_BY_ID, {"id": player_id}).first()
    if row and row.deleted:
        raise PlayerDeleted(_("This player has been deleted."))
    return Player(*row[:-1]) if row else None


def find_by(connection: Connection, **columns: Any) -> Player | None:
    row = connection.execute(_PLAYER.filter_by(**columns)).first()
    return Player(*row) if row else None


def find_all(connection: Connection, ids: Collection[str]) -> dict[str, Player]:
    """Those of `ids` who have not been deleted."""
    if not ids:
        return {}
    rows = connection.execute(_PLAYER.where(players.c.id.in_(ids), ~players.c.deleted))
    return {row.id: Player(*row) for row in rows}


def with_rounds(connection: Connection) -> list[tuple[Player, int]]:
    """Everybody, with the number of rounds in their history."""
    played = sa.select(sa.func.max(rounds.c.number)).where(rounds.c.player == players.c.id)
    query = _PLAYER.add_columns(played.scalar_subquery())
    rows = connection.execute(query.where(~players.c.deleted))
    return [(Player(*row[:-1]), int(row[-1] or 0)) for row in rows]


def ensure(connection: Connection, player: Player) -> None:
    """A visitor gets a row with the first thing that they change."""
    if not find(connection, player.id):
        connection.execute(players.insert(), {**player._asdict(), "answered": 0, "deleted": False})


def update(connection: Connection, player: Player, **values: Any) -> None:
    ensure(connection, player)
    connection.execute(players.update().filter_by(id=player.id).values(values))


def answered(connection: Connection, player_id: str) -> int:
    return connection.scalar(sa.select(players.c.answered).filter_by(id=player_id)) or 0


def delete(connection: Connection, player: Player) -> None:
    update(
        connection, player, name="", language="", token=None, login=None, answered=0, deleted=True
    )
    for table in (*school.PERSONAL, *counting.PERSONAL):
        connection.execute(table.delete().filter_by(player=player.id))
