"""What the coach made of each round. All of it can be computed again from history."""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from blackjack.records.views import Json
from blackjack.storage.database import Connection
from blackjack.storage.schema import grades


class Graded(NamedTuple):
    nth: int  # Among the player's rounds of this game.
    round: int  # Its number in the player's history.
    net: int
    worst: float  # The cost of its costliest mistake.


_GRADED = sa.select(*(grades.c[name] for name in Graded._fields))


def _of(query: sa.Select[Any], player_id: str, game: str) -> sa.Select[Any]:
    return query.filter_by(player=player_id, game=game)


def latest(connection: Connection, player_id: str, game: str) -> Graded:
    query = _of(_GRADED, player_id, game).order_by(grades.c.nth.desc()).limit(1)
    return Graded._make(connection.execute(query).first() or (0, 0, 0, 0.0))


def after(connection: Connection, player_id: str, game: str, nth: int) -> list[Graded]:
    query = _of(_GRADED, player_id, game).where(grades.c.nth > nth).order_by(grades.c.nth)
    return [Graded._make(row) for row in connection.execute(query)]


def costliest(connection: Connection, player_id: str, game: str, limit: int) -> list[Graded]:
    query = _of(_GRADED, player_id, game).order_by(grades.c.worst.desc()).limit(limit)
    return [Graded._make(row) for row in connection.execute(query)]


def sums(
    connection: Connection, player_id: str, game: str, nths: Collection[int]
) -> dict[int, Json]:
    query = _of(sa.select(grades.c.nth, grades.c.sums), player_id, game)
    rows = connection.execute(query.where(grades.c.nth.in_(nths)))
    return {row.nth: json.loads(row.sums) for row in rows}


def add(
    connection: Connection, player_id: str, game: str, rounds: Sequence[tuple[Graded, Json]]
) -> None:
    whose = {"player": player_id, "game": game}
    rows = [whose | graded._asdict() | {"sums": json.dumps(sums)} for graded, sums in rounds]
    connection.execute(grades.insert(), rows)
