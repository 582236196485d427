"""What one decision cost."""

import math
from dataclasses import dataclass

from blackjack.casino.odds import Advice, Odds
from blackjack.casino.round import Step

MODES = ("on", "counting", "off")

# The most that each grade may cost, in bets.
GRADES = {"best": 1e-9, "fine": 0.01, "inaccuracy": 0.05, "mistake": 0.2, "blunder": math.inf}


@dataclass(frozen=True)
class Verdict:
    step: Step
    advice: Advice
    grade: str
    cost: float  # In hundredths of a chip, or of a point.

    @property
    def sound(self) -> bool:
        return self.grade in ("best", "fine")


def judge(odds: Odds, step: Step, *, counting: bool = False) -> Verdict:
    view, action = step.view, step.action
    advice = odds.advise(view, counting=counting)
    cost = advice.values[advice.best] - advice.values[action]
    grade = next(name for name, most in GRADES.items() if cost <= most)
    # The exact cards can tip a close call, but only a counter is asked to notice that.
    if cost > GRADES["fine"] and not counting and action == odds.by_the_book(view):
        grade = "fine"
    return Verdict(step, advice, grade, cost * view.hand.stake)
