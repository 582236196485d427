"""The one path by which a stored table changes.

A table is read and changed in memory, where bots and the coach may think for as long as they like.
One short transaction then stores state, history and wins together, if the version is still the one
that was read. If it is not, the change is tried again on the new state, and may be refused there.
"""

import hmac
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from blackjack.casino.errors import NotFound
from blackjack.casino.events import Event
from blackjack.casino.game import Game
from blackjack.casino.player import Player
from blackjack.casino.seed import Seed
from blackjack.casino.table import Table
from blackjack.games import Games
from blackjack.house import recording, upkeep
from blackjack.house.clocks import Clocks
from blackjack.house.codes import solo_code, table_id
from blackjack.house.errors import TableClosed
from blackjack.house.kinds import Kind, Solo
from blackjack.language import _
from blackjack.records.facts import PastRound
from blackjack.storage import history, tables
from blackjack.storage.database import Database, Unavailable
from blackjack.storage.tables import StoredTable

_SWEEP_LIMIT = 20
_log = logging.getLogger(__name__)

Change = Callable[[Kind], Sequence[Event]]
Listener = Callable[[Player, Game, int], None]
"""Is told that a player has finished their nth round of a game."""


class TableStore:
    def __init__(
        self,
        database: Database,
        games: Games,
        kinds: Sequence[type[Kind]],
        clocks: Clocks,
        listener: Listener,
    ) -> None:
        self.clocks = clocks
        self._database = database
        self._games = games
        self._kinds = {kind.name: kind for kind in kinds}
        self._listener = listener
        self._seed_key = database.setting("seed_key").encode()

    def read(self, code: str, viewer: Player | None) -> Kind:
        """The table as it is now, with all that had fallen due done first."""
        while True:
            kind, voided = self._load(code, viewer)
            stored = kind.stored
            if voided:
                _log.warning("A %s round no longer replays, and is void.", stored.table.game.name)
                self._commit(kind, voided)
            elif upkeep.has_deleted_players(stored):
                self._commit(kind, upkeep.unseat_deleted_players(stored))
            elif self.clocks.allow_for_outage(stored):
                self._commit(kind, [])
            elif not self.clocks.is_due(stored.due):
                return kind
            elif stored.closed:
                with self._database.write() as connection:
                    tables.delete(connection, [code])
            else:
                self._commit(kind, self.clocks.enforce(stored))

    def change(self, code: str, player: Player, change: Change) -> Kind:
        # Each lost race is another request's success, so this ends.
        while True:
            kind = self.read(code, player)
            if kind.stored.closed:
                raise TableClosed(_("This table has closed."))
            if self._commit(kind, change(kind), player):
                return kind

    def open(self, kind: Kind, host: Player) -> None:
        """Store a new table, with its host in the first seat."""
        kind.table.sit(host)
        self._commit(kind, [], host)

    def is_unchanged(self, code: str, version: int) -> bool:
        with self._noting_outages(), self._database.read() as connection:
            latest = tables.version(connection, code)
        if not latest or latest.number != version:
            return False
        return not (self.clocks.is_due(latest.due) or self.clocks.predates_outage(latest.due))

    def seated_at(self, player: Player) -> list[str]:
        with self._database.read() as connection:
            return tables.seated_at(connection, player.id)

    def sweep(self) -> None:
        """Enforce the clocks of some tables that nobody is looking at."""
        with self._database.read() as connection:
            codes = tables.overdue(connection, self.clocks.now(), _SWEEP_LIMIT)
        for code in codes:
            with suppress(NotFound):  # It was due to be dropped.
                self.read(code, None)

    def _load(self, code: str, viewer: Player | None) -> tuple[Kind, list[Event]]:
        try:
            with self._noting_outages(), self._database.read() as connection:
                if found := tables.load(connection, code, self._games, viewer):
                    stored, events = found
                    kind = self._kinds[stored.kind].loaded(connection, stored, self.clocks)
                    if kind and kind.admits(viewer):
                        return kind, events
        except tables.Unreadable as row:
            _log.warning("A stored table cannot be read.", exc_info=row.__cause__)
            if viewer and (kind := self._rebuilt(code, viewer, row.version)):
                return kind, []
            with self._database.write() as connection:
                tables.set_aside(connection, code)
        if viewer and (game := self._solo_game(code, viewer)):
            return self._solo(code, game, viewer), []
        raise NotFound(_("There is no such table. Check the link."))

    def _solo_game(self, code: str, player: Player) -> Game | None:
        return next((g for name, g in self._games.items() if code == solo_code(player, name)), None)

    def _solo(
        self, code: str, game: Game, player: Player, version: int = 0, last: PastRound | None = None
    ) -> Kind:
        """A player's own table: unplayed, or as the `last` round in their history left it."""
        # A mere visit stores nothing, yet is shown a commitment: so this seed is derived.
        name = f"{code} {version}" if version else code
        seed = Seed(hmac.new(self._seed_key, name.encode(), "sha256").hexdigest())
        table = Table(game, last.final.rules if last else game.rules, seed)
        seat = table.sit(player)
        if last:
            table.rounds = last.table_round
            stake = next(each for each in last.stakes if each.seat == last.seat)
            table.seats[seat].chips = stake.chips + last.net
        stored = StoredTable(code, Solo.name, table, player.id, version)
        upkeep.tidy(stored)
        return Solo(stored, self.clocks)

    def _rebuilt(self, code: str, player: Player, version: int) -> Kind | None:
        """From the finished rounds. It replaces the unreadable row only when the player moves."""
        with self._database.read() as connection:
            if game := self._solo_game(code, player):
                last = history.last_at(connection, game, player.id, table_id(code))
                return self._solo(code, game, player, version, last)
            for each in self._kinds.values():
                if kind := each.rebuilt(connection, code, player, self._games, self.clocks):
                    kind.stored.version = version
                    return kind
        return None

    def _commit(self, kind: Kind, events: Sequence[Event], actor: Player | None = None) -> bool:
        """Store a table that has just been changed, with what happened."""
        stored, game = kind.stored, kind.table.game
        events = [recording.with_marks(game, event) for event in events]
        kind.tidy(actor)
        with self._noting_outages(), self._database.write() as connection:
            if not tables.save(connection, stored):
                return False
            finished = kind.record(connection, events, actor)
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
