"""What standing, hitting and doubling are worth on every hand of a lattice.

The peek is handled by counting a round in which the dealer has a natural as worth 0. The hole
card can then be treated as drawn after the player's cards, and dividing by the chance of no
natural, once and at the end, gives the values after the peek.
"""

from typing import NamedTuple

import numpy as np

from blackjack.games.blackjack.odds.dealer import TOTALS, Dealer
from blackjack.games.blackjack.odds.lattice import Flags, Floats, Ints, Lattice


class Plan(NamedTuple):
    """A way to play that is fixed in advance, by row of the lattice."""

    hits: Flags
    may_end: Flags  # The rows that it can end on. Standing is valued on these alone.


class Worth(NamedTuple):
    """By row of the lattice, in bets."""

    stand: Floats
    hit: Floats
    double: Floats


def worth(hands: Lattice, shoe: Ints, dealer: Dealer, plan: Plan | None = None) -> Worth:
    """After a hit, play follows `plan`, or else is the best for the exact cards held."""
    shoes = shoe - hands.drawn
    possible = (shoes >= 0).all(axis=1)
    chances = shoes / np.maximum(shoes.sum(axis=1, keepdims=True), 1)
    staked = dealer.no_natural(shoes)

    # These hold what is paid back, stake included, so a bust is the 0 past the last row.
    stand, hit = np.zeros(len(shoes) + 1), np.zeros(len(shoes))
    rows = np.flatnonzero(possible & plan.may_end if plan else possible)
    stand[rows] = 2 * staked[rows] - _kept_by_dealer(hands.totals[rows], dealer.ends(shoes[rows]))
    played = stand.copy()
    for level in reversed(hands.levels):
        hit[level] = (chances[level] * played[hands.after[level]]).sum(axis=1)
        hits = (
            plan.hits[level] if plan else (hit[level] > stand[level]) & (hands.totals[level] < 21)
        )
        played[level] = np.where(hits, hit[level], stand[level])
    one_card = (chances * stand[hands.after]).sum(axis=1)
    return Worth(stand[:-1] - staked, hit - staked, 2 * (one_card - staked))


def _kept_by_dealer(totals: Ints, ends: Floats) -> Floats:
    """Of the two bets that a win pays back, a push loses one and a higher total both."""
    lost = 1 + np.sign(np.array(TOTALS) - totals[:, np.newaxis])
    return np.asarray((lost * ends).sum(axis=1))
