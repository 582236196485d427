"""Which controls the present phase has."""

from enum import StrEnum, auto
from typing import NamedTuple

from blackjack.casino.chips import CHIP, to_number
from blackjack.house.scene import Scene
from blackjack.house.seat_views import SeatView
from blackjack.language import _

FIRST_BET = 10 * CHIP


class Phase(StrEnum):
    CLOSED = auto()
    SIT = auto()
    PLAY = auto()
    BET = auto()
    REBUY = auto()
    AGAIN = auto()


class Betting(NamedTuple):
    """In whole chips. What cannot be bet is 0."""

    offered: int
    repeat: int
    all_in: int


class Controls(NamedTuple):
    phase: Phase
    usable: bool = True
    label: str = ""  # Of a phase's one button.
    betting: Betting | None = None

    @property
    def route(self) -> str:
        return "sit" if self.phase == Phase.SIT else "move"


def controls(scene: Scene, late_bet: int) -> Controls:
    mine, usable = scene.mine, bool(scene.legal)
    if scene.closed:
        return Controls(Phase.CLOSED)
    if not mine:
        return Controls(Phase.SIT, scene.free_seat is not None, _("Take a seat"))
    if mine.sitting_out and not scene.view.legal:
        return Controls(Phase.SIT, label=_("Deal me in"))
    if scene.acting:
        return Controls(Phase.PLAY, usable)
    if "rebuy" in scene.legal:
        return Controls(Phase.REBUY)
    if scene.game.staked:
        return Controls(Phase.BET, usable, betting=_betting(mine, late_bet))
    first_round = scene.shared and not scene.rounds
    return Controls(Phase.AGAIN, usable, _("Ready") if first_round else _("Play again"))


def _betting(mine: SeatView, late_bet: int) -> Betting:
    offered = mine.bet or min(late_bet or mine.last_bet or FIRST_BET, mine.chips)
    repeat = mine.last_bet if mine.last_bet <= mine.chips else 0
    return Betting(*(int(to_number(amount)) for amount in (offered, repeat, mine.chips)))
