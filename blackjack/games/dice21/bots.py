"""Dice 21's machine players. Their docstrings are shown to users."""

from dataclasses import dataclass

from blackjack.casino.player import Strategy, at_random
from blackjack.casino.view import View
from blackjack.games.dice21.odds import best_on
from blackjack.games.dice21.round import DEALER_STAYS, Action, safe_actions


def basic(view: View) -> str:
    """Rolls or stays, whichever is worth more."""
    return best_on(view.hand.total)


def dealer(view: View) -> str:
    """Copies the dealer: rolls below 17."""
    return Action.ROLL if view.hand.total < DEALER_STAYS else Action.STAY


def cautious(view: View) -> str:
    """Never makes a roll that could bust."""
    return Action.ROLL if safe_actions(view) else Action.STAY


@dataclass(frozen=True)
class Threshold:
    """Rolls below a total of one's own choice."""

    total: int

    def __call__(self, view: View) -> str:
        return Action.ROLL if view.hand.total < self.total else Action.STAY


BOTS: dict[str, Strategy] = {
    "basic": basic,
    "dealer": dealer,
    "cautious": cautious,
    "random": at_random,
}
