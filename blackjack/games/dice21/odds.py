"""Dice 21's exact odds. A win is worth 1, a draw 0 and a loss -1."""

from functools import cache
from random import Random
from statistics import fmean
from types import MappingProxyType

from blackjack.casino.chance import Script
from blackjack.casino.chips import CHIP
from blackjack.casino.errors import BadInput, quoted
from blackjack.casino.odds import Advice, Cell, Chart, Grid
from blackjack.casino.round import Entry
from blackjack.casino.view import View
from blackjack.games.dice21.round import ACTIONS, DEALER_STAYS, FACES, TARGET, DiceRound, DiceRules

TOTALS = range(TARGET + 1)
_ROLLS = [int(face) for face in FACES]
_LAST_SAFE = TARGET - max(_ROLLS)
# A drill dwells on the totals at which a roll can bust.
_DRILL_WEIGHTS = {total: 4 if total > _LAST_SAFE else 1 for total in range(12, TARGET + 1)}


class DiceOdds:
    drills = MappingProxyType({"dice21": "Dice 21"})

    def advise(self, view: View, *, counting: bool = False) -> Advice:
        return advice_on(view.hand.total)

    def by_the_book(self, view: View) -> str:
        return best_on(view.hand.total)

    def kind(self, view: View) -> str:
        total = view.hand.total
        return "0 to 15" if total <= 15 else "16 to 18" if total <= 18 else "19 to 21"

    def situation(self, view: View) -> str:
        return f"A total of {view.hand.total}"

    def count(self, view: View) -> None:
        """A die has no memory."""

    def chart(self, rules: DiceRules) -> Chart:
        rows = {str(total): [_cell(total, action) for action in ACTIONS] for total in TOTALS}
        grid = Grid("Roll or stay", "Total", [action.title() for action in ACTIONS], rows)
        return Chart(_best_worth(0), [grid], {})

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
    values = {"roll": _roll_worth(total), "stay": _stay_worth(total)}
    return Advice(MappingProxyType(values), _reason(total))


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


def _reason(total: int) -> str:
    busts, loses = fmean(total + roll > TARGET for roll in _ROLLS), _staying_loses(total)
    if not busts:
        return f"No roll can bust you, and staying loses {loses:.0%} of the time."
    if _roll_worth(total) > _stay_worth(total):
        return f"A roll busts {busts:.0%} of the time, but staying loses {loses:.0%} of the time."
    return f"Staying wins or draws {1 - loses:.0%} of the time, and a roll busts {busts:.0%}."


def _cell(total: int, action: str) -> Cell:
    advice = advice_on(total)
    return Cell(action if action == advice.best else "", f"{advice.values[action]:+.3f}")
