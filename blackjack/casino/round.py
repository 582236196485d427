"""What every game's round can do."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from blackjack.casino.errors import IllegalMove, quoted
from blackjack.casino.view import View
from blackjack.language import _

MAX_SEATS = 7


class Stake(NamedTuple):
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


def check_move(turn: int | None, legal: Sequence[str], seat: int, action: str) -> None:
    if turn is None:
        raise IllegalMove(
            _("The round is over, so %(action)s is not possible.", action=quoted(action))
        )
    if seat != turn:
        raise IllegalMove(_("It is not your turn."))
    check_action(legal, action)


def check_action(legal: Sequence[str], action: str) -> None:
    if action in legal:
        return
    if not legal:
        raise IllegalMove(
            _("%(action)s is not possible now. Wait for your turn.", action=quoted(action))
        )
    raise IllegalMove(
        _(
            "%(action)s is not possible now. Choose %(choices)s.",
            action=quoted(action),
            choices=_(" or ").join(legal),
        )
    )
