"""How a player means to bet."""

from typing import NamedTuple

from blackjack.casino.player import Player
from blackjack.games.blackjack.counting.ramp import (
    USUAL_RAMP,
    Ramp,
    Spread,
)
from blackjack.storage import counting, players
from blackjack.storage.database import Database


class Plan(NamedTuple):
    """The bets and the sums are in the player's own money."""

    ramp: Ramp = USUAL_RAMP.rescaled(1, 10)
    bankroll: int | None = 10_000
    minimum: int = 10  # One base bet.
    largest: int = 80
    pace: int = 100  # Rounds an hour.

    def spread(self, *, sitting_out: bool) -> Spread:
        return Spread(0 if sitting_out else 1, self.largest // self.minimum)


class Plans:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player: Player) -> Plan:
        """The usual one, until they save another."""
        with self._database.read() as connection:
            saved = counting.find_plan(connection, player.id)
        if not saved:
            return Plan()
        steps = (step.split(":") for step in saved.pop("ramp").split())
        return Plan(Ramp(tuple((int(count), int(bet)) for count, bet in steps)), **saved)

    def save(self, player: Player, plan: Plan) -> None:
        with self._database.write() as connection:
            players.ensure(connection, player)
            counting.put_plan(connection, player.id, plan._asdict() | {"ramp": str(plan.ramp)})
