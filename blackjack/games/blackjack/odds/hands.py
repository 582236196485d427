"""What standing, hitting and doubling are worth on every hand of a lattice.

A round that the peek would have ended counts as 0. The hole card can then be treated as drawn
after the player's cards, and one division at the end, by the chance that the hand is played, gives
the values after the peek.
"""

from typing import NamedTuple

import numpy as np

from blackjack.games.blackjack.odds.dealer import Dealer
from blackjack.games.blackjack.odds.lattice import Floats, Ints, Lattice


class Worth(NamedTuple):
    """By row of the lattice, in bets. Rows that the shoe has no cards for mean nothing."""

    stand: Floats
    hit: Floats
    double: Floats
    dealer_ends: Floats  # By row and each of the dealer's totals: its chance.

    def on(self, rows: Ints) -> "Worth":
        return Worth(*(by_row[rows] for by_row in self))


def worth(hands: Lattice, shoe: Floats, dealer: Dealer) -> Worth:
    """After a hit, play is the best for the exact cards held."""
    shoes = shoe - hands.drawn
    chances = shoes / np.maximum(shoes.sum(axis=1, keepdims=True), 1)
    staked, ends = dealer.played(shoes), dealer.ends(shoes)

    # These hold what is paid back, stake included, so a bust is the 0 past the last row.
    stand = np.append(dealer.pays_back(hands.totals, shoes, ends), 0)
    hit, best = np.zeros(len(shoes)), stand.copy()
    may_hit = hands.totals < 21
    for level in reversed(hands.levels[:-1]):
        hit[level] = (chances[level] * best[hands.after[level]]).sum(axis=1)
        np.maximum(hit[level], stand[level], out=best[level], where=may_hit[level])
    one_card = (chances * stand[hands.after]).sum(axis=1)
    return Worth(stand[:-1] - staked, hit - staked, 2 * (one_card - staked), ends)
