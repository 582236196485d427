"""The table at which an entrant plays a match."""

from collections.abc import Sequence
from typing import Self

from blackjack.casino.errors import IllegalMove
from blackjack.casino.events import Event, RoundEnded
from blackjack.casino.player import Player
from blackjack.casino.table import Table
from blackjack.coach.verdict import mark
from blackjack.games import Games
from blackjack.house import recording
from blackjack.house.clocks import Clocks
from blackjack.house.codes import new_code
from blackjack.house.errors import NotHost
from blackjack.house.kinds import Kind, MoveRequest
from blackjack.house.matches import withheld
from blackjack.house.matches.errors import MatchClosed
from blackjack.house.matches.terms import BET, STACK_PER_ROUND
from blackjack.language import _
from blackjack.records.match_seeds import round_seed
from blackjack.storage import entries, matches
from blackjack.storage.database import Connection
from blackjack.storage.entries import Entry, Played
from blackjack.storage.matches import Match
from blackjack.storage.tables import StoredTable


class EntryTable(Kind):
    """Its seeds are the match's, and stay secret. It has no clock, phrases, coach or highscore."""

    name = "match"
    coached = False

    def __init__(self, stored: StoredTable, clocks: Clocks, match: Match, entry: Entry) -> None:
        super().__init__(stored, clocks)
        self.match = match
        self.entry = entry
        stored.closed = match.is_over(clocks.now())

    @classmethod
    def new(cls, match: Match, player: Player, clocks: Clocks) -> Self:
        entry = Entry(new_code(), match.code, player.id, moved=clocks.now())
        return cls._between_rounds(match, entry, player, clocks)

    @classmethod
    def rebuilt(
        cls, connection: Connection, code: str, player: Player, games: Games, clocks: Clocks
    ) -> Self | None:
        entry = entries.find(connection, code=code, player=player.id)
        match = entry and matches.find(connection, games, code=entry.match)
        return cls._between_rounds(match, entry, player, clocks) if entry and match else None

    @classmethod
    def _between_rounds(cls, match: Match, entry: Entry, player: Player, clocks: Clocks) -> Self:
        table = Table(match.game, match.rules, round_seed(match.secret, 1))
        table.rounds = entry.rounds
        seat = table.sit(player)
        table.seats[seat].chips = STACK_PER_ROUND * match.rounds + entry.net
        made = cls(StoredTable(entry.code, cls.name, table, player.id), clocks, match, entry)
        made.tidy(player)
        return made

    @classmethod
    def loaded(cls, connection: Connection, stored: StoredTable, clocks: Clocks) -> Self | None:
        game = stored.table.game
        if not (entry := entries.find(connection, code=stored.code)):
            return None  # Its player was deleted just now.
        match = matches.find(connection, {game.name: game}, code=entry.match)
        assert match
        return cls(stored, clocks, match, entry)

    @property
    def finished(self) -> bool:
        return self.table.rounds == self.match.rounds

    def hosted(self, _player: Player) -> Table:
        raise NotHost(_("A match is the same for everybody, so its table cannot be changed."))

    def sit(self, _player: Player) -> list[Event]:
        raise IllegalMove(_("You already have your seat in this match."))

    def leave(self, _player: Player) -> list[Event]:
        raise IllegalMove(_("An entry cannot be left. It waits for you until the match closes."))

    def legal(self, seat: int) -> tuple[str, ...]:
        return () if self.finished else super().legal(seat)

    def move(self, player: Player, asked: MoveRequest) -> list[Event]:
        if self.finished:
            raise IllegalMove(_("You have played every round of this match."))
        seat, odds, given = self.seat(player), self.table.game.odds, None
        view = self.table.view(seat)
        if asked.action in view.legal:
            self.entry.seconds += self.clocks.since(self.entry.moved)
            given = mark(odds, view, asked.action) if odds else None
            self._count(given.charge if given else 0)
        return self.table.move(seat, asked.action, BET, mark=given)

    def _count(self, cost: float) -> None:
        """At once, so that a round which is never finished hides no mistake."""
        self.entry.decisions += 1
        self.entry.misses += cost > 0
        self.entry.cost = round(self.entry.cost + cost, 8)

    def tidy(self, actor: Player | None) -> None:
        if not self.table.round:
            number = min(self.table.rounds + 1, self.match.rounds)
            self.table.reseed(round_seed(self.match.secret, number))
        super().tidy(actor)

    def record(
        self, connection: Connection, events: Sequence[Event], actor: Player | None
    ) -> recording.Finished:
        if not actor:
            return {}
        if matches.is_closed(connection, self.match.code):  # Since the table was read.
            raise MatchClosed
        entry, now = self.entry, self.clocks.now()
        for ended in events:
            if isinstance(ended, RoundEnded):
                (stake,), moves = ended.stakes, [step.move for step in ended.steps]
                played = Played(ended.number, int(now), stake, ended.draws, moves, ended.final)
                entries.add_round(connection, entry, played)
                entry.rounds, entry.net = ended.number, entry.net + ended.final.net(stake.seat)
        entry.moved = now
        entries.update(connection, entry)
        if self.finished:
            withheld.file(connection, self.match, entry)
        return {}
