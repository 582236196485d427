"""Matches: everybody gets the same deals, and is ranked by what their decisions cost."""

from blackjack.casino.errors import BadInput, NotFound, TableFull
from blackjack.casino.game import Game
from blackjack.casino.player import Player
from blackjack.casino.rules import Rules
from blackjack.casino.seed import random_secret
from blackjack.games import Games
from blackjack.house.clocks import Clocks
from blackjack.house.codes import new_code
from blackjack.house.errors import NotHost, NotSeated
from blackjack.house.matches import terms, withheld
from blackjack.house.matches.comparison import ComparedRound, Crowd, compare, most_missed
from blackjack.house.matches.entry_table import EntryTable
from blackjack.house.matches.errors import MatchClosed, TooManyMatches
from blackjack.language import _
from blackjack.storage import classes, entries, matches, players, standings, tables
from blackjack.storage.database import Connection, Database
from blackjack.storage.entries import Entry
from blackjack.storage.matches import Match
from blackjack.storage.standings import Standing, Turnout

_DAY = 24 * 60 * 60
_SWEEP_LIMIT = 10
_LISTED = 2 * terms.MAX_OPEN


class Matches:
    def __init__(self, database: Database, games: Games, clocks: Clocks) -> None:
        self._database = database
        self._games = games
        self._clocks = clocks

    # Making, entering and closing

    def make(
        self, game: Game, rules: Rules, rounds: int, maker: Player, class_code: str | None = None
    ) -> Match:
        if not 1 <= rounds <= terms.MAX_ROUNDS:
            raise BadInput(_("A match has from 1 to %(most)s rounds.", most=terms.MAX_ROUNDS))
        code, now = new_code(), self._clocks.now()
        closes = now + terms.OPEN_DAYS * _DAY
        match = Match(code, game, rules, random_secret(), rounds, maker.id, None, closes)
        with self._database.write() as connection:
            if matches.count_open(connection, now, maker=maker.id) >= terms.MAX_OPEN:
                raise TooManyMatches(
                    _("You have %(most)s open matches. Close one first.", most=terms.MAX_OPEN)
                )
            if matches.count_open(connection, now) >= terms.MAX_OPEN_IN_ALL:
                raise TooManyMatches(_("This server has too many open matches. Try again later."))
            if class_code:
                number = matches.next_number(connection, class_code)
                match = match._replace(class_code=class_code, number=number)
            players.ensure(connection, maker)
            matches.add(connection, match)
        return match

    def enter(self, code: str, player: Player) -> str:
        """The code of the player's table in the match: a new one, or the one that they have."""
        with self._database.write() as connection:
            match = self._find(connection, code)
            _check_class(connection, match, player)
            if entry := entries.find(connection, match=code, player=player.id):
                return entry.code
            if not self.admits(match):
                raise MatchClosed
            most = terms.MAX_DAILY_ENTRANTS if match.day else terms.MAX_ENTRANTS
            if entries.count(connection, code) >= most:
                raise TableFull(_("This match is full: it has %(most)s entrants.", most=most))
            new = EntryTable.new(match, player, self._clocks)
            players.ensure(connection, player)
            entries.add(connection, new.entry)
            tables.save(connection, new.stored)
        return new.entry.code

    def close(self, code: str, player: Player) -> None:
        match = self.find(code)
        if match.maker != player.id:
            raise NotHost(_("Only its maker can close a match."))
        self._close(match)
        self._file_cut_short(terms.MAX_ENTRANTS, match=code)

    def sweep(self, player: Player) -> None:
        """Close some matches whose time is up, and file some entries: first the player's own."""
        with self._database.read() as connection:
            overdue = matches.overdue(connection, self._games, self._clocks.now(), _SWEEP_LIMIT)
        for match in overdue:
            self._close(match)
        self.file_cut_short(player)
        self._file_cut_short(_SWEEP_LIMIT)

    def file_cut_short(self, player: Player) -> None:
        """Put in the player's history the rounds of each entry whose time ran out."""
        with self._database.read() as connection:
            codes = entries.unfiled_matches(connection, player.id)
        for code in codes:
            if self.find(code).closed:
                self._file_cut_short(1, match=code, player=player.id)

    # Looking

    def find(self, code: str) -> Match:
        """The match as it is now: closed, if its time is up."""
        with self._database.read() as connection:
            match = self._find(connection, code)
        if match.closed or not match.is_over(self._clocks.now()):
            return match
        self._close(match)
        return self.find(code)

    def shown_to(self, code: str, viewer: Player) -> Match:
        """A class's match has the members' names, so its link alone is not enough."""
        match = self.find(code)
        if match.class_code and not self.entry(match, viewer):
            with self._database.read() as connection:
                _check_class(connection, match, viewer)
        return match

    def admits(self, match: Match) -> bool:
        return match.admits(self._clocks.now())

    def of_player(self, player: Player) -> list[Match]:
        self.sweep(player)
        with self._database.read() as connection:
            return matches.of_player(connection, self._games, player.id, _LISTED, day=None)

    def open_to(self, player: Player) -> list[tuple[Match, int | None]]:
        """Their open matches and dailies, with the rounds played in each that they have entered."""
        with self._database.read() as connection:
            own = matches.of_player(connection, self._games, player.id, _LISTED, closed=False)
        found = [
            (each, self.entry(each, player)) for each in own if not each.is_over(self._clocks.now())
        ]
        return [(match, entry.rounds if entry else None) for match, entry in found]

    def entry(self, match: Match, player: Player) -> Entry | None:
        with self._database.read() as connection:
            return entries.find(connection, match=match.code, player=player.id)

    def standings(
        self,
        match: Match,
        *,
        machines: bool = True,
        top: int = terms.MAX_DAILY_ENTRANTS,
        also: Player | None = None,
    ) -> list[Standing]:
        """Best first: the `top` best, and `also` one player wherever they stand."""
        with self._database.read() as connection:
            whose = also.id if also else None
            return standings.ranked(connection, match, machines=machines, top=top, also=whose)

    def turnout(self, match: Match, *, machines: bool = True) -> Turnout:
        with self._database.read() as connection:
            return standings.turnout(connection, match, machines=machines)

    def comparison(
        self, match: Match, player: Player, *, machines: bool = True
    ) -> list[ComparedRound]:
        """The player's own rounds, once they have played them all or the match has closed."""
        entry = self.entry(match, player)
        if not entry or not (entry.rounds == match.rounds or match.closed):
            return []
        with self._database.read() as connection:
            own = entries.rounds(connection, match, entry)
            others = entries.lines(connection, match, player.id, machines=machines)
        return compare(match, own, others)

    def most_missed(self, match: Match, *, machines: bool = True) -> list[Crowd]:
        """The decisions that most entrants got wrong, once the match has closed."""
        if not match.closed:
            return []
        with self._database.read() as connection:
            lines = entries.lines(connection, match, None, machines=machines)
        return most_missed(match, lines)

    def _find(self, connection: Connection, code: str) -> Match:
        if match := matches.find(connection, self._games, code=code):
            return match
        raise NotFound(_("There is no such match. Check the link."))

    def _close(self, match: Match) -> None:
        with self._database.write() as connection:
            matches.close(connection, match.code, min(match.closes, self._clocks.now()))
            withheld.reveal(connection, match, match.rounds)

    def _file_cut_short(self, limit: int, **whose: str) -> None:
        """One transaction for each, so that no move waits for a whole class."""
        with self._database.read() as connection:
            waiting = entries.cut_short(connection, limit, **whose)
        for each in waiting:
            with self._database.write() as connection:
                for entry in entries.cut_short(connection, 1, code=each.code):  # If it still waits.
                    withheld.file(connection, self._find(connection, entry.match), entry)


def _check_class(connection: Connection, match: Match, player: Player) -> None:
    if match.class_code and not classes.has(connection, match.class_code, player.id):
        raise NotSeated(_("This match is for a class. Join it first, with its code."))
