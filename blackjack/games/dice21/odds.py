"""Dice 21's exact odds. A win is worth 1, a draw 0 and a loss -1."""

from functools import cache
from math import sqrt
from random import Random
from statistics import fmean
from types import MappingProxyType

from blackjack.casino.chance import Script
from blackjack.casino.chips import CHIP
from blackjack.casino.errors import BadInput, quoted
from blackjack.casino.odds import Advice, Cell, Chart, Grid, Reason
from blackjack.casino.round import Entry
from blackjack.casino.view import View
from blackjack.games.dice21.round import (
    ACTIONS,
    DEALER_STAYS,
    FACES,
    TARGET,
    Action,
    DiceRound,
    DiceRules,
)

TOTALS = range(TARGET + 1)
KINDS = {"0-15": range(16), "16-18": range(16, 19), "19-21": range(19, 22)}
DRILL = "dice21"
GRID = "totals"
_ROLLS = [int(face) for face in FACES]
_LAST_SAFE = TARGET - max(_ROLLS)
# A drill dwells on the totals at which a roll can bust.
_DRILL_WEIGHTS = {total: 4 if total > _LAST_SAFE else 1 for total in range(12, TARGET + 1)}


class DiceOdds:
    counts = False
    drills = MappingProxyType({"dice21": "Dice 21"})

    def advise(self, view: View, *, counting: bool = False) -> Advice:
        return advice_on(view.hand.total)

    def by_the_book(self, view: View) -> str:
        return best_on(view.hand.total)

    def situation(self, view: View) -> str:
        return _situation(view.hand.total)

    def kind(self, situation: str | View) -> str:
        situation = situation if isinstance(situation, str) else self.situation(situation)
        return next(kind for kind, totals in KINDS.items() if total_of(situation) in totals)

    def spread(self, rules: DiceRules) -> float:
        """A round is worth 1 or -1 unless it is drawn."""
        return sqrt(1 - _draws(0) - _best_worth(0) ** 2)

    def count(self, view: View) -> None:
        """A die has no memory."""

    def chart(self, rules: DiceRules) -> Chart:
        rows = {str(total): [_cell(total, action) for action in ACTIONS] for total in TOTALS}
        grid = Grid(GRID, ACTIONS, rows, "Roll or stay", "Total")
        return Chart(_best_worth(0), [grid])

    def chart_is_ready(self, rules: DiceRules) -> bool:
        return True

    def drill(self, kind: str, rng: Random) -> View:
        if kind not in self.drills:
            raise BadInput(f"There is no drill {quoted(kind)}. Choose {' or '.join(self.drills)}.")
        [left] = rng.choices(list(_DRILL_WEIGHTS), list(_DRILL_WEIGHTS.values()))
        faces = []
        while left:
            faces.append(rng.choice(FACES[:left]))
            left -= int(faces[-1])
        rolled = DiceRound(DiceRules(), [Entry(0, CHIP, 0)], Script(faces))
        for _ in faces:
            rolled.act(0, "roll")
        return rolled.view(0)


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
    busts, loses = fmean(total + roll > TARGET for roll in _ROLLS), _staying_loses(total)
    if not busts:
        return Reason("roll-safe", {"loses": loses})
    if _roll_worth(total) > _stay_worth(total):
        return Reason("roll-risky", {"busts": busts, "loses": loses})
    return Reason("stay", {"holds": 1 - loses, "busts": busts})


def _cell(total: int, action: str) -> Cell:
    advice = advice_on(total)
    best = action if action == advice.best else ""
    return Cell(best, f"{advice.values[action]:+.3f}", _situation(total))


def _situation(total: int) -> str:
    return f"total-{total}"


def total_of(situation: str) -> int:
    return int(situation.removeprefix("total-"))
