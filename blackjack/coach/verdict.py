"""What one decision cost."""

import math
from typing import NamedTuple

from blackjack.casino.odds import Advice, Odds
from blackjack.casino.steps import Excuse, Grade, Mark, Step
from blackjack.casino.view import View

MODES = ("on", "counting", "off")

# The most that each grade may cost, in bets.
LIMITS = {
    Grade.BEST: 0,
    Grade.FINE: 0.01,
    Grade.INACCURACY: 0.05,
    Grade.MISTAKE: 0.2,
    Grade.BLUNDER: math.inf,
}


def mark(
    odds: Odds, view: View, action: str, *, counting: bool = False, hinted: bool = False
) -> Mark:
    """Grade a decision, by the cards on the table or with `counting` by all that were seen."""
    counting = counting and odds.counts
    advice = odds.advise(view, counting=counting)
    cost = round(advice.values[advice.best] - advice.values[action], 8)
    best = advice.best if cost else action
    excuse = _excuse(odds, view, action, counting) if cost else None
    grade = Grade.FINE if excuse else next(each for each, most in LIMITS.items() if cost <= most)
    counted = advice if counting else None
    return Mark(odds.situation(view), best, grade, cost, hinted, counted, excuse)


def _excuse(odds: Odds, view: View, action: str, counting: bool) -> Excuse | None:
    if counting:
        return Excuse.HI_LO if odds.by_the_count(view, action) else None
    return Excuse.CHART if action == odds.by_the_book(view) else None


class Verdict(NamedTuple):
    """A mark, with the figures that explain it."""

    step: Step
    mark: Mark
    advice: Advice

    @property
    def grade(self) -> Grade:
        return self.mark.grade

    @property
    def sound(self) -> bool:
        return self.grade.sound


def verdict_on(odds: Odds, step: Step) -> Verdict:
    """A step keeps the mark that it has. Only one that has none is graded now."""
    given = step.mark or mark(odds, step.view, step.action)
    return Verdict(step, given, given.counted or odds.advise(step.view))


def marked(odds: Odds, step: Step) -> Step:
    return step if step.mark else step._replace(mark=mark(odds, step.view, step.action))
