"""How the dealer ends, for many shoes at once.

Every order of the same cards is equally likely. So each set of cards on which the dealer stands
is listed once, with the number of orders in which the dealer would really draw it.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np

from blackjack.games.blackjack.cards import add
from blackjack.games.blackjack.odds.decision import MAKES_NATURAL, VALUES
from blackjack.games.blackjack.odds.lattice import Floats, Ints

TOTALS = range(17, 22)
_SHOES_AT_ONCE = 128  # Keeps the working arrays in the processor's cache.

Cards = tuple[int, ...]  # Values, highest first.


class _Step(NamedTuple):
    """The sets of one size, each made of a smaller set and one more card."""

    smaller: Ints  # That set's place in the step before.
    card: Ints  # The card, and how many like it the smaller set holds: a row of `supply`.
    orders: Floats  # By total and set: in how many orders the dealer ends on it.


class Dealer:
    def __init__(self, up: int, soft17: str) -> None:
        self._up = up
        self._steps = _steps(_endings(up, soft17))

    def no_natural(self, shoes: Ints) -> Floats:
        """By shoe, the chance that the hole card makes no natural."""
        hole = MAKES_NATURAL.get(self._up)
        naturals = shoes[:, hole - 1] if hole else 0
        return np.asarray(1 - naturals / np.maximum(shoes.sum(axis=1), 1))

    def ends(self, shoes: Ints) -> Floats:
        """By shoe, the chance of each of `TOTALS`. A natural is none of them."""
        starts = range(0, len(shoes), _SHOES_AT_ONCE)
        return np.vstack([self._ends(shoes[start : start + _SHOES_AT_ONCE]) for start in starts])

    def _ends(self, shoes: Ints) -> Floats:
        # By cards already drawn of a value, then by value: how many are left.
        supply = (shoes.T - np.arange(len(self._steps)).reshape(-1, 1, 1)).reshape(-1, len(shoes))
        supply = supply.astype(float)
        left = shoes.sum(axis=1)
        ways = np.ones((1, len(shoes)))  # By set: in how many ways one order of it can be drawn.
        all_ways = np.ones(len(shoes))
        ends = np.zeros((len(TOTALS), len(shoes)))
        for drawn, step in enumerate(self._steps):
            ways = ways.take(step.smaller, axis=0)
            ways *= supply.take(step.card, axis=0)
            all_ways *= np.maximum(left - drawn, 1)
            ends += step.orders @ ways / all_ways
        return ends.T


@cache
def dealer_showing(up: int, soft17: str) -> Dealer:
    return Dealer(up, soft17)


def _endings(up: int, soft17: str) -> Counter[tuple[Cards, int]]:
    """In how many orders the dealer stands on each set of cards, and with which total."""
    endings: Counter[tuple[Cards, int]] = Counter()
    drawing: dict[tuple[Cards, int, bool], int] = {((), *add(0, False, up)): 1}
    while drawing:
        hands, drawing = drawing, Counter()
        for (cards, total, soft), orders in hands.items():
            if total < 17 or (total == 17 and soft and soft17 == "hit"):
                for value in VALUES:
                    more = tuple(sorted((*cards, value), reverse=True))
                    drawing[(more, *add(total, soft, value))] += orders
            elif total <= 21 and cards != (MAKES_NATURAL.get(up),):
                endings[cards, total] += orders
    return endings


def _steps(endings: Counter[tuple[Cards, int]]) -> list[_Step]:
    """Arrange the endings as a tree, so that those which begin alike share their arithmetic."""
    steps = []
    before: dict[Cards, int] = {(): 0}
    for size in range(1, max(len(cards) for cards, _ in endings) + 1):
        sets = sorted({cards[:size] for cards, _ in endings if len(cards) >= size})
        steps.append(
            _Step(
                smaller=np.array([before[cards[:-1]] for cards in sets]),
                card=np.array([_supply_row(cards) for cards in sets]),
                orders=np.array([[endings[cards, end] for cards in sets] for end in TOTALS], float),
            )
        )
        before = {cards: place for place, cards in enumerate(sets)}
    return steps


def _supply_row(cards: Cards) -> int:
    *earlier, last = cards
    return earlier.count(last) * len(VALUES) + VALUES.index(last)
