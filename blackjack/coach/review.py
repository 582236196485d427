"""A run of rounds split into skill and luck. It adds up stored marks, and computes no odds."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import NamedTuple, Self

from blackjack.casino.odds import Odds
from blackjack.casino.steps import Mark
from blackjack.records.facts import PastRound

ROUNDS_TO_JUDGE_LUCK = 20
_MOST_POINTS = 60


class RunningTotal(NamedTuple):
    """Where things stood after some rounds."""

    rounds: int
    result: int
    stakes: Mapping[str, int]  # The bets so far, by the notation of their rules.

    def expected(self, edges: Mapping[str, float]) -> int:
        """What best play returns on the same bets, before any card is seen."""
        return round(sum(edges[rules] * staked for rules, staked in self.stakes.items()))


class Mistake(NamedTuple):
    """One wrong move in one situation, however often it was made."""

    situation: str
    action: str
    best: str
    times: int
    cost: float  # Of all those times.
    worst: float  # The cost of the dearest time, which was in this round and step:
    round: int
    step: int


class Account(NamedTuple):
    """A result in hundredths, of which the four parts add up exactly."""

    expected: int
    mistakes: int  # The cost of the player's own decisions, however small.
    clock: int  # The cost of the moves that were made for them.
    luck: int
    result: int


@dataclass
class Summary:
    """Sums over some rounds. Its size does not grow with their number."""

    rounds: int = 0
    result: int = 0
    stakes: dict[str, int] = field(default_factory=dict)
    own_cost: float = 0.0
    forced_cost: float = 0.0
    variance: float = 0.0  # Of the result, from the bets and the game's own deviation.
    variance_squares: float = 0.0  # Of each round's, which tell whether a few bets dominate.
    losing_run: int = 0  # The one that is going on.
    longest_run: int = 0
    accuracy: dict[str, list[int]] = field(default_factory=dict)  # By kind: sound, and out of.
    mistakes: dict[tuple[str, str], Mistake] = field(default_factory=dict)
    points: list[RunningTotal] = field(default_factory=list)  # One for every `stride` rounds.
    stride: int = 1

    def to_text(self) -> str:
        """The stored form. To change it, let a migration empty the summaries."""
        return json.dumps(vars(self) | {"mistakes": list(self.mistakes.values())})

    @classmethod
    def from_text(cls, text: str) -> Self:
        sums = json.loads(text or "{}")
        mistakes = [Mistake(*each) for each in sums.pop("mistakes", ())]
        points = [RunningTotal(*each) for each in sums.pop("points", ())]
        return cls(**sums, mistakes={(m.situation, m.action): m for m in mistakes}, points=points)

    def add(self, odds: Odds, played: PastRound) -> None:
        rules = played.final.rules.notation
        variance = (played.bet * odds.deviation(played.final.rules)) ** 2
        self.rounds += 1
        self.result += played.net
        self.stakes[rules] = self.stakes.get(rules, 0) + played.bet
        self.variance += variance
        self.variance_squares += variance**2
        self.losing_run = self.losing_run + 1 if played.net < 0 else 0
        self.longest_run = max(self.longest_run, self.losing_run)
        marked = [(move, move.mark) for move in played.moves if move.mark]
        for step, (move, mark) in enumerate(marked, 1):
            if move.forced:
                self.forced_cost += mark.cost * played.bet
            else:
                self._add_decision(odds.kind(mark.situation), played, step, move.action, mark)
        self._add_point()

    def _add_decision(
        self, kind: str, played: PastRound, step: int, action: str, mark: Mark
    ) -> None:
        cost = mark.cost * played.bet
        self.own_cost += cost
        sound, decisions = self.accuracy.get(kind, (0, 0))
        self.accuracy[kind] = [sound + mark.grade.sound, decisions + 1]
        if mark.grade.sound:
            return
        new = Mistake(mark.situation, action, mark.best, 1, cost, cost, played.number, step)
        if old := self.mistakes.get((mark.situation, action)):
            dearest = new if new.worst > old.worst else old
            new = dearest._replace(times=old.times + 1, cost=old.cost + cost)
        self.mistakes[mark.situation, action] = new

    def _add_point(self) -> None:
        if self.rounds % self.stride == 0:
            self.points.append(self._now())
        if len(self.points) == _MOST_POINTS:
            self.points, self.stride = self.points[1::2], 2 * self.stride

    def _now(self) -> RunningTotal:
        return RunningTotal(self.rounds, self.result, dict(self.stakes))

    def running_totals(self) -> list[RunningTotal]:
        """From before the first round to after the last, in even steps."""
        earlier = [point for point in self.points if point.rounds < self.rounds]
        return [RunningTotal(0, 0, {}), *earlier, self._now()]

    def account(self, edges: Mapping[str, float]) -> Account:
        """`edges` has the return of best play under each of the rules in `stakes`."""
        known = self._now().expected(edges), -round(self.own_cost), -round(self.forced_cost)
        return Account(*known, self.result - sum(known), self.result)

    def costliest(self, count: int) -> list[Mistake]:
        return sorted(self.mistakes.values(), key=lambda mistake: -mistake.cost)[:count]

    def chance_of_luck(self, luck: int) -> float | None:
        """How likely luck at least this far to its side is, by the normal distribution.

        That holds only for a sum of many like terms. Twenty small bets and one all-in are in
        effect one round, so rounds are counted by their weight (Kish's effective sample size).
        """
        if (
            not self.rounds
            or round(self.variance**2 / self.variance_squares) < ROUNDS_TO_JUDGE_LUCK
        ):
            return None
        return NormalDist(0, math.sqrt(self.variance)).cdf(-abs(luck))
