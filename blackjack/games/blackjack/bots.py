"""Blackjack's machine players. Their docstrings are shown to users."""

from blackjack.casino.player import Strategy, at_random
from blackjack.casino.view import View
from blackjack.games.blackjack.counting import hi_lo
from blackjack.games.blackjack.odds.book import by_the_book
from blackjack.games.blackjack.round import Action

MAX_SPREAD = 8  # The counter's largest bet, in base bets.
INSURES_FROM = 3  # The true count at which about a third of the unseen cards are tens.


def basic(view: View) -> str:
    """Follows the strategy chart for the table's rules."""
    return by_the_book(view)


def dealer(view: View) -> str:
    """Copies the dealer: hits below 17, and never doubles or splits."""
    hand = view.hand
    stands_from = 18 if hand.soft and view.rules.soft17 == "hit" else 17
    return _hit_below(stands_from, view)


def cautious(view: View) -> str:
    """Never takes a card that could bust the hand."""
    return _hit_below(18 if view.hand.soft else 12, view)


class Counter:
    """Counts cards with Hi-Lo, and bets more when the shoe is rich in tens and aces."""

    def __call__(self, view: View) -> str:
        if Action.INSURE in view.legal and hi_lo(view).true >= INSURES_FROM:
            return Action.INSURE
        return by_the_book(view)

    def bet(self, view: View) -> int:
        # The house's edge is gone at a true count of about 1.
        advantage = int(hi_lo(view).true) - 1
        return min(max(1, 2 * advantage), MAX_SPREAD)


def _hit_below(total: int, view: View) -> str:
    if Action.DECLINE in view.legal:
        return Action.DECLINE
    return Action.HIT if view.hand.total < total and Action.HIT in view.legal else Action.STAND


BOTS: dict[str, Strategy] = {
    "basic": basic,
    "dealer": dealer,
    "cautious": cautious,
    "random": at_random,
    "counter": Counter(),
}
