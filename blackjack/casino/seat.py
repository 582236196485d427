"""A place at a table. Chips belong to the seat, so two tables never race for one wallet."""

from dataclasses import dataclass

from blackjack.casino.chips import STARTING_STACK
from blackjack.casino.player import Bot, Player
from blackjack.casino.steps import Forced

MISSES_TO_SIT_OUT = 2


@dataclass(slots=True)
class Seat:
    holder: Player | Bot
    chips: int = STARTING_STACK  # Stakes leave it only when their round is settled.
    bet: int = 0  # Placed for the coming round.
    last_bet: int = 0
    rebuys: int = 0
    wins: int = 0
    losses: int = 0
    draws: int = 0
    moves: int = 0  # Made by or for this seat, so that no turn can be answered twice.
    missed: int = 0  # Rounds in a row in which the clock ran out.
    last_missed: int = 0  # The number of the latest such round.
    leaving: Forced | None = None  # Why it is vacated as soon as the round in play ends.

    @property
    def player(self) -> Player | None:
        return self.holder if isinstance(self.holder, Player) else None

    @property
    def sitting_out(self) -> bool:
        return self.missed >= MISSES_TO_SIT_OUT

    def miss(self, round_number: int) -> None:
        if self.last_missed != round_number:
            self.last_missed = round_number
            self.missed += 1

    def rebuy(self) -> None:
        self.chips = STARTING_STACK
        self.rebuys += 1
        self.last_bet = 0  # Or the bet offered next would be all in again.

    def score(self, net: int) -> None:
        if net > 0:
            self.wins += 1
        elif net < 0:
            self.losses += 1
        else:
            self.draws += 1
