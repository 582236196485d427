"""What everybody may know about each seat."""

from collections import Counter
from dataclasses import dataclass

from blackjack.casino.seat import Seat
from blackjack.casino.steps import Forced
from blackjack.casino.view import View
from blackjack.casino.words import bot_name
from blackjack.house.codes import handle
from blackjack.language import _
from blackjack.storage.tables import StoredTable


@dataclass(frozen=True)
class SeatView:
    seat: int
    handle: str
    given_name: str  # The player's own, or the id of a house bot.
    name: str  # The same, made to differ from every other at the table.
    kind: str  # person, machine or bot
    host: bool
    chips: int  # Beside its stakes.
    bet: int  # Placed for the coming round.
    last_bet: int
    rebuys: int
    wins: int
    losses: int
    draws: int
    sitting_out: bool
    missed_bet: bool  # The round that is showing was dealt without it, as the clock ran out.
    leaving: Forced | None


def handle_of(number: int, seat: Seat) -> str:
    return handle(seat.player.id) if seat.player else f"{seat.holder.name}-{number}"


def seat_views(stored: StoredTable, view: View) -> dict[int, SeatView]:
    table, views = stored.table, {}
    in_play = view.hands + view.side_bets if table.round else ()
    names, showing = _distinct_names(table.seats), table.rounds + bool(table.round)
    for number, seat in table.seats.items():
        player = seat.player
        stakes = seat.bet + sum(bet.stake for bet in in_play if bet.seat == number)
        views[number] = SeatView(
            seat=number,
            handle=handle_of(number, seat),
            given_name=seat.holder.name or names[number],
            name=names[number],
            kind="bot" if not player else "machine" if player.machine else "person",
            host=bool(player and player.id == stored.host),
            chips=seat.chips - stakes if table.game.staked else 0,
            bet=seat.bet,
            last_bet=seat.last_bet,
            rebuys=seat.rebuys,
            wins=seat.wins,
            losses=seat.losses,
            draws=seat.draws,
            sitting_out=seat.sitting_out,
            missed_bet=bool(
                seat.missed and seat.last_missed == showing and not view.hands_of(number)
            ),
            leaving=seat.leaving,
        )
    return views


def _distinct_names(seats: dict[int, Seat]) -> dict[int, str]:
    """Namesakes get their seat's number. It comes first, where a cut-off name keeps it."""
    names = {number: _name(seat) for number, seat in seats.items()}
    while True:  # Somebody may be called "2. Åsa" already.
        uses = Counter(name.casefold() for name in names.values())
        if len(uses) == len(names):
            return names
        names = {
            number: f"{number + 1}. {name}" if uses[name.casefold()] > 1 else name
            for number, name in names.items()
        }


def _name(seat: Seat) -> str:
    if not seat.player:
        return bot_name(seat.holder.name)
    return seat.player.name or _("Former player")  # Deleted, with a hand still to be settled.
