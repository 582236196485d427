"""Who leads a match. The database ranks, so that a page reads 20 entries and not 5,000."""

from typing import Any, NamedTuple

import sqlalchemy as sa

from blackjack.casino.player import Player
from blackjack.storage.database import Connection
from blackjack.storage.entries import shown_in
from blackjack.storage.matches import Match
from blackjack.storage.schema.classes import members
from blackjack.storage.schema.matches import entries
from blackjack.storage.schema.play import players

_ENTRANTS = entries.join(players, players.c.id == entries.c.player)


class Result(NamedTuple):
    cost: float  # In bets.
    seconds: float
    decisions: int
    misses: int


class Standing(NamedTuple):
    """It holds only what everybody may know."""

    rank: int
    player: Player
    rounds: int
    net: int
    result: Result | None  # Once the entry is finished.


class Turnout(NamedTuple):
    entrants: int
    finished: int
    machines: int


def ranked(
    connection: Connection, match: Match, *, machines: bool, top: int, also: str | None
) -> list[Standing]:
    """The `top` best, and `also` that player. Those who cannot be told apart share a rank."""
    finished = entries.c.rounds == match.rounds
    name = sa.func.coalesce(members.c.name, players.c.name) if match.class_code else players.c.name
    merit = (
        entries.c.rounds.desc(),
        sa.case((finished, entries.c.cost)),
        sa.case((finished, entries.c.seconds)),
    )
    everybody = _select(
        match,
        machines,
        entries.c.code,
        name.label("name"),
        sa.func.rank().over(order_by=merit).label("rank"),
        sa.func.row_number().over(order_by=(*merit, name, players.c.id)).label("line"),
    ).subquery()
    rows = connection.execute(
        sa.select(everybody.c.rank, everybody.c.name, players.c.machine, entries)
        .select_from(_ENTRANTS.join(everybody, everybody.c.code == entries.c.code))
        .where((everybody.c.line <= top) | (entries.c.player == also))
        .order_by(everybody.c.line)
    )
    return [
        Standing(
            row.rank,
            Player(row.player, row.name, row.machine),
            row.rounds,
            row.net,
            Result(row.cost, row.seconds, row.decisions, row.misses)
            if row.rounds == match.rounds
            else None,
        )
        for row in rows
    ]


def turnout(connection: Connection, match: Match, *, machines: bool) -> Turnout:
    count = sa.func.count()
    counts = count, count.filter(entries.c.rounds == match.rounds), count.filter(players.c.machine)
    return Turnout._make(connection.execute(_select(match, machines, *counts)).one())


def _select(match: Match, machines: bool, *columns: sa.ColumnElement[Any]) -> sa.Select[Any]:
    query = sa.select(*columns).select_from(_ENTRANTS).where(shown_in(match))
    if match.class_code:  # For the names that they have in it.
        in_class = (members.c.class_code == match.class_code) & (members.c.player == players.c.id)
        query = query.outerjoin(members, in_class)
    return query if machines else query.where(~players.c.machine)
