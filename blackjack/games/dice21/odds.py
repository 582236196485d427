"""Dice 21's exact odds. A win is worth 1, a draw 0 and a loss -1."""

from functools import cache
from math import sqrt
from statistics import fmean

from blackjack.casino.odds import (
    Advice,
    Cell,
    Change,
    Chart,
    Grid,
    Onward,
    Outlook,
    Position,
    Reason,
)
from blackjack.casino.view import Outcome, View
from blackjack.games.dice21.positions import TOTALS, position, position_on
from blackjack.games.dice21.round import (
    ACTIONS,
    DEALER_STAYS,
    FACES,
    TARGET,
    Action,
    DiceRules,
)

KINDS = {"0-15": range(16), "16-18": range(16, 19), "19-21": range(19, 22)}
_ROLLS = [int(face) for face in FACES]


def chart(rules: DiceRules) -> Chart:
    rows = {str(total): [_cell(total, action) for action in ACTIONS] for total in TOTALS}
    return Chart(_best_worth(0), [Grid("totals", ACTIONS, rows)])


def nearby(position: Position) -> list[Change]:
    """The nearest total on which the other action is best."""
    total = position.view.hand.total
    others = (other for other in TOTALS if best_on(other) != best_on(total))
    nearest = min(others, key=lambda other: abs(other - total))
    return [Change("total", position_on(nearest), best_on(nearest))]


@cache
def threshold_worth(threshold: int, total: int = 0) -> float:
    """Of rolling on from `total`, and staying on `threshold` or more."""
    if total > TARGET:
        return -1.0
    if total >= threshold:
        return _stay_worth(total)
    return fmean(threshold_worth(threshold, total + roll) for roll in _ROLLS)


class DiceOdds:
    fields = ("total",)
    position = staticmethod(position)
    chart = staticmethod(chart)
    nearby = staticmethod(nearby)
    counts = False

    def advise(self, view: View, *, counting: bool = False) -> Advice:
        return advice_on(view.hand.total)

    def by_the_book(self, view: View) -> str:
        return best_on(view.hand.total)

    def situation(self, view: View) -> str:
        return situation_on(view.hand.total)

    def kind(self, situation: str) -> str:
        return next(kind for kind, totals in KINDS.items() if total_of(situation) in totals)

    def deviation(self, rules: DiceRules) -> float:
        """A round is worth 1 or -1 unless it is drawn."""
        return sqrt(1 - _draws(0) - _best_worth(0) ** 2)

    def count(self, view: View) -> None:
        """A die has no memory."""

    def by_the_count(self, view: View, action: str) -> bool:
        return action == self.by_the_book(view)

    def position_of(self, view: View, *, counting: bool = False) -> Position:
        return position_on(view.hand.total)

    def position_in(self, rules: DiceRules, situation: str) -> Position:
        return position_on(total_of(situation))

    def outlook(self, position: Position) -> Outlook:
        return _outlook_on(position.view.hand.total)


@cache
def _outlook_on(total: int) -> Outlook:
    ends = {str(end): _dealer_ends(end) for end in range(DEALER_STAYS, TARGET + 1)}
    onward = tuple(
        Onward(face, 1 / len(FACES), after, position_on(after) if after <= TARGET else None)
        for after, face in enumerate(FACES, total + 1)
    )
    endings = ends | {Outcome.BUST: 1 - sum(ends.values())}
    return Outlook(advice_on(total), _roll_busts(total), endings, onward)


@cache
def advice_on(total: int) -> Advice:
    return Advice(
        {Action.ROLL: _roll_worth(total), Action.STAY: _stay_worth(total)}, _reason(total)
    )


@cache
def best_on(total: int) -> str:
    return advice_on(total).best


@cache
def _dealer_ends(on: int, total: int = 0) -> float:
    """The chance that a dealer who has `total` so far ends `on` that number."""
    if total >= DEALER_STAYS:
        return float(total == on)
    return fmean(_dealer_ends(on, total + roll) for roll in _ROLLS)


def _roll_busts(total: int) -> float:
    return fmean(total + roll > TARGET for roll in _ROLLS)


def _staying_loses(total: int) -> float:
    return sum(_dealer_ends(higher) for higher in range(total + 1, TARGET + 1))


def _stay_worth(total: int) -> float:
    return 1 - _dealer_ends(total) - 2 * _staying_loses(total)


@cache
def _roll_worth(total: int) -> float:
    return fmean(_best_worth(total + roll) for roll in _ROLLS)


def _best_worth(total: int) -> float:
    return max(_roll_worth(total), _stay_worth(total)) if total <= TARGET else -1.0


@cache
def _draws(total: int) -> float:
    """The chance that best play from `total` ends in a draw."""
    if total > TARGET:
        return 0.0
    if best_on(total) == Action.STAY:
        return _dealer_ends(total)
    return fmean(_draws(total + roll) for roll in _ROLLS)


def _reason(total: int) -> Reason:
    busts, loses = _roll_busts(total), _staying_loses(total)
    if not busts:
        return Reason("roll-safe", {"loses": loses})
    if _roll_worth(total) > _stay_worth(total):
        return Reason("roll-risky", {"busts": busts, "loses": loses})
    return Reason("stay", {"holds": 1 - loses, "busts": busts})


def _cell(total: int, action: str) -> Cell:
    advice = advice_on(total)
    best = action if action == advice.best else ""
    return Cell(best, f"{advice.values[action]:+.3f}", situation_on(total))


def situation_on(total: int) -> str:
    return f"total-{total}"


def total_of(situation: str) -> int:
    return int(situation.removeprefix("total-"))
