"""The kinds of table. Each says who may look, what may be done, and what is written down.

A player's own table and a shared one are here. An entry's table is in matches/.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple, Self

from blackjack.casino.errors import IllegalMove
from blackjack.casino.events import Event
from blackjack.casino.player import Player
from blackjack.casino.table import Table
from blackjack.coach.verdict import mark
from blackjack.games import Games
from blackjack.house import recording, upkeep
from blackjack.house.clocks import Clocks, wait
from blackjack.house.errors import NotHost, NotSeated
from blackjack.language import _
from blackjack.storage import players, tables
from blackjack.storage.database import Connection
from blackjack.storage.tables import StoredTable


class MoveRequest(NamedTuple):
    """A move as a player asks for it."""

    action: str
    bet: int
    phrase: str
    counting: bool
    hinted: bool


class Kind(ABC):
    """A stored table under the customs of its kind, from its loading to its next saving."""

    name: ClassVar[str]  # As it is stored.
    shared: ClassVar[bool] = False
    coached: ClassVar[bool] = True

    def __init__(self, stored: StoredTable, clocks: Clocks) -> None:
        self.stored = stored
        self.table = stored.table
        self.clocks = clocks

    @classmethod
    def loaded(cls, _connection: Connection, stored: StoredTable, clocks: Clocks) -> Self | None:
        return cls(stored, clocks)

    @classmethod
    def rebuilt(
        cls, _connection: Connection, _code: str, _player: Player, _games: Games, _clocks: Clocks
    ) -> Self | None:
        """In place of the player's table that cannot be read, if this kind knows it by its code."""
        return None

    # Who may do what

    def admits(self, viewer: Player | None) -> bool:
        return bool(viewer and viewer.id == self.stored.host)

    def seat(self, player: Player) -> int:
        seat = self.table.seating.seat_of(player.id)
        if seat is None:
            raise NotSeated(_("You are watching. Take a seat to play."))
        return seat

    def hosted(self, player: Player) -> Table:
        """The table, for a player who may change its bots, rules and shoe."""
        if player.id != self.stored.host or self.table.seating.seat_of(player.id) is None:
            raise NotHost(_("Only the host can do that."))
        return self.table

    def legal(self, seat: int) -> tuple[str, ...]:
        return () if self.stored.closed else self.table.legal(seat)

    def move(self, player: Player, asked: MoveRequest) -> list[Event]:
        """A person's decision gets its one grade here."""
        seat, odds, given = self.seat(player), self.table.game.odds, None
        view = self.table.view(seat)
        if odds and asked.action in view.legal and not player.machine:
            given = mark(odds, view, asked.action, counting=asked.counting, hinted=asked.hinted)
        return self.table.move(seat, asked.action, asked.bet, asked.phrase, given)

    def sit(self, player: Player) -> list[Event]:
        self.table.sit(player)
        return []

    def leave(self, _player: Player) -> list[Event]:
        raise IllegalMove(_("Your own table keeps your seat."))

    def shuffle(self, player: Player) -> list[Event]:
        return self.hosted(player).shuffle()

    # After every change. `actor` is None if the house made it.

    def tidy(self, _actor: Player | None) -> None:
        upkeep.tidy(self.stored)

    @abstractmethod
    def record(
        self, connection: Connection, events: Sequence[Event], actor: Player | None
    ) -> recording.Finished:
        """Write down what happened, in the transaction that saves the table."""


class Solo(Kind):
    """A player's own table. It has no clock, and reveals each seed as it is retired."""

    name = "solo"

    def record(
        self, connection: Connection, events: Sequence[Event], actor: Player | None
    ) -> recording.Finished:
        if actor and not self.stored.version:
            players.ensure(connection, actor)
        return recording.enter(connection, self.stored, events, self.clocks.now())


class Shared(Kind):
    """A table for whoever has its link. Clocks keep it moving, and close it when it is idle."""

    name = "shared"
    shared = True

    def __init__(self, stored: StoredTable, clocks: Clocks) -> None:
        super().__init__(stored, clocks)
        self._waited_for = wait(self.table)
        self._had_guests = self._guests()

    def admits(self, _viewer: Player | None) -> bool:
        return True

    def leave(self, player: Player) -> list[Event]:
        return self.table.leave(self.seat(player))

    def shuffle(self, player: Player) -> list[Event]:
        self.hosted(player)
        raise IllegalMove(_("A shared shoe is dealt to its end, unless the rules change."))

    def tidy(self, actor: Player | None) -> None:
        super().tidy(actor)
        self.clocks.wind(self.stored, self._waited_for)
        if actor:
            self.clocks.keep_open(self.stored)

    def record(
        self, connection: Connection, events: Sequence[Event], actor: Player | None
    ) -> recording.Finished:
        if actor:
            players.ensure(connection, actor)
        tables.reseat(connection, self.stored, self._had_guests, self._guests())
        events = [recording.without_the_deleted(connection, event) for event in events]
        return recording.enter(connection, self.stored, events, self.clocks.now())

    def _guests(self) -> set[str]:
        """The players who need a way back here."""
        seats = () if self.stored.closed else self.table.seats.values()
        return {seat.player.id for seat in seats if seat.player and not seat.leaving}
