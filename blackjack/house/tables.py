"""What a player can do at a table, and who may do it."""

import secrets

from blackjack.casino.errors import BadInput, IllegalMove, quoted
from blackjack.casino.game import Game
from blackjack.casino.player import Bot, Player
from blackjack.casino.rules import Rules
from blackjack.casino.seed import Seed, clean_phrase, random_secret
from blackjack.casino.table import Table
from blackjack.house.errors import NotHost, NotSeated, StaleTurn
from blackjack.house.keeper import Change, Keeper
from blackjack.house.scene import Scene, scene_of, turn_token
from blackjack.storage.tables import Sitting


class Tables:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    def look(self, code: str, viewer: Player) -> Scene:
        return scene_of(self._keeper.read(code, viewer), viewer, self._keeper.clock())

    def is_unchanged(self, code: str, version: int) -> bool:
        return self._keeper.is_unchanged(code, version)

    def move(
        self, code: str, player: Player, action: str, turn: str, bet: int = 0, phrase: str = ""
    ) -> Scene:
        """Every move from every interface comes through here."""

        def move(sitting: Sitting) -> None:
            seat = _seat(sitting, player)
            if turn != turn_token(sitting.table, seat):
                raise StaleTurn("The table had moved on. This is where it stands now.")
            sitting.table.move(seat, action, bet, clean_phrase(phrase))

        return self._change(code, player, move)

    def open(self, game: Game, rules: Rules, host: Player) -> Scene:
        """Open a shared table. Its code is all that keeps strangers out."""
        self._keeper.sweep()
        table = Table(game, rules, Seed(random_secret()))
        sitting = self._keeper.open(secrets.token_hex(12), table, host)
        return scene_of(sitting, host, self._keeper.clock())

    def sit(self, code: str, player: Player) -> Scene:
        return self._change(code, player, lambda sitting: sitting.table.sit(player))

    def leave(self, code: str, player: Player) -> Scene:
        def leave(sitting: Sitting) -> None:
            if not sitting.shared:
                raise IllegalMove("Your own table keeps your seat.")
            sitting.table.leave(_seat(sitting, player))

        return self._change(code, player, leave)

    def add_bot(self, code: str, host: Player, name: str, seat: int) -> Scene:
        """`seat` is the one that the host saw free, so a double click adds one bot."""

        def add_bot(sitting: Sitting) -> None:
            table = _hosted(sitting, host)
            if name not in table.game.bots:
                raise BadInput(f"There is no house bot called {quoted(name)}.")
            if table.sit(Bot(name, table.game.bots[name])) != seat:
                raise StaleTurn("The seats had changed. This is how they stand now.")

        return self._change(code, host, add_bot)

    def free_seat(self, code: str, host: Player, seat: int) -> Scene:
        def free_seat(sitting: Sitting) -> None:
            table = _hosted(sitting, host)
            if seat not in table.seats or seat == table.seat_of(host.id):
                raise IllegalMove("Nobody else is in that seat.")
            table.leave(seat)

        return self._change(code, host, free_seat)

    def shuffle(self, code: str, player: Player, rules: Rules | None = None) -> Scene:
        """Retire the shoe and reveal its seed, with or without a change of rules."""

        def shuffle(sitting: Sitting) -> None:
            table = _hosted(sitting, player)
            if sitting.shared and rules in (None, table.rules):
                raise IllegalMove("A shared shoe is dealt to its end, unless the rules change.")
            table.shuffle(rules)

        return self._change(code, player, shuffle)

    def _change(self, code: str, player: Player, change: Change) -> Scene:
        return scene_of(self._keeper.change(code, player, change), player, self._keeper.clock())


def _seat(sitting: Sitting, player: Player) -> int:
    seat = sitting.table.seat_of(player.id)
    if seat is None:
        raise NotSeated("You are watching. Take a seat to play.")
    return seat


def _hosted(sitting: Sitting, player: Player) -> Table:
    if player.id != sitting.host or sitting.table.seat_of(player.id) is None:
        raise NotHost("Only the host can do that.")
    return sitting.table
