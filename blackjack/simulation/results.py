"""What a strategy achieved. Sums are integers, so the order of adding them cannot matter."""

from math import sqrt
from operator import add
from typing import NamedTuple


class Result(NamedTuple):
    strategy: str
    rounds: int
    ev: float  # The mean return per round, in base bets.
    stderr: float | None  # The standard error of `ev`. A single round has none.
    wins: int
    losses: int
    draws: int


class Subtotal(NamedTuple):
    wins: int = 0
    losses: int = 0
    draws: int = 0
    net: int = 0
    squares: int = 0  # Of each round's net.

    def plus(self, other: "Subtotal") -> "Subtotal":
        return Subtotal(*map(add, self, other))

    def result(self, strategy: str, base_bet: int) -> Result:
        rounds = self.wins + self.losses + self.draws
        ev, stderr = self.net / (rounds * base_bet), None
        if rounds > 1:
            variance = (rounds * self.squares - self.net**2) / (rounds * (rounds - 1))
            stderr = sqrt(variance / rounds) / base_bet
        return Result(strategy, rounds, ev, stderr, self.wins, self.losses, self.draws)
