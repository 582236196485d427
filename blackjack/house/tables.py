"""What a player can do at a table, and who may do it."""

from contextlib import suppress

from blackjack.casino.errors import BadInput, IllegalMove, NotFound, StaleTurn, quoted
from blackjack.casino.events import Event
from blackjack.casino.game import Game
from blackjack.casino.player import Bot, Player
from blackjack.casino.rules import Rules
from blackjack.casino.seed import Seed, random_secret
from blackjack.casino.steps import Forced
from blackjack.casino.table import Table
from blackjack.house.codes import new_code
from blackjack.house.kinds import Kind, MoveRequest, Shared
from blackjack.house.names import clean_phrase
from blackjack.house.scene import Scene, check_turn, scene_of
from blackjack.house.seat_views import handle_of
from blackjack.house.store import Change, TableStore
from blackjack.language import _
from blackjack.storage.tables import StoredTable


class Tables:
    def __init__(self, store: TableStore) -> None:
        self._store = store

    def look(self, code: str, viewer: Player) -> Scene:
        return scene_of(self._store.read(code, viewer), viewer)

    def is_unchanged(self, code: str, version: int) -> bool:
        return self._store.is_unchanged(code, version)

    def seated_at(self, player: Player) -> list[Scene]:
        """At the open shared tables. A look may be what closes one, or finds it unreadable."""
        scenes = []
        for code in self._store.seated_at(player):
            with suppress(NotFound):
                scenes.append(self.look(code, player))
        return [scene for scene in scenes if not scene.closed]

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
        """Every move from every interface comes through here."""

        def move(kind: Kind) -> list[Event]:
            check_turn(kind, player, turn)
            return kind.move(
                player, MoveRequest(action, bet, clean_phrase(phrase), counting, hinted)
            )

        return self._change(code, player, move)

    def open(self, game: Game, rules: Rules, host: Player) -> Scene:
        """Open a shared table. Its code is all that keeps strangers out."""
        self._store.sweep()
        table = Table(game, rules, Seed(random_secret()))
        stored = StoredTable(new_code(), Shared.name, table, host.id)
        shared = Shared(stored, self._store.clocks)
        self._store.open(shared, host)
        return scene_of(shared, host)

    def sit(self, code: str, player: Player) -> Scene:
        return self._change(code, player, lambda kind: kind.sit(player))

    def leave(self, code: str, player: Player) -> Scene:
        return self._change(code, player, lambda kind: kind.leave(player))

    def add_bot(self, code: str, host: Player, name: str, seat: int) -> Scene:
        """`seat` is the one that the host saw free, so a double click adds one bot."""

        def add_bot(kind: Kind) -> list[Event]:
            table = kind.hosted(host)
            if name not in table.game.bots:
                raise BadInput(_("There is no house bot called %(name)s.", name=quoted(name)))
            if table.sit(Bot(name, table.game.bots[name])) != seat:
                raise StaleTurn(_("The seats had changed. This is how they stand now."))
            return []

        return self._change(code, host, add_bot)

    def remove(self, code: str, host: Player, handle: str) -> Scene:
        """`handle` names the holder, so a stale page cannot remove whoever has the seat now."""

        def remove(kind: Kind) -> list[Event]:
            table = kind.hosted(host)
            for number, seat in table.seats.items():
                if handle_of(number, seat) == handle and number != kind.seat(host):
                    return table.leave(number, Forced.REMOVED)
            raise IllegalMove(_("That player has already left the table."))

        return self._change(code, host, remove)

    def shuffle(self, code: str, player: Player) -> Scene:
        """Retire the shoe and reveal its seed."""
        return self._change(code, player, lambda kind: kind.shuffle(player))

    def change_rules(self, code: str, host: Player, rules: Rules) -> Scene:
        return self._change(code, host, lambda kind: kind.hosted(host).change_rules(rules))

    def _change(self, code: str, player: Player, change: Change) -> Scene:
        return scene_of(self._store.change(code, player, change), player)
