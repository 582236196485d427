"""A run of rounds split into skill and luck."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import NormalDist
from typing import NamedTuple

from blackjack.casino.odds import Odds
from blackjack.coach.verdict import Verdict

ROUNDS_TO_JUDGE_LUCK = 20


class Sums(NamedTuple):
    """Running sums over a player's rounds. Any stretch is the difference of two of these."""

    rounds: int = 0
    result: int = 0
    squares: int = 0  # Of each round's result, which tell how far luck can swing.
    expected: float = 0.0  # What best play returns on the same bets, before any card is seen.
    cost: float = 0.0  # Of the decisions that were not sound.
    decisions: Mapping[str, int] = {}  # By kind of hand.
    sound: Mapping[str, int] = {}
    losing_run: int = 0  # The one that is going on.
    longest_run: int = 0

    def after(self, odds: Odds, net: int, expected: float, verdicts: Sequence[Verdict]) -> "Sums":
        decisions, sound = Counter(self.decisions), Counter(self.sound)
        for verdict in verdicts:
            kind = odds.kind(verdict.step.view)
            decisions[kind] += 1
            sound[kind] += verdict.sound
        run = self.losing_run + 1 if net < 0 else 0
        return Sums(
            self.rounds + 1,
            self.result + net,
            self.squares + net * net,
            self.expected + expected,
            self.cost + sum(verdict.cost for verdict in verdicts if not verdict.sound),
            decisions,
            sound,
            run,
            max(run, self.longest_run),
        )


class Split(NamedTuple):
    """A result in hundredths, where `expected + mistakes + luck == result` exactly."""

    rounds: int
    result: int
    expected: int
    mistakes: int
    luck: int


def split(start: Sums, end: Sums) -> Split:
    result = end.result - start.result
    expected = round(end.expected - start.expected)
    mistakes = -round(end.cost - start.cost)
    return Split(
        end.rounds - start.rounds, result, expected, mistakes, result - expected - mistakes
    )


def chance_of_luck(start: Sums, end: Sums) -> float | None:
    """How likely luck at least this far to its side is, once there are rounds enough to say."""
    stretch, spread = split(start, end), math.sqrt(end.squares - start.squares)
    if stretch.rounds < ROUNDS_TO_JUDGE_LUCK or not spread:
        return None
    return NormalDist(0, spread).cdf(-abs(stretch.luck))


def accuracy(start: Sums, end: Sums) -> dict[str, tuple[int, int]]:
    """For each kind of hand, how many decisions were sound, and out of how many."""
    sound = Counter(end.sound) - Counter(start.sound)
    decisions = Counter(end.decisions) - Counter(start.decisions)
    return {kind: (sound[kind], count) for kind, count in sorted(decisions.items())}


def longest_losing_run(nets: Iterable[int]) -> int:
    longest = run = 0
    for net in nets:
        run = run + 1 if net < 0 else 0
        longest = max(longest, run)
    return longest


def chance_of_run(length: int, rounds: int, loss_rate: float) -> float:
    """How likely it is that `rounds` rounds hold at least `length` losses in a row.

    De Moivre's sum, whose work does not grow with `rounds`. Its terms alternate, so it is
    given up where more than 12 such runs are expected and the chance is above 0.99999.
    """
    p, q = loss_rate, 1 - loss_rate
    if length > rounds or (length and p == 0):
        return 0.0
    if length == 0 or p == 1 or (rounds - length) * q * p**length > 12:
        return 1.0
    chance = 0.0
    for runs in range(1, min(rounds // length, 60) + 1):
        spare = rounds - runs * length
        if ways := math.comb(spare, runs - 1):
            term = math.exp(math.log(ways) + runs * length * math.log(p) + (runs - 1) * math.log(q))
            chance += (-1) ** (runs + 1) * (p + (spare + 1) / runs * q) * term
    return min(chance, 1.0)
