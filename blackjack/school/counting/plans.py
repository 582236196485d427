"""How a player means to bet."""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple, Self

from blackjack.casino.errors import BadInput
from blackjack.casino.numbers import digits_of
from blackjack.casino.player import Player
from blackjack.games.blackjack.counting.forecast import LARGEST_BANKROLL
from blackjack.games.blackjack.counting.ramp import (
    HIGHEST_BET,
    USUAL_RAMP,
    Ramp,
    Spread,
    without_currency,
)
from blackjack.language import _, figure, has_decimal_comma
from blackjack.storage import counting, players
from blackjack.storage.database import Database

_FASTEST = 1000  # Rounds an hour.


class Plan(NamedTuple):
    """The bets and the sums are in the player's own money."""

    ramp: Ramp = USUAL_RAMP.rescaled(1, 10)
    bankroll: int | None = 10_000
    minimum: int = 10  # One base bet.
    largest: int = 80
    pace: int = 100  # Rounds an hour.

    @classmethod
    def parse(cls, ramp: Ramp, typed: Mapping[str, str]) -> Self:
        minimum = whole(_("Table minimum"), typed["minimum"], 1, LARGEST_BANKROLL // HIGHEST_BET)
        largest = whole(_("Largest bet"), typed["largest"], minimum, minimum * HIGHEST_BET)
        pace = whole(_("Rounds an hour"), typed["pace"], 1, _FASTEST)
        given = typed["bankroll"].strip()
        bankroll = whole(_("Bankroll"), given, 1, LARGEST_BANKROLL) if given else None
        return cls(ramp, bankroll, minimum, largest, pace)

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


def whole(field: str, typed: str, least: int, most: int) -> int:
    """The number in one of a plan's fields."""
    digits = digits_of(without_currency(typed))
    if not digits or not least <= Decimal(digits) <= most:  # `int` refuses thousands of digits.
        raise BadInput(
            _(
                "%(field)s: give a whole number from %(least)s to %(most)s.",
                field=field,
                least=figure(least),
                most=figure(most),
            )
        )
    if "," in typed and has_decimal_comma():
        raise BadInput(
            _("%(field)s: that could mean two things. Write it without the comma.", field=field)
        )
    return int(Decimal(digits))
