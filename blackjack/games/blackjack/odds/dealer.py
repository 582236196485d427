"""How the dealer ends, and what that does to a seat's stake, for many shoes at once."""

from functools import cache

import numpy as np

from blackjack.games.blackjack.cards import ACE, total_of
from blackjack.games.blackjack.odds.decision import VALUES, Opponent
from blackjack.games.blackjack.odds.draws import Draws
from blackjack.games.blackjack.odds.lattice import Floats, Ints, lattice
from blackjack.games.blackjack.rules import BlackjackRules

TOTALS = range(17, 22)
_MAKES_NATURAL = {ACE: 10, 10: ACE}  # By upcard.
# Hands times shoes: few enough for the processor's cache, and for NumPy to start no threads.
_AT_ONCE = 40_000


class Dealer:
    def __init__(self, opponent: Opponent) -> None:
        self._opponent = opponent
        self._endings = _endings(opponent.up, opponent.soft17)
        # By a hand's total and the dealer's: of the two bets that a win pays back, a push loses
        # one, and a loss both.
        self._lost = 1.0 + np.sign(np.array(TOTALS) - np.arange(22)[:, np.newaxis])
        self._lost[opponent.lost_ties, [TOTALS.index(tie) for tie in opponent.lost_ties]] = 2

    def natural(self, shoes: Floats) -> Floats:
        """By shoe, the chance that the dealer's second card makes a natural."""
        if second := _MAKES_NATURAL.get(self._opponent.up):
            return np.asarray(shoes[:, second - 1] / np.maximum(shoes.sum(axis=1), 1))
        return np.zeros(len(shoes))

    def played(self, shoes: Floats) -> Floats:
        """By shoe, the chance that the hand is played at all. This alone prices a dealer natural.

        A natural pays nothing back. After a peek it has ended the round before any stake of this
        play was put down. Without a hole card the hand is always played, and loses all its stakes.
        """
        return 1 - self.natural(shoes) if self._opponent.hole_card else np.ones(len(shoes))

    def ends(self, shoes: Floats) -> Floats:
        """By shoe, the chance of each of `TOTALS`. A natural is none of them."""
        return self._endings.of(shoes)

    def pays_back(self, totals: Ints, shoes: Floats, ends: Floats) -> Floats:
        """By hand: what a stake of 1 that stands on this total brings back, itself included."""
        lost = np.einsum("ht,ht->h", self._lost[totals], ends)
        return np.asarray(2 * (1 - self.natural(shoes)) - lost)


class _Endings:
    """An ending is a hand on which the dealer must draw, and one last card.

    There are far fewer such hands than endings, so only they are listed. Hands with the same total
    need the same last card, and form a group.
    """

    def __init__(self, up: int, soft17: str) -> None:
        hands, rules = lattice(*total_of(up)), BlackjackRules(soft17=soft17)
        hits = np.vectorize(rules.dealer_hits)(hands.totals, hands.soft)
        orders = hands.orders(hits, np.ones((len(VALUES), 1)))[:, 0]
        orders[0] = 1
        # By row and last card: the total that the dealer then stands on, or else 0.
        stands_on = np.append(np.where(hits, 0, hands.totals), 0)[hands.after]
        if second := _MAKES_NATURAL.get(up):
            stands_on[0, second - 1] = 0

        rows = np.flatnonzero(hits * orders * stands_on.any(axis=1))
        groups, group = np.unique(stands_on[rows], axis=0, return_inverse=True)
        rows = rows[np.argsort(group, axis=None)]
        self._starts = np.searchsorted(np.sort(group, axis=None), range(len(groups)))
        self._hands = Draws(hands.drawn[rows], and_one_more=True)
        self._orders = orders[rows, np.newaxis]
        # By total, group and value: whether that card ends the group's hands on the total.
        self._last_card = np.equal.outer(TOTALS, groups).astype(float)
        # By total and hand: how many of the last card that it needs the hand holds already.
        held = np.equal.outer(TOTALS, stands_on[rows]) * hands.drawn[rows]
        self._held = held.sum(axis=2).astype(float)

    def of(self, shoes: Floats) -> Floats:
        step = _AT_ONCE // max(len(self._orders), 100)
        return np.vstack([self._of(shoes[at : at + step]) for at in range(0, len(shoes), step)])

    def _of(self, shoes: Floats) -> Floats:
        chances = self._hands.chances(shoes)
        chances *= self._orders
        by_group = np.add.reduceat(chances, self._starts)
        ends = (self._last_card @ shoes.T * by_group).sum(axis=1) - self._held @ chances
        return np.asarray(ends.T)


dealer_of = cache(Dealer)
_endings = cache(_Endings)
