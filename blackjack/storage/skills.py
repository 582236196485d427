"""The ranking by skill: each person's sums over the latest dailies, kept so that no page adds them.

The rows hold for one day. They are all made again for the next, and a person's own row whenever
an entry of theirs is over.
"""

from datetime import date, timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa

from blackjack.casino.player import Player
from blackjack.storage import rows
from blackjack.storage.database import Connection
from blackjack.storage.schema.matches import entries, matches, skills
from blackjack.storage.schema.play import players, settings

DAYS = 30
FEWEST_DECISIONS = 50  # That give a rank: about two dailies.

_DAY = "skills_day"
_MILLION = 10**6
_ORDER = (skills.c.cost, -skills.c.decisions, skills.c.player)


class Skill(NamedTuple):
    rank: int | None  # None with too few decisions.
    player: Player
    days: int
    decisions: int
    cost: float  # In bets per 100 decisions.


def day(connection: Connection) -> date | None:
    """The day for which the rows hold."""
    stored = connection.scalar(sa.select(settings.c.value).filter_by(name=_DAY))
    return date.fromisoformat(stored) if stored else None


def turn_to(connection: Connection, today: date) -> None:
    if day(connection) != today:
        rows.put(connection, settings, name=_DAY, value=today.isoformat())
        connection.execute(skills.delete())
        _add(connection, today)


def recount(connection: Connection, player_id: str) -> None:
    if today := day(connection):
        connection.execute(skills.delete().filter_by(player=player_id))
        _add(connection, today, entries.c.player == player_id)


def _add(connection: Connection, today: date, *whose: sa.ColumnElement[bool]) -> None:
    """An unfinished entry counts once its day is over. Until then its cost is a secret."""
    decisions = sa.func.sum(entries.c.decisions)
    cost = sa.func.round(100 * _MILLION * sa.func.sum(entries.c.cost) / decisions)
    sums = (
        sa.select(entries.c.player, sa.func.count(), decisions, cost)
        .join(matches, matches.c.code == entries.c.match)
        .join(players, players.c.id == entries.c.player)
        .where(
            matches.c.day > today - timedelta(DAYS),
            (entries.c.rounds == matches.c.rounds) | (matches.c.day < today),
            ~players.c.machine,
            *whose,
        )
        .group_by(entries.c.player)
        .having(decisions > 0)
    )
    connection.execute(skills.insert().from_select(list(skills.c), sums))


def count_ranked(connection: Connection, *among: sa.ColumnElement[bool]) -> int:
    query = sa.select(sa.func.count()).where(skills.c.decisions >= FEWEST_DECISIONS, *among)
    return connection.scalar(query) or 0


def ranking(connection: Connection, skip: int, limit: int) -> list[Skill]:
    """The least costly first, and of equals the one with more decisions."""
    name = sa.select(players.c.name).where(players.c.id == skills.c.player).scalar_subquery()
    query = sa.select(skills, name.label("name")).where(skills.c.decisions >= FEWEST_DECISIONS)
    found = connection.execute(query.order_by(*_ORDER).offset(skip).limit(limit))
    return [
        _read(rank, Player(row.player, row.name), row) for rank, row in enumerate(found, skip + 1)
    ]


def find(connection: Connection, player: Player) -> Skill | None:
    if not (row := connection.execute(skills.select().filter_by(player=player.id)).first()):
        return None
    if row.decisions < FEWEST_DECISIONS:
        return _read(None, player, row)
    ahead = sa.tuple_(*_ORDER) < (row.cost, -row.decisions, row.player)
    return _read(count_ranked(connection, skills.c.cost <= row.cost, ahead) + 1, player, row)


def _read(rank: int | None, player: Player, row: sa.Row[*tuple[Any, ...]]) -> Skill:
    return Skill(rank, player, row.days, row.decisions, row.cost / _MILLION)
