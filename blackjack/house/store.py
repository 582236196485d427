"""The one path by which a stored table changes.

A table is read and changed in memory, where bots and the coach may think for as long as they like.
One short transaction then stores state, history and wins together, if the version is still the one
that was read. If it is not, the change is tried again on the new state, and may be refused there.
"""

import hmac
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from blackjack.casino.errors import NotFound
from blackjack.casino.events import Event
from blackjack.casino.game import Game
from blackjack.casino.player import Player
from blackjack.casino.seed import Seed
from blackjack.casino.table import Table
from blackjack.games import Games
from blackjack.house import books, clocks, upkeep
from blackjack.house.clocks import Clocks
from blackjack.house.codes import solo_code
from blackjack.house.errors import TableClosed
from blackjack.language import _
from blackjack.storage import players, tables
from blackjack.storage.database import Database, Unavailable
from blackjack.storage.tables import Kind, StoredTable

_SWEEP_LIMIT = 20
_log = logging.getLogger(__name__)

Change = Callable[[StoredTable], Sequence[Event]]
Listener = Callable[[Player, Game, int], None]
"""Is told that a player has finished their nth round of a game."""


class TableStore:
    def __init__(
        self, database: Database, games: Games, clocks: Clocks, listener: Listener
    ) -> None:
        self.clocks = clocks
        self._database = database
        self._games = games
        self._listener = listener
        self._seed_key = database.setting("seed_key").encode()

    def read(self, code: str, viewer: Player | None) -> StoredTable:
        """The table as it is now, with all that had fallen due done first."""
        while True:
            stored, voided = self._load(code, viewer)
            if voided:
                _log.warning("A %s round no longer replays, and is void.", stored.table.game.name)
                self._commit(stored, partial(_just, voided))
            elif upkeep.has_deleted_players(stored):
                self._commit(stored, upkeep.unseat_deleted_players)
            elif not self.clocks.is_due(stored.due):
                return stored
            elif stored.closed:
                with self._database.write() as connection:
                    tables.delete(connection, [code])
            else:
                self._commit(stored, self.clocks.enforce)

    def change(self, code: str, player: Player, change: Change) -> StoredTable:
        # Each lost race is another request's success, so this ends.
        while True:
            stored = self.read(code, player)
            if stored.closed:
                raise TableClosed(_("This table has closed."))
            if self._commit(stored, change, player):
                return stored

    def open(self, stored: StoredTable, host: Player) -> None:
        """Store a new table, with its host in the first seat."""

        def seat_host(new: StoredTable) -> list[Event]:
            new.table.sit(host)
            return []

        self._commit(stored, seat_host, host)

    def is_unchanged(self, code: str, version: int) -> bool:
        with self._noting_outages(), self._database.read() as connection:
            latest = tables.version(connection, code)
        return bool(latest and latest.number == version and not self.clocks.is_due(latest.due))

    def seated_at(self, player: Player) -> dict[str, Game]:
        with self._database.read() as connection:
            seats = tables.seated_at(connection, player.id)
        return {code: self._games[game] for code, game in seats.items()}

    def sweep(self) -> None:
        """Enforce the clocks of some tables that nobody is looking at."""
        with self._database.read() as connection:
            codes = tables.overdue(connection, self.clocks.now(), _SWEEP_LIMIT)
        for code in codes:
            with suppress(NotFound):  # It was due to be dropped.
                self.read(code, None)

    def _load(self, code: str, viewer: Player | None) -> tuple[StoredTable, list[Event]]:
        with self._noting_outages(), self._database.read() as connection:
            found = tables.load(connection, code, self._games, viewer)
        if found:
            stored = found[0]
            if stored.shared or (viewer and viewer.id == stored.host):
                self.clocks.allow_for_outage(stored)
                return found
        for name, game in self._games.items():
            if viewer and code == solo_code(viewer, name):
                return self._unplayed(code, game, viewer), []
        raise NotFound(_("There is no such table. Check the link."))

    def _unplayed(self, code: str, game: Game, player: Player) -> StoredTable:
        # A mere visit stores nothing, yet is shown a commitment: so this seed is derived.
        seed = Seed(hmac.new(self._seed_key, code.encode(), "sha256").hexdigest())
        stored = StoredTable(code, Kind.SOLO, Table(game, game.rules, seed), player.id)
        stored.table.sit(player)
        upkeep.tidy(stored)
        return stored

    def _commit(self, stored: StoredTable, change: Change, actor: Player | None = None) -> bool:
        game, guests, waiting = stored.table.game, stored.guests(), clocks.wait(stored.table)
        events = [books.with_marks(game, event) for event in change(stored)]
        upkeep.tidy(stored)
        self.clocks.wind(stored, waiting)
        if actor:
            self.clocks.keep_open(stored)
        with self._noting_outages(), self._database.write() as connection:
            if not tables.save(connection, stored):
                return False
            if actor and (stored.shared or not stored.version):
                players.ensure(connection, actor)
            tables.reseat(connection, stored, guests)
            finished = books.enter(connection, stored, events, self.clocks.now())
        stored.version += 1
        for player, rounds in finished.items():
            self._listener(player, game, rounds)
        return True

    @contextmanager
    def _noting_outages(self) -> Iterator[None]:
        try:
            yield
        except Unavailable:
            self.clocks.note_outage()
            raise


def _just(events: Sequence[Event], _stored: StoredTable) -> Sequence[Event]:
    """A change that has already been made."""
    return events
