"""What a player can do at a table, and who may do it."""

import secrets
from typing import NamedTuple

from blackjack.casino.errors import BadInput, IllegalMove, StaleTurn, quoted
from blackjack.casino.events import Event
from blackjack.casino.game import Game
from blackjack.casino.player import Bot, Player
from blackjack.casino.rules import Rules
from blackjack.casino.seed import Seed, random_secret
from blackjack.casino.steps import Forced, Mark
from blackjack.casino.table import Table
from blackjack.coach.verdict import mark
from blackjack.house.errors import NotHost, NotSeated
from blackjack.house.names import clean_phrase
from blackjack.house.scene import Scene, scene_of, turn_token
from blackjack.house.seat_views import handle_of
from blackjack.house.store import Change, TableStore
from blackjack.language import _
from blackjack.storage.tables import Kind, StoredTable


class Seated(NamedTuple):
    """An open shared table at which a player sits."""

    code: str
    game: Game


class Tables:
    def __init__(self, store: TableStore) -> None:
        self._store = store

    def look(self, code: str, viewer: Player) -> Scene:
        return self._scene(self._store.read(code, viewer), viewer)

    def is_unchanged(self, code: str, version: int) -> bool:
        return self._store.is_unchanged(code, version)

    def seated_at(self, player: Player) -> list[Seated]:
        return [Seated(*seat) for seat in self._store.seated_at(player).items()]

    def move(
        self,
        code: str,
        player: Player,
        action: str,
        turn: str,
        bet: int = 0,
        phrase: str = "",
        *,
        counting: bool = False,
        hinted: bool = False,
    ) -> Scene:
        """Every move from every interface comes through here, and a decision gets its one grade."""

        def grade(table: Table, seat: int) -> Mark | None:
            odds, view = table.game.odds, table.view(seat)
            if odds and action in view.legal and not player.machine:
                return mark(odds, view, action, counting=counting, hinted=hinted)
            return None

        def move(stored: StoredTable) -> list[Event]:
            table, seat = stored.table, _seat(stored, player)
            if turn != turn_token(table, seat):
                raise StaleTurn(_("The table had moved on. This is where it stands now."))
            return table.move(seat, action, bet, clean_phrase(phrase), grade(table, seat))

        return self._change(code, player, move)

    def open(self, game: Game, rules: Rules, host: Player) -> Scene:
        """Open a shared table. Its code is all that keeps strangers out."""
        self._store.sweep()
        table = Table(game, rules, Seed(random_secret()))
        stored = StoredTable(secrets.token_hex(12), Kind.SHARED, table, host.id)
        self._store.open(stored, host)
        return self._scene(stored, host)

    def sit(self, code: str, player: Player) -> Scene:
        def sit(stored: StoredTable) -> list[Event]:
            stored.table.sit(player)
            return []

        return self._change(code, player, sit)

    def leave(self, code: str, player: Player) -> Scene:
        def leave(stored: StoredTable) -> list[Event]:
            if not stored.shared:
                raise IllegalMove(_("Your own table keeps your seat."))
            return stored.table.leave(_seat(stored, player))

        return self._change(code, player, leave)

    def add_bot(self, code: str, host: Player, name: str, seat: int) -> Scene:
        """`seat` is the one that the host saw free, so a double click adds one bot."""

        def add_bot(stored: StoredTable) -> list[Event]:
            table = _hosted(stored, host)
            if name not in table.game.bots:
                raise BadInput(_("There is no house bot called %(name)s.", name=quoted(name)))
            if table.sit(Bot(name, table.game.bots[name])) != seat:
                raise StaleTurn(_("The seats had changed. This is how they stand now."))
            return []

        return self._change(code, host, add_bot)

    def remove(self, code: str, host: Player, handle: str) -> Scene:
        """`handle` names the holder, so a stale page cannot remove whoever has the seat now."""

        def remove(stored: StoredTable) -> list[Event]:
            table = _hosted(stored, host)
            for number, seat in table.seats.items():
                if handle_of(number, seat) == handle and number != _seat(stored, host):
                    return table.leave(number, Forced.REMOVED)
            raise IllegalMove(_("That player has already left the table."))

        return self._change(code, host, remove)

    def shuffle(self, code: str, player: Player) -> Scene:
        """Retire the shoe and reveal its seed."""

        def shuffle(stored: StoredTable) -> list[Event]:
            table = _hosted(stored, player)
            if stored.shared:
                raise IllegalMove(_("A shared shoe is dealt to its end, unless the rules change."))
            return table.shuffle()

        return self._change(code, player, shuffle)

    def change_rules(self, code: str, host: Player, rules: Rules) -> Scene:
        return self._change(code, host, lambda stored: _hosted(stored, host).change_rules(rules))

    def _change(self, code: str, player: Player, change: Change) -> Scene:
        return self._scene(self._store.change(code, player, change), player)

    def _scene(self, stored: StoredTable, viewer: Player) -> Scene:
        return scene_of(stored, viewer, self._store.clocks.now())


def _seat(stored: StoredTable, player: Player) -> int:
    seat = stored.table.seating.seat_of(player.id)
    if seat is None:
        raise NotSeated(_("You are watching. Take a seat to play."))
    return seat


def _hosted(stored: StoredTable, player: Player) -> Table:
    if player.id != stored.host or stored.table.seating.seat_of(player.id) is None:
        raise NotHost(_("Only the host can do that."))
    return stored.table
