"""Entries in matches, and their rounds, which wait here until they may enter a history."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import date
from typing import Any, NamedTuple

import sqlalchemy as sa

from blackjack.casino.round import Stake
from blackjack.casino.steps import Move
from blackjack.casino.view import View
from blackjack.storage import forms
from blackjack.storage.database import Connection
from blackjack.storage.matches import Match
from blackjack.storage.schema.classes import members
from blackjack.storage.schema.matches import entries, entry_rounds, matches
from blackjack.storage.schema.play import players, tables

SEAT = 0  # An entrant sits alone.
SAMPLE = 500  # The most entries whose choices are counted. Only a daily can have more.

_IN_MATCHES = entries.join(matches, matches.c.code == entries.c.match)
_WHOSE = players.c.id == entries.c.player
_FINISHED = entries.c.rounds == matches.c.rounds


@dataclass
class Entry:
    code: str  # Of its table.
    match: str
    player: str
    moved: float  # When its table last changed, and so showed a new position.
    rounds: int = 0
    net: int = 0
    decisions: int = 0
    misses: int = 0  # The decisions that cost anything.
    cost: float = 0.0  # In bets.
    seconds: float = 0.0  # Of thinking.
    filed: bool = False  # Its rounds are in its player's history.


class Played(NamedTuple):
    """One of an entry's finished rounds."""

    number: int
    at: int
    stake: Stake
    draws: Sequence[str]
    moves: Sequence[Move]
    final: View


class Variation(NamedTuple):
    """One way in which a round was played, and by how many."""

    number: int
    stake: Stake
    draws: Sequence[str]
    moves: Sequence[Move]
    players: int


def add(connection: Connection, entry: Entry) -> None:
    connection.execute(entries.insert(), asdict(entry))


def update(connection: Connection, entry: Entry) -> None:
    connection.execute(entries.update().filter_by(code=entry.code).values(asdict(entry)))


def find(connection: Connection, **columns: str) -> Entry | None:
    row = connection.execute(entries.select().filter_by(**columns)).first()
    return Entry(**row._mapping) if row else None


def by_player(connection: Connection, match: str) -> dict[str, Entry]:
    rows = connection.execute(entries.select().filter_by(match=match))
    return {row.player: Entry(**row._mapping) for row in rows}


def count(connection: Connection, match: str) -> int:
    query = sa.select(sa.func.count()).select_from(entries).filter_by(match=match)
    return connection.scalar(query) or 0


def shown_in(match: Match) -> sa.ColumnElement[bool]:
    """The match's entries, but for those of players who have left its class."""
    if not match.class_code:
        return entries.c.match == match.code
    in_class = sa.select(members.c.player).filter_by(class_code=match.class_code).correlate(None)
    stayed = entries.c.player.in_(in_class) | (entries.c.player == match.maker)
    return (entries.c.match == match.code) & stayed


def cut_short(connection: Connection, limit: int, **columns: str) -> list[Entry]:
    """Entries whose match has closed, and whose rounds are not yet in a history."""
    closed = sa.exists().where(matches.c.code == entries.c.match, matches.c.closed)
    query = entries.select().filter_by(filed=False, **columns).where(closed)
    return [Entry(**row) for row in connection.execute(query.limit(limit)).mappings()]


def unfiled_matches(connection: Connection, player_id: str) -> list[str]:
    query = sa.select(entries.c.match).filter_by(player=player_id, filed=False)
    return list(connection.scalars(query))


def delete(connection: Connection, player_id: str) -> None:
    """A player's entries, with their tables and rounds."""
    codes = sa.select(entries.c.code).filter_by(player=player_id)
    connection.execute(entry_rounds.delete().where(entry_rounds.c.entry.in_(codes)))
    connection.execute(tables.delete().where(tables.c.code.in_(codes)))
    connection.execute(entries.delete().filter_by(player=player_id))


# Rounds


def add_round(connection: Connection, entry: Entry, played: Played) -> None:
    row = {
        "entry": entry.code,
        "number": played.number,
        "at": played.at,
        "bet": played.stake.bet,
        "chips": played.stake.chips,
        "draws": " ".join(played.draws),
        "moves": forms.moves_text(played.moves),
        "ending": forms.dump(forms.ending_form(played.final)),
    }
    connection.execute(entry_rounds.insert(), row)


def rounds(connection: Connection, match: Match, entry: Entry) -> list[Played]:
    query = entry_rounds.select().filter_by(entry=entry.code).order_by(entry_rounds.c.number)
    return [
        Played(
            row.number,
            row.at,
            *_read_play(row),
            forms.read_ending(json.loads(row.ending), match.rules, SEAT, row.draws.split()),
        )
        for row in connection.execute(query)
    ]


def lines(
    connection: Connection, match: Match, but: str | None, *, machines: bool
) -> list[Variation]:
    """How all `but` one player have played. Until the match closes, only those who finished."""
    sample = (
        sa.select(entries.c.code)
        .where(
            shown_in(match),
            entries.c.rounds >= (1 if match.closed else match.rounds),
            entries.c.player != but,
            _WHOSE,
            players.c.machine.in_({False, machines}),
        )
        .order_by(entries.c.player)  # Ids are random, so this favours nobody.
        .limit(SAMPLE)
    )
    same = [entry_rounds.c[name] for name in ("number", "bet", "draws", "moves")]
    chips, times = sa.func.max(entry_rounds.c.chips).label("chips"), sa.func.count().label("times")
    query = sa.select(*same, chips, times).where(entry_rounds.c.entry.in_(sample))
    rows = connection.execute(query.group_by(*same).order_by(*same))
    return [Variation(row.number, *_read_play(row), row.times) for row in rows]


def _read_play(row: sa.Row[*tuple[Any, ...]]) -> tuple[Stake, list[str], list[Move]]:
    return Stake(SEAT, row.bet, row.chips), row.draws.split(), forms.read_moves(row.moves)


# Over several dailies


def days_finished(connection: Connection, player_id: str) -> set[date]:
    query = sa.select(matches.c.day).select_from(_IN_MATCHES).where(matches.c.day.is_not(None))
    return set(connection.scalars(query.where(entries.c.player == player_id, _FINISHED)))
