"""Playing through the house, as every interface does."""

import threading
from concurrent.futures import ThreadPoolExecutor

import sqlalchemy as sa

from blackjack.casino.chips import CHIP
from blackjack.casino.errors import Refusal
from blackjack.house.codes import solo_code
from blackjack.house.players import visitor
from blackjack.storage.schema import metadata

# One seat's cards, dealt player, dealer, player, dealer. Standing then ends the round.
WIN, LOSE, PUSH = "T T T 9", "T T 9 T", "T T 9 9"


class Guest:
    """A player at one table: their own, unless a shared one's code is given."""

    def __init__(self, house, game="blackjack", *, code=None, player=None):
        self.house = house
        self.player = player or visitor()
        self.code = code or solo_code(self.player, game)

    def at(self, house):
        """The same player and table, after a restart or through another process."""
        return Guest(house, code=self.code, player=self.player)

    @property
    def scene(self):
        return self.house.tables.look(self.code, self.player)

    def do(self, command, *arguments):
        return getattr(self.house.tables, command)(self.code, self.player, *arguments)

    def play(self, *actions, bet=10):
        scene = self.scene
        for action in actions:
            scene = self.do("move", action, scene.turn, bet * CHIP)
        return scene

    def play_rounds(self, count, strategy="dealer", bet=10):
        scene = self.scene
        choose, last = scene.game.bots[strategy], scene.rounds + count
        while scene.rounds < last:
            action = choose(scene.view) if scene.view.legal else scene.legal[0]
            scene = self.do("move", action, scene.turn, bet * CHIP)
        return scene

    @property
    def history(self):
        return list(self.house.history.export(self.player))


def shared(house, count, game="blackjack", **rules):
    """Guests seated in order at a new table. The first is its host."""
    game, host = house.games[game], visitor()
    code = house.tables.open(game, game.rules.changed(rules), host).code
    guests = [Guest(house, code=code, player=host)]
    for _ in range(count - 1):
        guests.append(Guest(house, code=code))
        guests[-1].do("sit")
    return guests


def at_once(*calls):
    """Each call's result or refusal, from threads that start together."""
    start = threading.Barrier(len(calls))

    def attempt(call):
        start.wait()
        try:
            return call()
        except Refusal as refusal:
            return refusal

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(attempt, calls))


def stored(house):
    """Every row in the database, by table."""
    with house.database.read() as connection:
        return {
            name: sorted(connection.execute(sa.select(table)), key=str)
            for name, table in metadata.tables.items()
        }
