"""The chance of drawing given cards, for many sets of cards and many shoes at once.

Every order of the same cards is equally likely. Two fives and a nine, from a shoe of N cards
with f fives and n nines, have the chance f(f - 1) * n / N(N - 1)(N - 2) in any one order.
"""

import numpy as np

from blackjack.games.blackjack.odds.decision import VALUES
from blackjack.games.blackjack.odds.lattice import Floats, Ints

_ANY_CARD = len(VALUES)  # Where N stands in a table of factors, after each value's count.
_WIDTH = _ANY_CARD + 1


class Draws:
    def __init__(self, drawn: Ints, *, and_one_more: bool = False) -> None:
        """`drawn` is by set and value: how many such cards the set holds.

        With `and_one_more`, one particular card of those that are left must follow the set.
        """
        sizes = drawn.sum(axis=1) + and_one_more
        self._depths = np.arange(sizes.max()).reshape(-1, 1, 1)
        # A set holds few different values, so only those are listed. Place 0 has the factor 1.
        places = np.sort(np.where(drawn, drawn * _WIDTH + np.arange(len(VALUES)), 0), axis=1)
        self._numerators = [column.copy() for column in places.T if column.any()]
        self._denominator = sizes * _WIDTH + _ANY_CARD

    def chances(self, shoes: Floats) -> Floats:
        """By set and shoe, in one given order. `shoes` is by shoe and value."""
        factors = np.ones((len(self._depths) + 1, _WIDTH, len(shoes)))
        factors[1:, :_ANY_CARD] = shoes.T - self._depths
        factors[1:, _ANY_CARD:] = 1 / np.maximum(shoes.sum(axis=1) - self._depths, 1)
        for depth in range(2, len(factors)):
            factors[depth] *= factors[depth - 1]
        by_place = factors.reshape(-1, len(shoes))
        chances: Floats = by_place.take(self._denominator, axis=0)
        for places in self._numerators:
            chances *= by_place.take(places, axis=0)
        return chances
