"""What a split is worth.

Each split hand is played as the same cards would be if they had been dealt. Under such a fixed
plan the other hands' draws average out, and only the second cards that decided whether to resplit
matter. So a few solutions of one hand, with more and more of the pair's cards gone, are enough.
"""

from functools import cache

import numpy as np

from blackjack.games.blackjack.cards import ACE, total_of
from blackjack.games.blackjack.odds.dealer import Dealer
from blackjack.games.blackjack.odds.decision import VALUES, Pair, Play
from blackjack.games.blackjack.odds.draws import Draws
from blackjack.games.blackjack.odds.hands import Worth, where_played
from blackjack.games.blackjack.odds.lattice import Flags, Floats, Lattice, lattice
from blackjack.games.blackjack.round import Action


def hands_from(card: int) -> Lattice:
    return lattice(*total_of(card))


def split_worth(pair: Pair, shoe: Floats, dealer: Dealer, if_dealt: Worth) -> float:
    """What splitting adds to the hands that already wait, on the scale of `hands.worth`.

    `if_dealt` is the worth of `hands_from` one of the cards, with the other back in the shoe.
    """
    stand, hit, double, _ = if_dealt
    hands = _SplitHands(shoe, dealer, _Plan(pair, hit > stand, double > np.maximum(hit, stand)))
    with_it = hands.best(pair.waiting + 2, pair.splits - 1, pair.stakes - 1)
    return with_it - hands.best(pair.waiting, pair.splits, pair.stakes)


def split_following(play: Play, pair: Pair, shoe: Floats, dealer: Dealer) -> float:
    """The worth of a round's first split by a chart, which splits the same pair again if it may."""
    hands = hands_from(pair.card)
    hits, doubles = (where_played(action, play, hands) for action in (Action.HIT, Action.DOUBLE))
    split = _SplitHands(shoe, dealer, _Plan(pair, hits, doubles))
    return split.all_hands(2, pair.splits - 1, pair.stakes - 1)


class _Plan:
    """How one split hand is played: the stakes that it puts down, and the hands it ends on."""

    def __init__(self, pair: Pair, would_hit: Flags, would_double: Flags) -> None:
        """The flags are by row of `hands_from` the pair's card."""
        hands = hands_from(pair.card)
        self.card, seconds = pair.card, hands.after[0]
        may_draw = (hands.totals < 21) & (pair.card != ACE)  # Split aces get one card each.
        hits = may_draw & would_hit
        self.doubles: Flags = (may_draw & would_double)[seconds] & np.isin(VALUES, pair.doubles)

        # By second card and row: in how many orders the hand ends there, for each stake.
        single = hands.orders(hits, np.eye(len(VALUES))).T * ~hits
        doubled = np.zeros((len(VALUES), len(hits) + 1))
        np.put_along_axis(doubled, hands.after[seconds], 2, axis=1)
        ends = np.array([single, np.where(self.doubles[:, np.newaxis], doubled[:, :-1], single)])

        rows = np.flatnonzero(ends.any(axis=(0, 1)))
        self._ends = ends[..., rows]
        self._totals, self._drawn = hands.totals[rows], hands.drawn[rows]
        self._draws = Draws(self._drawn)
        self._stakes = np.array([np.ones(len(VALUES)), 1 + self.doubles])

    def worth(self, shoe: Floats, dealer: Dealer) -> Floats:
        """Without doubling and with it, by second card: the worth times that card's chance."""
        chances = self._draws.chances(shoe[np.newaxis])[:, 0]
        shoes = shoe - self._drawn
        paid_back = chances * dealer.pays_back(self._totals, shoes, dealer.ends(shoes))
        staked = shoe / shoe.sum() * dealer.played(shoe - np.eye(len(VALUES)))
        return np.asarray(self._ends @ paid_back - self._stakes * staked)


class _SplitHands:
    def __init__(self, shoe: Floats, dealer: Dealer, plan: _Plan) -> None:
        self._shoe, self._dealer, self._plan = shoe, dealer, plan
        self._pairs: Flags = np.array(VALUES) == plan.card  # By second card.
        self._solved: dict[tuple[int, int], Floats] = {}

    def best(self, hands: int, splits: int, stakes: int) -> float:
        """Hands that wait for a second card, if they always resplit or never, as is better."""
        return max(self.all_hands(hands, allowed, stakes) for allowed in {0, splits})

    def all_hands(self, hands: int, splits: int, stakes: int) -> float:
        """`pairs` and `others` count the second cards so far that were, or were not, resplit."""
        kept = {True: ~self._pairs, False: np.ones_like(self._pairs)}  # By whether it resplits.
        share_doubled = {resplits: self._share_doubled(kept[resplits]) for resplits in kept}

        @cache
        def rest(hands: int, splits: int, stakes: int, pairs: int, others: int) -> float:
            if not hands:
                return 0.0
            resplits = splits > 0 and stakes > 0
            total = float(self._one_hand(pairs, others)[int(stakes > 0)] @ kept[resplits])
            # The one approximation, which matters only to a seat that may run out of stakes:
            # whether this hand doubles is taken to tell nothing about the cards left.
            doubled = share_doubled[resplits] if stakes else 0.0
            for share, left in ((1 - doubled, stakes), (doubled, stakes - 1)):
                if share:
                    total += share * rest(hands - 1, splits, left, pairs, others + resplits)
            if resplits:
                total += rest(hands + 1, splits - 1, stakes - 1, pairs + 1, others)
            return total

        return rest(hands, splits, stakes, 0, 0)

    def _share_doubled(self, kept: Flags) -> float:
        return float(self._shoe[kept & self._plan.doubles].sum() / max(self._shoe[kept].sum(), 1))

    def _one_hand(self, pairs: int, others: int) -> Floats:
        """`_Plan.worth` times the chance of these earlier cards, in one given order."""
        if (pairs, others) not in self._solved:
            if others:  # A card that did not pair is any card at all, less one that did.
                found = self._one_hand(pairs, others - 1) - self._one_hand(pairs + 1, others - 1)
            else:
                gone = np.arange(pairs)
                chance = np.prod((self._shoe[self._pairs] - gone) / (self._shoe.sum() - gone))
                found = chance * self._plan.worth(self._shoe - pairs * self._pairs, self._dealer)
            self._solved[pairs, others] = found
        return self._solved[pairs, others]
