"""The one path by which a stored table changes.

A table is read and changed in memory, where bots may think for as long as they like. One short
transaction then stores state, history and wins together, if the version is still the one that
was read. If it is not, the change is tried again on the new state, and may be refused there.
"""

import hashlib
import hmac
from collections.abc import Callable

from blackjack.casino.game import Game
from blackjack.casino.player import Player
from blackjack.casino.round import Record
from blackjack.casino.seed import Seed
from blackjack.casino.table import Table
from blackjack.games import Games
from blackjack.house import clocks
from blackjack.house.errors import NotFound, TableClosed
from blackjack.house.grader import Grader
from blackjack.records.facts import facts_of
from blackjack.storage import history, players, scores, tables
from blackjack.storage.database import Connection, Database
from blackjack.storage.tables import Sitting

_SWEEP_LIMIT = 20

Change = Callable[[Sitting], object]


def solo_code(player: Player, game: str) -> str:
    return f"{game}:{player.id}"


class Keeper:
    def __init__(
        self, database: Database, games: Games, clock: Callable[[], float], grader: Grader
    ) -> None:
        self.clock = clock
        self._database = database
        self._games = games
        self._grader = grader
        self._seed_key = database.setting("seed_key").encode()

    def read(self, code: str, viewer: Player | None) -> Sitting:
        """The table as it is now, with any clock that has run out enforced."""
        while True:
            sitting, now = self._load(code, viewer), self.clock()
            if sitting.table.retired:  # Its round no longer replayed, and was voided.
                sitting.deadline = None
                self._commit(sitting, _nothing, None)
            elif sitting.due and sitting.due <= now:
                self._commit(sitting, lambda due: clocks.enforce(due, self.clock()), None)
            else:
                return sitting

    def change(self, code: str, player: Player, change: Change) -> Sitting:
        # Each lost race is another request's success, so this ends.
        while True:
            sitting = self.read(code, player)
            if sitting.closed:
                raise TableClosed("This table has closed.")
            if self._commit(sitting, change, player):
                return sitting

    def open(self, code: str, table: Table, host: Player) -> Sitting:
        sitting = Sitting(code, table, host.id, shared=True)
        self._commit(sitting, lambda new: new.table.sit(host), host)
        return sitting

    def is_unchanged(self, code: str, version: int) -> bool:
        with self._database.read() as connection:
            pulse = tables.pulse(connection, code)
        if not pulse or pulse.version != version:
            return False
        return pulse.due is None or self.clock() < pulse.due

    def sweep(self) -> None:
        """Enforce the clocks of some tables that nobody is looking at."""
        with self._database.read() as connection:
            codes = tables.overdue(connection, self.clock(), _SWEEP_LIMIT)
        for code in codes:
            self.read(code, None)

    def _load(self, code: str, viewer: Player | None) -> Sitting:
        with self._database.read() as connection:
            sitting = tables.load(connection, code, self._games, viewer)
        if sitting and (sitting.shared or (viewer and viewer.id == sitting.host)):
            return sitting
        for name, game in self._games.items():
            if viewer and code == solo_code(viewer, name):
                return self._unplayed(code, game, viewer)
        raise NotFound("There is no such table. Check the link.")

    def _unplayed(self, code: str, game: Game, player: Player) -> Sitting:
        # A mere visit stores nothing, yet is shown a commitment: so this seed is derived.
        seed = Seed(hmac.new(self._seed_key, code.encode(), "sha256").hexdigest())
        sitting = Sitting(code, Table(game, game.rules, seed), player.id, shared=False)
        sitting.table.sit(player)
        _tidy(sitting)
        return sitting

    def _commit(self, sitting: Sitting, change: Change, actor: Player | None) -> bool:
        table, now = sitting.table, self.clock()
        seated, waiting = table.players(), clocks.wait(table)
        rebuys = {n: table.seats[n].rebuys for n in seated}
        change(sitting)
        _tidy(sitting)
        clocks.wind(sitting, waiting, now)
        if actor:
            clocks.keep_open(sitting, now)
        played: dict[Player, int] = {}
        with self._database.write() as connection:
            if not tables.save(connection, sitting):
                return False
            if actor and (sitting.shared or not sitting.version):
                players.ensure(connection, actor)
            if table.record:
                played = self._keep_record(connection, sitting, table.record, seated)
            if table.retired:
                history.reveal(connection, table.retired)
            for number, before in rebuys.items():
                if number in table.seats and table.seats[number].rebuys > before:
                    scores.add_rebuy(connection, seated[number].id, table.game.name)
        sitting.version += 1
        for player, rounds in played.items():
            self._grader.notice(player, table.game, rounds)
        return True

    def _keep_record(
        self, connection: Connection, sitting: Sitting, record: Record, seated: dict[int, Player]
    ) -> dict[Player, int]:
        """Returns how many rounds of this game each of its players has now finished."""
        game, played = sitting.table.game, {}
        table_id = hashlib.sha256(sitting.code.encode()).hexdigest()[:16]  # The code is a secret.
        dealt_in = {seated[e.seat].id: e.seat for e in record.entries if e.seat in seated}
        # At a shared table, a player may have deleted themselves in mid-round.
        living = players.find_all(connection, dealt_in) if sitting.shared else dealt_in
        for seat in (dealt_in[player_id] for player_id in living):
            player = seated[seat]
            history.add(connection, player.id, facts_of(game, record, seat, table_id, self.clock()))
            tally = scores.add_round(connection, player, game.name, record.final.net(seat))
            played[player] = tally.rounds
        return played


def _nothing(_sitting: Sitting) -> None:
    pass


def _tidy(sitting: Sitting) -> None:
    _keep_a_host(sitting)
    if not sitting.closed:
        _open_for_a_lone_player(sitting.table)


def _keep_a_host(sitting: Sitting) -> None:
    """The role stays where it is, unless another seat is fitter: present, and a person's."""
    seats = sitting.table.seats
    candidates = [
        (seats[n].leaving, player.machine, seats[n].sitting_out, player.id != sitting.host, n)
        for n, player in sitting.table.players().items()
    ]
    if candidates:
        sitting.host = sitting.table.players()[min(candidates)[-1]].id


def _open_for_a_lone_player(table: Table) -> None:
    """A game without stakes is ready to play, unless a bot would draw before any phrase."""
    bare = not (table.game.staked or table.round or table.final or table.voided)
    if bare and table.seats and list(table.players()) == [min(table.seats)]:
        table.move(min(table.seats), table.game.opener)
