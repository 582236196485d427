"""What a teacher sees of the members, read for a whole class at once. Nothing scans history."""

from collections import defaultdict
from collections.abc import Collection

import sqlalchemy as sa

from blackjack.storage.database import Connection
from blackjack.storage.schema.classes import members
from blackjack.storage.schema.play import rounds
from blackjack.storage.schema.school import SLIPPED, memories, summaries


def met(connection: Connection, code: str, keys: Collection[str]) -> dict[str, set[str]]:
    """Which of these cards each has been asked."""
    rows = connection.execute(_as_lines(memories.c.key, code).where(memories.c.key.in_(keys)))
    return defaultdict(set, {player: set(asked.split("\n")) for player, asked in rows})


def slips(connection: Connection, code: str) -> dict[str, dict[str, str]]:
    """Each one's wrong answers, by the card's key."""
    query = _as_lines(memories.c.key + "\n" + memories.c.slip, code).where(SLIPPED)
    found = defaultdict[str, dict[str, str]](dict)
    for player, pairs in connection.execute(query):
        lines = pairs.split("\n")
        found[player] = dict(zip(lines[::2], lines[1::2], strict=True))
    return found


def behind(connection: Connection, code: str, game: str) -> list[str]:
    """The members who have played rounds that are not yet in their memories."""
    summed = sa.select(summaries.c.round).filter_by(player=members.c.player, game=game)
    entered = sa.func.coalesce(summed.correlate(members).scalar_subquery(), 0)
    later = sa.select(rounds.c.number).filter_by(player=members.c.player, game=game)
    query = _players(code).where(later.where(rounds.c.number > entered).exists())
    return list(connection.scalars(query))


def _players(code: str) -> sa.Select[str]:
    return sa.select(members.c.player).filter_by(class_code=code)


def _as_lines(what: sa.ColumnElement[str], code: str) -> sa.Select[str, str]:
    """Each member's memories in one row. A row for each card would be far slower."""
    query = sa.select(memories.c.player, sa.func.aggregate_strings(what, "\n"))
    return query.where(memories.c.player.in_(_players(code))).group_by(memories.c.player)
