"""What every game's round can do, and what is kept of one when it ends."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from blackjack.casino.errors import IllegalMove, quoted
from blackjack.casino.seed import Seed
from blackjack.casino.view import View

MAX_SEATS = 7


class Entry(NamedTuple):
    """A seat that is dealt in. A game without stakes plays for a bet of one point."""

    seat: int
    bet: int
    chips: int  # All that the seat has, the bet included.


class Round(Protocol):
    """Pure rules: no I/O, no clock, and no chance but what it was handed."""

    @property
    def turn(self) -> int | None:
        """The seat that must decide; None when the round is over."""

    def act(self, seat: int, action: str) -> None:
        """Refuse an illegal move unchanged, or make it and play on to the next decision."""

    def view(self, seat: int | None) -> View: ...


class Step(NamedTuple):
    """A decision: what the seat saw, and what it did."""

    view: View
    action: str
    forced: bool = False  # Made for a player who had left, or whose time ran out.


class Record(NamedTuple):
    """The facts of a finished round."""

    number: int  # 1 for a table's first round.
    entries: Sequence[Entry]
    draws: Sequence[str]
    steps: Sequence[Step]
    final: View
    seed: Seed
    start: int  # How many draws earlier rounds took from the seed.


def check_move(turn: int | None, legal: Sequence[str], seat: int, action: str) -> None:
    if turn is None:
        raise IllegalMove(f"The round is over, so {quoted(action)} is not possible.")
    if seat != turn:
        raise IllegalMove("It is not your turn.")
    check_action(legal, action)


def check_action(legal: Sequence[str], action: str) -> None:
    if action not in legal:
        choices = f"Choose {' or '.join(legal)}" if legal else "Wait for your turn"
        raise IllegalMove(f"{quoted(action)} is not possible now. {choices}.")
