"""One match a day for everybody, and what follows from playing it day after day."""

from collections.abc import Callable
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from blackjack.casino.errors import NotFound
from blackjack.casino.game import Game
from blackjack.casino.player import Player
from blackjack.casino.rules import Rules
from blackjack.casino.seed import random_secret
from blackjack.days import Days
from blackjack.games import Games
from blackjack.games.blackjack.openings import opens_with_a_decision
from blackjack.house.codes import new_code
from blackjack.house.matches import Matches
from blackjack.house.matches.terms import USUAL_ROUNDS
from blackjack.house.paging import PAGE_SIZE, Page, nearest_page
from blackjack.language import _
from blackjack.records.match_seeds import round_seed
from blackjack.storage import entries, matches, skills
from blackjack.storage.database import Connection, Database
from blackjack.storage.matches import Match
from blackjack.storage.skills import Skill

GAME = "blackjack"
_WORTH_DECIDING = 12 / 20  # The least share of its openings.
_DAYS_LISTED = 7
_SHORTEST = 20 * 60 * 60  # Seconds that a daily lasts, however far east the time zone is moved.


class SkillPage(NamedTuple):
    page: Page
    rows: list[Skill]  # The viewer's comes last, if it is on no page or on another.


class _Term(NamedTuple):
    day: date
    closes: float


def secret_worth_playing(game: Game, rules: Rules) -> str:
    """About one seed in 16 has enough openings worth deciding, so this takes milliseconds."""
    while True:
        secret = random_secret()
        shoes = (game.chance(rules, round_seed(secret, n)) for n in range(1, USUAL_ROUNDS + 1))
        if sum(map(opens_with_a_decision, shoes)) >= _WORTH_DECIDING * USUAL_ROUNDS:
            return secret


class Dailies:
    def __init__(
        self,
        database: Database,
        games: Games,
        all_matches: Matches,
        days: Days,
        clock: Callable[[], float],
    ) -> None:
        self._database = database
        self._games = games
        self._matches = all_matches
        self._days = days
        self._clock = clock

    def day(self) -> date:
        """That of today's daily, which need not be made yet."""
        with self._database.read() as connection:
            return self._today(connection).day

    def today(self) -> Match:
        """Whoever asks first makes it, and only then does its seed exist."""
        with self._database.read() as connection:
            term = self._today(connection)
            if match := matches.find(connection, self._games, day=term.day):
                return match
        drawn = self._new(*term)  # Before the lock, so that no move waits for the draw.
        with self._database.write() as connection:
            made_meanwhile = matches.find(connection, self._games, day=term.day)
            if not made_meanwhile and self._today(connection) == term:
                matches.add(connection, drawn)
        return self.today()

    def unfinished(self, player: Player) -> Match | None:
        """Yesterday's, if the player has begun it and may still finish it."""
        match = self._in_grace()
        entry = match and self._matches.entry(match, player)
        return match if entry and not entry.filed else None

    def on(self, day: date) -> Match:
        if day == self.day():
            return self.today()
        with self._database.read() as connection:
            match = matches.find(connection, self._games, day=day)
        if not match:
            raise NotFound(_("There was no daily on that day."))
        return self._matches.find(match.code)

    def days_before(self, day: date) -> list[date]:
        with self._database.read() as connection:
            return matches.days_before(connection, day, _DAYS_LISTED)

    def streak(self, player: Player, until: date | None = None) -> int:
        """Days in a row with a finished daily. One that can still be finished breaks nothing."""
        with self._database.read() as connection:
            days = entries.days_finished(connection, player.id)
        today, late = self.day(), self.unfinished(player)
        last = until or today
        while last not in days and last in (today, late and late.day):
            last -= timedelta(1)
        return next(back for back in count() if last - timedelta(back) not in days)

    def skills(self, viewer: Player, page: int = 1) -> SkillPage:
        late = self._in_grace()  # Its unfinished entries' costs are still secret.
        today = (late and late.day) or self.day()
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

    def _today(self, connection: Connection) -> _Term:
        """Each daily begins as the last closes, so a new time zone repeats none and skips none."""
        now = self._clock()
        day = self._days.of(now)
        # No zone is further ahead than this. A later daily was made by a clock that was wrong.
        latest = matches.latest_daily(connection, self._games, day + timedelta(2))
        if not (latest and latest.day):
            return _Term(day, self._days.end(day))
        day, closes = latest.day, latest.closes
        while closes <= now:
            day += timedelta(1)
            closes = max(self._days.end(day), closes + _SHORTEST)
        return _Term(day, closes)

    def _in_grace(self) -> Match | None:
        yesterday = self.day() - timedelta(1)
        with self._database.read() as connection:
            match = matches.find(connection, self._games, day=yesterday)
        return match if match and not match.is_over(self._clock()) else None

    def _new(self, day: date, closes: float) -> Match:
        game = self._games[GAME]
        presets = list(game.presets.values())
        rules = presets[day.toordinal() % len(presets)]
        return Match(
            code=new_code(),
            game=game,
            rules=rules,
            secret=secret_worth_playing(game, rules),
            rounds=USUAL_ROUNDS,
            maker=None,
            day=day,
            closes=closes,
        )
