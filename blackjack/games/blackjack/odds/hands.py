"""What standing, hitting and doubling are worth on every hand of a lattice.

A round that the peek would have ended counts as 0. The hole card can then be treated as drawn
after the player's cards, and one division at the end, by the chance that the hand is played, gives
the values after the peek.
"""

from typing import NamedTuple

import numpy as np

from blackjack.games.blackjack.odds.dealer import Dealer
from blackjack.games.blackjack.odds.decision import Play
from blackjack.games.blackjack.odds.lattice import Flags, Floats, Ints, Lattice
from blackjack.games.blackjack.round import HIT_OR_STAND, Action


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
    chances, staked, ends = _next_card(shoes), dealer.played(shoes), dealer.ends(shoes)

    # These hold what is paid back, stake included, so a bust is the 0 past the last row.
    stand = np.append(dealer.pays_back(hands.totals, shoes, ends), 0)
    hit = _hit_pays_back(hands, chances, stand)
    one_card = (chances * stand[hands.after]).sum(axis=1)
    return Worth(stand[:-1] - staked, hit - staked, 2 * (one_card - staked), ends)


def following(play: Play, best: Worth, hands: Lattice, shoe: Floats, dealer: Dealer) -> Worth:
    """The same hands, if `play` says what comes after a hit. Nothing else depends on that."""
    shoes = shoe - hands.drawn
    staked, hits = dealer.played(shoes), where_played(Action.HIT, play, hands)
    hit = _hit_pays_back(hands, _next_card(shoes), np.append(best.stand + staked, 0), hits)
    return best._replace(hit=hit - staked)


def where_played(action: str, play: Play, hands: Lattice) -> Flags:
    """By row: whether `play` chooses this action, with a hit and a stand to choose from."""
    legal = (*HIT_OR_STAND, action)
    chosen = [[play(total, soft, legal) == action for total in range(22)] for soft in (False, True)]
    return np.asarray(np.array(chosen)[hands.soft.astype(int), hands.totals])


def _next_card(shoes: Floats) -> Floats:
    return np.asarray(shoes / np.maximum(shoes.sum(axis=1, keepdims=True), 1))


def _hit_pays_back(
    hands: Lattice, chances: Floats, stand: Floats, hits: Flags | None = None
) -> Floats:
    """The hand draws again on the rows of `hits`, or without them wherever that is better."""
    hit, onward = np.zeros(len(chances)), stand.copy()
    may_hit = hands.totals < 21
    for level in reversed(hands.levels[:-1]):
        hit[level] = (chances[level] * onward[hands.after[level]]).sum(axis=1)
        if hits is None:
            np.maximum(hit[level], stand[level], out=onward[level], where=may_hit[level])
        else:
            np.copyto(onward[level], hit[level], where=hits[level])
    return hit
