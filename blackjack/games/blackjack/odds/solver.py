"""The value of each way to play a hand: one decision, or every deal from one shoe."""

from collections.abc import Callable
from copy import copy
from functools import lru_cache

import numpy as np

from blackjack.games.blackjack.odds.dealer import TOTALS, dealer_of
from blackjack.games.blackjack.odds.decision import (
    VALUES,
    Decision,
    Opponent,
    Play,
    Solution,
    Unseen,
)
from blackjack.games.blackjack.odds.hands import Worth, following, worth
from blackjack.games.blackjack.odds.lattice import lattice
from blackjack.games.blackjack.odds.splits import hands_from, split_following, split_worth
from blackjack.games.blackjack.round import Action

_ONE_CARD = np.eye(len(VALUES))


def solve(decision: Decision) -> Solution:
    shoe, dealer = np.array(decision.unseen, float), dealer_of(decision.dealer)
    now = shoe[np.newaxis]
    [played], [natural] = dealer.played(now), dealer.natural(now)
    next_card = shoe / shoe.sum() * dealer.played(shoe - _ONE_CARD)

    def if_dealt(card: int) -> Worth:
        return worth(hands_from(card), shoe + _ONE_CARD[card - 1], dealer)

    hands = worth(lattice(decision.total, decision.soft), shoe, dealer)
    return Solution(
        values=_values(decision, hands, 0, played, if_dealt),
        dealer=dict(zip(TOTALS, (hands.dealer_ends[0] / played).clip(0, 1).tolist(), strict=True)),
        natural=0.0 if decision.dealer.hole_card else float(natural),
        next_card=dict(zip(VALUES, (next_card / played).tolist(), strict=True)),
    )


class Deals:
    """Every two cards against one upcard. They share a lattice, and so most of the work."""

    def __init__(self, opponent: Opponent, unseen: Unseen) -> None:
        """`unseen` is the shoe with only the upcard gone."""
        shoe, dealer = np.array(unseen, float), dealer_of(opponent)
        self._shoe, self._dealer, self._hands = shoe, dealer, lattice(0, False)
        self._worth = worth(self._hands, shoe, dealer)
        self._played = dealer.played(shoe - self._hands.drawn)
        self._natural = dealer.natural(shoe - self._hands.drawn)

    def played(self, first: int, second: int) -> float:
        """The chance that the peek lets this hand be played."""
        return float(self._played[self._row(first, second)])

    def natural(self, first: int, second: int) -> float:
        return float(self._natural[self._row(first, second)])

    def values(self, decision: Decision, first: int, second: int) -> dict[str, float]:
        """The same as `solve(decision).values`."""
        row = self._row(first, second)
        return _values(decision, self._worth, row, self._played[row], self._holding)

    def following(self, play: Play) -> "Deals":
        """The same deals, where `play` says what comes after a hit."""
        followed = copy(self)
        followed._worth = following(play, self._worth, self._hands, self._shoe, self._dealer)
        return followed

    def value(self, action: str, first: int, second: int) -> float:
        """Of any action but a split."""
        row = self._row(first, second)
        return float(_unsplit(self._worth, row, self._played[row])[action] / self._played[row])

    def split_following(self, play: Play, decision: Decision) -> float:
        assert decision.pair
        shoe, card = np.array(decision.unseen, float), decision.pair.card
        return split_following(play, decision.pair, shoe, self._dealer) / self.played(card, card)

    def _row(self, first: int, second: int) -> int:
        after = self._hands.after
        return int(after[after[0, first - 1], second - 1])

    def _holding(self, card: int) -> Worth:
        return self._worth.on(self._hands.after[: len(hands_from(card).totals), card - 1])


deals = lru_cache(maxsize=40)(Deals)  # A chart takes ten, of a quarter of a megabyte each.


def _unsplit(hands: Worth, row: int, played: float) -> dict[str, float]:
    return {
        Action.STAND: hands.stand[row],
        Action.HIT: hands.hit[row],
        Action.DOUBLE: hands.double[row],
        Action.SURRENDER: -played / 2,
    }


def _values(
    decision: Decision, hands: Worth, row: int, played: float, if_dealt: Callable[[int], Worth]
) -> dict[str, float]:
    values = _unsplit(hands, row, played)
    if pair := decision.pair:
        shoe, dealer = np.array(decision.unseen, float), dealer_of(decision.dealer)
        values[Action.SPLIT] = split_worth(pair, shoe, dealer, if_dealt(pair.card))
    return {action: float(values[action] / played) for action in decision.legal}
