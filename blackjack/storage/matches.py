"""Matches' rows."""

from datetime import date
from typing import Any, NamedTuple

import sqlalchemy as sa

from blackjack.casino.game import Game
from blackjack.casino.rules import Rules
from blackjack.casino.seed import Seed
from blackjack.games import Games
from blackjack.storage import forms
from blackjack.storage.database import Connection
from blackjack.storage.schema.classes import members
from blackjack.storage.schema.matches import entries, matches

GRACE = 60 * 60  # Seconds after a daily's midnight, in which a begun entry may be finished.


class Match(NamedTuple):
    code: str
    game: Game
    rules: Rules
    secret: str
    rounds: int
    maker: str | None
    day: date | None  # If it is a daily.
    closes: float  # To newcomers.
    closed: bool = False
    class_code: str | None = None  # Of the class that it is for.
    number: int | None = None  # Among that class's matches, from 1.

    @property
    def commitment(self) -> str:
        return Seed(self.secret).commitment

    @property
    def seed(self) -> str | None:
        """The secret, once it may be shown."""
        return self.secret if self.closed else None

    @property
    def ends(self) -> float:
        """For those who have entered."""
        return self.closes + GRACE if self.day else self.closes

    def admits(self, now: float) -> bool:
        return not self.closed and now < self.closes

    def is_over(self, now: float) -> bool:
        return self.closed or self.ends <= now


def add(connection: Connection, match: Match) -> None:
    row = match._asdict() | {"game": match.game.name, "rules": match.rules.notation}
    connection.execute(matches.insert(), row)


def find(connection: Connection, games: Games, **columns: Any) -> Match | None:
    found = _read(connection, games, matches.select().filter_by(**columns))
    return found[0] if found else None


def overdue(connection: Connection, games: Games, now: float, limit: int) -> list[Match]:
    due = matches.select().filter_by(closed=False).where(matches.c.closes <= now)
    found = _read(connection, games, due.order_by(matches.c.closes).limit(limit))
    return [match for match in found if match.is_over(now)]


def latest_daily(connection: Connection, games: Games, by: date) -> Match | None:
    query = matches.select().where(matches.c.day <= by).order_by(matches.c.day.desc())
    return next(iter(_read(connection, games, query.limit(1))), None)


def of_player(
    connection: Connection, games: Games, player_id: str, limit: int, **columns: Any
) -> list[Match]:
    """Those that a player has made or entered, and their classes'. The last to close first."""
    entered = sa.select(entries.c.match).filter_by(player=player_id)
    joined = sa.select(members.c.class_code).filter_by(player=player_id)
    theirs = sa.or_(
        matches.c.maker == player_id, matches.c.code.in_(entered), matches.c.class_code.in_(joined)
    )
    query = matches.select().filter_by(**columns).where(theirs)
    return _read(connection, games, query.order_by(matches.c.closes.desc()).limit(limit))


def of_class(connection: Connection, games: Games, code: str, limit: int) -> list[Match]:
    """The latest first."""
    query = matches.select().filter_by(class_code=code).order_by(matches.c.number.desc())
    return _read(connection, games, query.limit(limit))


def next_number(connection: Connection, class_code: str) -> int:
    made = sa.select(sa.func.count()).select_from(matches).filter_by(class_code=class_code)
    return connection.execute(made).scalar_one() + 1


def count_open(connection: Connection, now: float, **columns: str) -> int:
    """Dailies aside."""
    query = sa.select(sa.func.count()).select_from(matches)
    still_open = query.filter_by(closed=False, day=None, **columns).where(matches.c.closes > now)
    return connection.scalar(still_open) or 0


def days_before(connection: Connection, day: date, limit: int) -> list[date]:
    """The latest earlier days on which somebody entered the daily."""
    entered = sa.exists().where(entries.c.match == matches.c.code)
    query = sa.select(matches.c.day).where(matches.c.day < day, entered)
    return list(connection.scalars(query.order_by(matches.c.day.desc()).limit(limit)))


def close(connection: Connection, code: str, at: float) -> None:
    still_open = matches.update().filter_by(code=code, closed=False)
    connection.execute(still_open.values(closed=True, closes=at))


def disown(connection: Connection, maker: str) -> None:
    """Others' entries outlive the maker, and the match closes when its time is up."""
    connection.execute(matches.update().filter_by(maker=maker).values(maker=None))


def is_closed(connection: Connection, code: str) -> bool:
    return bool(connection.scalar(sa.select(matches.c.closed).filter_by(code=code)))


def _read(connection: Connection, games: Games, query: sa.Select[Any]) -> list[Match]:
    found = []
    for row in connection.execute(query).mappings():
        game = games[row["game"]]
        found.append(Match(**{**row, "game": game, "rules": forms.read_rules(game, row["rules"])}))
    return found
