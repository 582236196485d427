"""How a player means to bet."""

from decimal import Decimal
from typing import NamedTuple, Self

from blackjack.casino.errors import BadInput
from blackjack.casino.numbers import digits_of
from blackjack.casino.player import Player
from blackjack.games.blackjack.counting.forecast import LARGEST_BANKROLL
from blackjack.games.blackjack.counting.ramp import USUAL_RAMP, Ramp
from blackjack.language import _, figure, has_decimal_comma
from blackjack.storage import counting, players
from blackjack.storage.database import Database


class Plan(NamedTuple):
    ramp: Ramp = USUAL_RAMP
    bankroll: int | None = 1000  # In base bets.

    @classmethod
    def parse(cls, ramp: str, bankroll: str) -> Self:
        return cls(Ramp.parse(ramp), _bankroll(bankroll.strip()) if bankroll.strip() else None)


class Plans:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player: Player) -> Plan:
        """The usual one, until they save another."""
        with self._database.read() as connection:
            saved = counting.find_ramp(connection, player.id)
        return Plan(Ramp.parse(saved[0]), saved[1]) if saved else Plan()

    def save(self, player: Player, plan: Plan) -> None:
        with self._database.write() as connection:
            players.ensure(connection, player)
            counting.put_ramp(connection, player.id, str(plan.ramp), plan.bankroll)


def _bankroll(typed: str) -> int:
    bets = Decimal(digits_of(typed) or 0)  # `int` refuses thousands of digits.
    if not 1 <= bets <= LARGEST_BANKROLL:
        most = figure(LARGEST_BANKROLL)
        raise BadInput(
            _("A bankroll is a whole number of base bets, from 1 to %(most)s.", most=most)
        )
    if "," in typed and has_decimal_comma():
        raise BadInput(_("That bankroll could mean two things. Write it without the comma."))
    return int(bets)
