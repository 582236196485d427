"""A stored table as one player may see it: all that an interface is given."""

from dataclasses import dataclass
from functools import cached_property

from blackjack.casino.errors import StaleTurn
from blackjack.casino.game import Game
from blackjack.casino.player import Player
from blackjack.casino.round import MAX_SEATS
from blackjack.casino.rules import Rules
from blackjack.casino.seating import Departure
from blackjack.casino.steps import Step
from blackjack.casino.table import Table
from blackjack.casino.view import View
from blackjack.coach.verdict import Verdict, verdict_on
from blackjack.house.codes import handle
from blackjack.house.kinds import Kind
from blackjack.house.seat_views import SeatView, seat_views
from blackjack.language import _


@dataclass(frozen=True)
class Scene:
    code: str
    game: Game
    version: int
    shared: bool
    coached: bool  # Hints and verdicts may be shown.
    closed: bool
    viewer: str  # The handle of whoever is looking.
    view: View
    places: dict[int, SeatView]
    awaited: list[SeatView]  # Whose bets the deal waits for.
    legal: tuple[str, ...]
    turn: str  # Names what the viewer's next move answers.
    rounds: int
    voided: bool
    rules_changed: bool  # Since the round that is showing.
    next_rules: Rules | None  # Chosen, and waiting for a round on which nobody has bet.
    last_step: Step | None  # The viewer's latest decision in the round that is showing.
    departure: Departure | None  # How the viewer came to have no seat here any more.
    seconds_left: float | None
    commitment: str
    phrases: tuple[str, ...]
    shuffled: bool  # Nothing has been drawn from the seed, so it still takes phrases.
    lasts: bool  # The seed serves a whole shoe, and not just one round.
    ran_dry: bool  # The discards were shuffled in during the round that is showing.

    @property
    def mine(self) -> SeatView | None:
        return None if self.view.seat is None else self.places[self.view.seat]

    @property
    def acting(self) -> SeatView | None:
        return None if self.view.active is None else self.places[self.view.hand.seat]

    @property
    def finished(self) -> bool:
        """A round is showing, and it is over."""
        return bool(self.view.hands) and self.view.active is None

    @property
    def free_seat(self) -> int | None:
        return next((seat for seat in range(MAX_SEATS) if seat not in self.places), None)

    @property
    def safe(self) -> tuple[str, ...]:
        """The viewer's legal moves that cannot lose anything."""
        return self.game.safe(self.view) if self.view.legal else ()

    @cached_property
    def verdict(self) -> Verdict | None:
        """On the viewer's latest decision, if they made it themselves."""
        odds, step = self.game.odds, self.last_step
        return (
            verdict_on(odds, step) if self.coached and odds and step and not step.forced else None
        )


def turn_token(table: Table, seat: int) -> str:
    """Others' moves leave it as it is, so bets made at the same time all count."""
    phase = "play" if table.round else "bet"
    return f"{table.rounds}.{phase}.{table.seats[seat].moves}.{table.seed.commitment[:8]}"


def check_turn(kind: Kind, player: Player, turn: str) -> None:
    if turn != turn_token(kind.table, kind.seat(player)):
        raise StaleTurn(_("The table had moved on. This is where it stands now."))


def scene_of(kind: Kind, viewer: Player) -> Scene:
    stored, table = kind.stored, kind.table
    seat = table.seating.seat_of(viewer.id)
    view = table.view(seat)
    places = seat_views(stored, view)
    step = None if seat is None else table.last_step(seat)
    return Scene(
        code=stored.code,
        game=table.game,
        version=stored.version,
        shared=kind.shared,
        coached=kind.coached,
        closed=stored.closed,
        viewer=handle(viewer.id),
        view=view,
        places=places,
        awaited=[] if table.round else [places[number] for number in table.seating.awaited()],
        legal=() if seat is None else kind.legal(seat),
        turn="" if seat is None else turn_token(table, seat),
        rounds=table.rounds,
        voided=table.voided,
        rules_changed=bool(table.final and table.final.rules != table.rules),
        next_rules=table.next_rules,
        last_step=step._replace(mark=None) if step and not kind.coached else step,
        departure=table.seating.departures.get(viewer.id),
        seconds_left=stored.deadline and max(stored.deadline - kind.clocks.now(), 0),
        commitment=table.seed.commitment,
        phrases=tuple(table.seed.phrases),
        shuffled=not table.chance.drawn,
        lasts=table.chance.lasts,
        ran_dry=table.last.ran_dry if table.last else table.chance.ran_dry,
    )
