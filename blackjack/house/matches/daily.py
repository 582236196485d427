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
from blackjack.house.paging import PAGE_SIZE, Page, nearest_page
from blackjack.language import _
from blackjack.storage import entries, matches, skills
from blackjack.storage.database import Database
from blackjack.storage.matches import Match
from blackjack.storage.skills import Skill

GAME = "blackjack"
_DAYS_LISTED = 7


class SkillPage(NamedTuple):
    page: Page
    rows: list[Skill]  # The viewer's comes last, if it is on no page or on another.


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

    def skills(self, viewer: Player, page: int = 1) -> SkillPage:
        today = self._day()
        with self._database.read() as connection:
            stale = skills.day(connection) != today
        if stale:
            with self._database.write() as connection:
                skills.turn_to(connection, today)
        with self._database.read() as connection:
            shown = nearest_page(page, skills.count_ranked(connection))
            rows = skills.ranking(connection, shown.skip, PAGE_SIZE)
            listed = any(row.player.id == viewer.id for row in rows)
            own = None if listed else skills.find(connection, viewer)
        return SkillPage(shown, [*rows, own] if own else rows)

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
