"""A stored table as one player may see it: all that an interface is given."""

from dataclasses import dataclass

from blackjack.casino.game import Game
from blackjack.casino.player import Player
from blackjack.casino.round import MAX_SEATS, Step
from blackjack.casino.table import Table
from blackjack.casino.view import View
from blackjack.storage.tables import Sitting


@dataclass(frozen=True)
class Place:
    """What everybody may know about a seat."""

    seat: int
    name: str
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
    leaving: bool


@dataclass(frozen=True)
class Scene:
    code: str
    game: Game
    version: int
    shared: bool
    closed: bool
    view: View
    places: dict[int, Place]
    awaited: list[Place]  # Whose bets the deal waits for.
    legal: tuple[str, ...]
    turn: str  # Names what the viewer's next move answers.
    rounds: int
    voided: bool
    rules_changed: bool  # Since the round that is showing.
    last_step: Step | None  # The viewer's latest decision in the round that is showing.
    seconds_left: float | None
    commitment: str
    phrases: tuple[str, ...]
    shuffled: bool  # Nothing has been drawn from the seed, so it still takes phrases.

    @property
    def mine(self) -> Place | None:
        return None if self.view.seat is None else self.places[self.view.seat]

    @property
    def acting(self) -> Place | None:
        return None if self.view.active is None else self.places[self.view.hand.seat]

    @property
    def finished(self) -> bool:
        """A round is showing, and it is over."""
        return bool(self.view.hands) and self.view.active is None

    @property
    def free_seat(self) -> int | None:
        return next((seat for seat in range(MAX_SEATS) if seat not in self.places), None)


def turn_token(table: Table, seat: int) -> str:
    """Others' moves leave it as it is, so bets made at the same time all count."""
    phase = "play" if table.round else "bet"
    return f"{table.rounds}.{phase}.{table.seats[seat].moves}.{table.seed.commitment[:8]}"


def scene_of(sitting: Sitting, viewer: Player, now: float) -> Scene:
    table = sitting.table
    seat = table.seat_of(viewer.id)
    view = table.view(seat)
    places = {number: _place(sitting, number, view) for number in table.seats}
    return Scene(
        code=sitting.code,
        game=table.game,
        version=sitting.version,
        shared=sitting.shared,
        closed=sitting.closed,
        view=view,
        places=places,
        awaited=[] if table.round else [places[number] for number in table.awaited()],
        legal=() if seat is None or sitting.closed else table.legal(seat),
        turn="" if seat is None else turn_token(table, seat),
        rounds=table.rounds,
        voided=table.voided,
        rules_changed=bool(table.final and table.final.rules != table.rules),
        last_step=next((step for step in reversed(table.steps) if step.view.seat == seat), None),
        seconds_left=sitting.deadline and max(sitting.deadline - now, 0),
        commitment=table.seed.commitment,
        phrases=tuple(table.seed.phrases),
        shuffled=not table.chance.drawn,
    )


def _place(sitting: Sitting, number: int, view: View) -> Place:
    seat = sitting.table.seats[number]
    player = seat.player
    in_play = view.hands + view.side_bets if sitting.table.round else ()
    stakes = seat.bet + sum(bet.stake for bet in in_play if bet.seat == number)
    return Place(
        seat=number,
        name=seat.holder.name,
        kind="bot" if not player else "machine" if player.machine else "person",
        host=bool(player and player.id == sitting.host),
        chips=seat.chips - stakes if sitting.table.game.staked else 0,
        bet=seat.bet,
        last_bet=seat.last_bet,
        rebuys=seat.rebuys,
        wins=seat.wins,
        losses=seat.losses,
        draws=seat.draws,
        sitting_out=seat.sitting_out,
        leaving=seat.leaving,
    )
