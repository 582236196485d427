"""What a split is worth.

Each split hand is played as the same cards would be if they had been dealt. Under such a fixed
plan the other hands' draws average out, and only the second cards that decided whether to resplit
matter. So a few solutions of one hand, with more and more of the pair's cards gone, are enough.
"""

from functools import cache

import numpy as np

from blackjack.games.blackjack.cards import ACE, add
from blackjack.games.blackjack.odds.dealer import Dealer
from blackjack.games.blackjack.odds.decision import VALUES, Split
from blackjack.games.blackjack.odds.hands import Plan, worth
from blackjack.games.blackjack.odds.lattice import Flags, Floats, Ints, lattice


def split_worth(split: Split, shoe: Ints, dealer: Dealer) -> float:
    """What splitting adds to the hands that already wait, on the scale of `hands.worth`."""
    hands = _SplitHands(split, shoe, dealer)
    with_it = hands.best(split.waiting + 2, split.splits - 1, split.stakes - 1)
    return with_it - hands.best(split.waiting, split.splits, split.stakes)


class _SplitHands:
    def __init__(self, split: Split, shoe: Ints, dealer: Dealer) -> None:
        self._shoe, self._dealer = shoe, dealer
        self._lattice = lattice(*add(0, False, split.card))
        self._pairs: Flags = np.array(VALUES) == split.card  # By second card, as is `_doubles`.
        self._plan, self._doubles = self._make_plan(split)
        self._solved: dict[int, Floats] = {}

    def best(self, hands: int, splits: int, stakes: int) -> float:
        """Hands that wait for a second card, if they always resplit or never, as is better."""
        return max(self._all_hands(hands, allowed, stakes) for allowed in {0, splits})

    def _all_hands(self, hands: int, splits: int, stakes: int) -> float:
        """`pairs` and `others` count the second cards so far that were, or were not, resplit."""

        @cache
        def rest(hands: int, splits: int, stakes: int, pairs: int, others: int) -> float:
            if not hands:
                return 0.0
            resplits = splits > 0 and stakes > 0
            kept = ~self._pairs if resplits else np.ones_like(self._pairs)
            total = float(self._one_hand(pairs, others)[int(stakes > 0), kept].sum())
            # The one approximation, which matters only to a seat that may run out of stakes:
            # whether this hand doubles is taken to tell nothing about the cards left.
            doubled = self._share_doubled(kept) if stakes else 0.0
            for share, left in ((1 - doubled, stakes), (doubled, stakes - 1)):
                if share:
                    total += share * rest(hands - 1, splits, left, pairs, others + resplits)
            if resplits:
                total += rest(hands + 1, splits - 1, stakes - 1, pairs + 1, others)
            return total

        return rest(hands, splits, stakes, 0, 0)

    def _share_doubled(self, kept: Flags) -> float:
        return float(self._shoe[kept & self._doubles].sum() / max(self._shoe[kept].sum(), 1))

    def _one_hand(self, pairs: int, others: int) -> Floats:
        """One hand's worth times the chance of these earlier cards, in one given order.

        Row 0 is without doubling and row 1 with it. There is a column for each second card.
        """
        if others:  # A card that did not pair is any card at all, less one that did.
            return self._one_hand(pairs, others - 1) - self._one_hand(pairs + 1, others - 1)
        if pairs not in self._solved:
            self._solved[pairs] = self._solve(pairs)
        return self._solved[pairs]

    def _solve(self, pairs: int) -> Floats:
        shoe = self._shoe - pairs * self._pairs
        if shoe.min() < 0:
            return np.zeros((2, len(VALUES)))
        gone = np.arange(pairs)
        chance = np.prod((self._shoe[self._pairs] - gone) / (self._shoe.sum() - gone))
        rows = self._lattice.after[0]
        stand, hit, double = worth(self._lattice, shoe, self._dealer, self._plan)
        single = np.where(self._plan.hits[rows], hit[rows], stand[rows])
        either = np.where(self._doubles, double[rows], single)
        return np.asarray(chance * shoe / shoe.sum() * np.array([single, either]))

    def _make_plan(self, split: Split) -> tuple[Plan, Flags]:
        hands, rows = self._lattice, self._lattice.after[0]
        hits, doubles = np.zeros(len(hands.totals), bool), np.isin(VALUES, split.doubles)
        if split.card != ACE:  # Split aces get one card each.
            stand, hit, double = worth(hands, self._shoe + self._pairs, self._dealer)
            hits = (hit > stand) & (hands.totals < 21)
            doubles &= (double > np.maximum(hit, stand))[rows] & (hands.totals[rows] < 21)
        reached = np.zeros(len(hits) + 1, bool)
        reached[rows] = True
        for level in hands.levels:
            reached[hands.after[level][reached[level] & hits[level]]] = True
        may_end = reached & ~np.append(hits, True)
        may_end[hands.after[rows[doubles]]] = True
        return Plan(hits, may_end[:-1]), doubles
