"""The Hi-Lo count: low cards leaving the shoe favour the player, tens and aces the dealer.

docs/counting.md gives the method by which the modules here say what counting is worth.
"""

from math import floor

from blackjack.casino.odds import Count
from blackjack.casino.view import View
from blackjack.games.blackjack.cards import ACE, DECK, VALUE

TAGS = {card: -1 if value in (ACE, 10) else 1 if value <= 6 else 0 for card, value in VALUE.items()}
FARTHEST = 20  # True counts beyond this, either way, are reckoned with it.


def hi_lo(view: View) -> Count:
    """The running count, and the true count: the running count per deck not yet seen."""
    running = sum(map(TAGS.__getitem__, view.seen))
    unseen = view.rules.decks * len(DECK) - len(view.seen)
    return Count(running, running * len(DECK) / max(unseen, 1))


def true_count(view: View) -> int:
    """Rounded down, as ramps and indices take it."""
    return floor(hi_lo(view).true)
