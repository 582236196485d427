"""What a teacher sees of the members, read for a whole class at once. Nothing scans history."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from blackjack.storage.database import Connection
from blackjack.storage.schema.classes import members
from blackjack.storage.schema.play import rounds
from blackjack.storage.schema.school import memories, summaries


class Answers(NamedTuple):
    met: frozenset[str]  # The keys of the cards that have been asked.
    slips: dict[str, str]  # The wrong answers, by key.


def answers(connection: Connection, code: str, keys: Collection[str]) -> dict[str, Answers]:
    """By player. The database joins the keys up, as a row for each would cost ten times as much."""
    slipped = sa.case((memories.c.slip != "", memories.c.key + "=" + memories.c.slip))
    query = sa.select(
        memories.c.player,
        sa.func.aggregate_strings(memories.c.key, ","),
        sa.func.aggregate_strings(slipped, ","),
    ).where(memories.c.player.in_(_players(code)), memories.c.key.in_(keys))
    return {
        player: Answers(
            frozenset(met.split(",")),
            dict(each.split("=") for each in slips.split(",")) if slips else {},
        )
        for player, met, slips in connection.execute(query.group_by(memories.c.player))
    }


def behind(connection: Connection, code: str, game: str) -> list[str]:
    """The members who have played rounds that are not yet in their memories."""
    summed = sa.select(summaries.c.round).filter_by(player=members.c.player, game=game)
    entered = sa.func.coalesce(summed.correlate(members).scalar_subquery(), 0)
    later = sa.select(rounds.c.number).filter_by(player=members.c.player, game=game)
    query = _players(code).where(later.where(rounds.c.number > entered).exists())
    return list(connection.scalars(query))


def _players(code: str) -> sa.Select[str]:
    return sa.select(members.c.player).filter_by(class_code=code)
