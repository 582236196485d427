"""What a bet ramp is worth at a table that has been surveyed."""

from itertools import takewhile
from math import exp, log, sqrt
from typing import NamedTuple

from blackjack.games.blackjack.counting.indices import Index
from blackjack.games.blackjack.counting.ramp import Ramp

LARGEST_BANKROLL = 10**9
_RARE = 0.003  # As a share of all rounds.


class AtCount(NamedTuple):
    """The rounds that are dealt at one true count, played with the taught indices."""

    true: int
    share: float
    ev: float
    sd: float

    @property
    def mean_square(self) -> float:
        return self.sd**2 + self.ev**2


class Edge(NamedTuple):
    start: int  # The true count from which the player has it.
    share: float  # Of all rounds.


class Survey(NamedTuple):
    taught: tuple[Index, ...]  # The one worth most comes first.
    untaught: tuple[Index, ...]
    counts: tuple[AtCount, ...]

    @property
    def common_counts(self) -> list[AtCount]:
        """Those worth showing: all but the rarest, and as far up as the edge."""
        common = [each.true for each in self.counts if each.share >= _RARE]
        highest = max(common[-1], self.edge.start + 1) if self.edge else common[-1]
        return [each for each in self.counts if common[0] <= each.true <= highest]

    @property
    def edge(self) -> Edge | None:
        ahead = list(takewhile(lambda each: each.ev > 0, reversed(self.counts)))
        return Edge(ahead[-1].true, sum(each.share for each in ahead)) if ahead else None


class Forecast(NamedTuple):
    """In base bets, for each round that is dealt, also one that is sat out."""

    ev: float
    sd: float

    @property
    def n0(self) -> float | None:
        """After so many rounds, the expected win equals one standard deviation."""
        return (self.sd / self.ev) ** 2 if self.ev > 0 else None

    @property
    def score(self) -> float | None:
        """Don Schlesinger's: the win in 100 rounds on a bankroll of 10,000, at 13.5% risk."""
        return 1_000_000 / self.n0 if self.n0 else None

    def bankroll(self, risk: float) -> float | None:
        """The one whose chance of ruin is `risk`. Without an edge, none is enough."""
        return -log(risk) * self.sd**2 / (2 * self.ev) if self.ev > 0 else None

    def ruin(self, bankroll: float) -> float:
        """The chance of ever losing all of it, if winnings stay in it and the bets never change."""
        if not self.sd:
            return 0.0
        return exp(-2 * max(self.ev, 0) * bankroll / self.sd**2)


def forecast(survey: Survey, ramp: Ramp) -> Forecast:
    bets = [(each, ramp.bet(each.true)) for each in survey.counts]
    ev = sum(each.share * bet * each.ev for each, bet in bets)
    square = sum(each.share * bet**2 * each.mean_square for each, bet in bets)
    return Forecast(ev, sqrt(square - ev**2))
