"""Who sits where, and what a table remembers of those who have gone."""

from dataclasses import dataclass, field
from typing import NamedTuple

from blackjack.casino.errors import TableFull
from blackjack.casino.player import Bot, Player
from blackjack.casino.round import MAX_SEATS
from blackjack.casino.seat import Seat
from blackjack.casino.steps import Forced
from blackjack.casino.view import View
from blackjack.language import _

MAX_GUESTS = 100  # How many players' stacks a table keeps over its life.


class Departure(NamedTuple):
    why: Forced
    final: View | None  # How the hand that they left behind ended.


@dataclass
class Seating:
    seats: dict[int, Seat] = field(default_factory=dict)  # By number, in the order of play.
    vacated: dict[str, Seat] = field(default_factory=dict)  # By player, should they come back.
    departures: dict[str, Departure] = field(default_factory=dict)  # By player, the latest few.

    def players(self) -> dict[int, Player]:
        """The seats that are not held by bots."""
        return {n: seat.player for n, seat in self.seats.items() if seat.player}

    def seat_of(self, player_id: str) -> int | None:
        return next((n for n, player in self.players().items() if player.id == player_id), None)

    def awaited(self) -> list[int]:
        """The players whose bets the deal waits for."""
        return [n for n in self.players() if not (self.seats[n].bet or self.seats[n].sitting_out)]

    @property
    def has_bets(self) -> bool:
        return any(seat.bet for seat in self.seats.values())

    def free_number(self, holder: Player | Bot) -> int:
        """The seat that a newcomer would get."""
        number = next((n for n in range(MAX_SEATS) if n not in self.seats), None)
        if number is None:
            raise TableFull(_("All %(seats)s seats are taken.", seats=MAX_SEATS))
        has_a_stack = isinstance(holder, Player) and holder.id in self.vacated
        if not has_a_stack and len(self.vacated) >= MAX_GUESTS:
            raise TableFull(
                _("This table has had its %(guests)s guests. Open a new one.", guests=MAX_GUESTS)
            )
        return number

    def take(self, number: int, holder: Player | Bot) -> None:
        seat = Seat(holder)
        if isinstance(holder, Player):
            seat = self.vacated.pop(holder.id, seat)
            seat.holder = holder
            self.departures.pop(holder.id, None)
        self.seats = dict(sorted({**self.seats, number: seat}.items()))

    def vacate(self, number: int, why: Forced, final: View | None = None) -> None:
        seat = self.seats.pop(number)
        seat.leaving, seat.bet, seat.missed = None, 0, 0
        if player := seat.player:
            latest = list(self.departures.items())[1 - MAX_SEATS :]
            self.departures = dict([*latest, (player.id, Departure(why, final))])
            if seat.moves:
                self.vacated[player.id] = seat
