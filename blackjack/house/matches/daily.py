"""One match a day for everybody, and what follows from playing it day after day."""

import secrets
from collections.abc import Callable
from datetime import UTC, date, datetime, time, timedelta
from itertools import count
from typing import NamedTuple

from blackjack.casino.errors import NotFound
from blackjack.casino.player import Player
from blackjack.casino.seed import random_secret
from blackjack.games import Games
from blackjack.house.matches import Matches
from blackjack.house.matches.terms import USUAL_ROUNDS
from blackjack.language import _
from blackjack.storage import entries, matches
from blackjack.storage.database import Database
from blackjack.storage.entries import DailySums
from blackjack.storage.matches import Match

GAME = "blackjack"
SKILL_DAYS = 30
SKILL_DECISIONS = 50  # The fewest that give a rank: about two dailies.
_DAYS_LISTED = 7


class Skill(NamedTuple):
    rank: int | None  # None with too few decisions.
    record: DailySums
    cost: float  # In bets per 100 decisions.


class Dailies:
    def __init__(
        self, database: Database, games: Games, all_matches: Matches, clock: Callable[[], float]
    ) -> None:
        self._database = database
        self._games = games
        self._matches = all_matches
        self._clock = clock

    def today(self) -> Match:
        """Whoever asks first makes it, and only then does its seed exist."""
        day = self._day()
        with self._database.read() as connection:
            match = matches.find(connection, self._games, day=day)
        if match:
            return match
        with self._database.write() as connection:
            if not (match := matches.find(connection, self._games, day=day)):
                matches.add(connection, match := self._new(day))
        return match

    def on(self, day: date) -> Match:
        if day == self._day():
            return self.today()
        with self._database.read() as connection:
            match = matches.find(connection, self._games, day=day)
        if not match:
            raise NotFound(_("There was no daily on that day."))
        return self._matches.find(match.code)

    def days_before(self, day: date) -> list[date]:
        with self._database.read() as connection:
            return matches.days_before(connection, day, _DAYS_LISTED)

    def streak(self, player: Player) -> int:
        """Days in a row with a finished daily. Today's breaks nothing until it has closed."""
        with self._database.read() as connection:
            days = entries.days_finished(connection, player.id)
        today = self._day()
        last = today if today in days else today - timedelta(1)
        return next(back for back in count() if last - timedelta(back) not in days)

    def skills(self) -> list[Skill]:
        """Every person who has decided anything in a recent daily, the least costly first."""
        today = self._day()
        with self._database.read() as connection:
            records = entries.daily_sums(connection, today - timedelta(SKILL_DAYS - 1), today)
        rated = [(round(100 * r.cost / r.decisions, 6), r) for r in records if r.decisions]
        rated.sort(key=lambda each: (each[0], -each[1].decisions, each[1].player))
        places = count(1)
        return [
            Skill(next(places) if record.decisions >= SKILL_DECISIONS else None, record, cost)
            for cost, record in rated
        ]

    def _day(self) -> date:
        return datetime.fromtimestamp(self._clock(), UTC).date()

    def _new(self, day: date) -> Match:
        game = self._games[GAME]
        presets = list(game.presets.values())
        return Match(
            code=secrets.token_hex(12),
            game=game,
            rules=presets[day.toordinal() % len(presets)],
            secret=random_secret(),
            rounds=USUAL_ROUNDS,
            maker=None,
            day=day,
            closes=datetime.combine(day + timedelta(1), time(), UTC).timestamp(),
        )
