"""Every hand that can grow from a given total. Hands that differ only in order are one row."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.games.blackjack.odds.decision import VALUES

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

_MOST_PIPS = 21
NO_ROW = -1  # An array by row that is indexed with `after` or `before` has one more row for this.


class Lattice(NamedTuple):
    """Row 0 is the hand as it stands. A card always leads to a later level."""

    drawn: Ints  # By row and value: how many such cards were drawn.
    totals: Ints  # By row.
    soft: Flags  # By row.
    after: Ints  # By row and value: the row that this card leads to, or NO_ROW if it busts.
    before: Ints  # By row and value: the row without this card, or NO_ROW if it holds none.
    levels: list[slice]  # The rows that have drawn 0 pips, 1 pip, and so on, with aces as 1.

    def orders(self, hits: Flags, first_cards: Floats) -> Floats:
        """By row: in how many orders a hand that draws on the rows of `hits` gets there.

        Each column of `first_cards` says which values may come first, and gives a column here.
        """
        orders = np.zeros((len(hits), first_cards.shape[1]))
        orders[self.after[0]] = first_cards
        drawing = np.zeros((len(hits) + 1, first_cards.shape[1]))
        for level in self.levels:
            orders[level] += drawing.take(self.before[level].T, axis=0).sum(axis=0)
            drawing[level] = orders[level] * hits[level, np.newaxis]
        return orders


@cache
def lattice(total: int, soft: bool) -> Lattice:
    drawn, after, before = _all_draws()
    hard = total - 10 * soft
    pips = drawn @ np.array(VALUES)
    starts = np.searchsorted(pips, range(_MOST_PIPS + 2 - hard)).tolist()
    size = starts[-1]
    drawn, totals, after = drawn[:size], hard + pips[:size], after[:size]
    is_soft = (soft | (drawn[:, 0] > 0)) & (totals <= 11)
    levels = [slice(*ends) for ends in pairwise(starts)]
    after = np.where(after < size, after, NO_ROW)
    return Lattice(drawn, totals + 10 * is_soft, is_soft, after, before[:size], levels)


@cache
def _all_draws() -> tuple[Ints, Ints, Ints]:
    """The largest lattice, in order of pips, so that every other is its first rows."""
    values, one_card = np.array(VALUES), np.eye(len(VALUES), dtype=np.intp)
    drawn = np.zeros((1, len(VALUES)), np.intp)
    for value, card in zip(VALUES, one_card, strict=True):
        drawn = np.vstack([drawn + count * card for count in range(_MOST_PIPS // value + 1)])
        drawn = drawn[drawn @ values <= _MOST_PIPS]
    drawn = drawn[np.argsort(drawn @ values, kind="stable")]

    digits = (_MOST_PIPS + 2) ** np.arange(len(VALUES), dtype=np.int64)
    keys = drawn @ digits  # Each row as one number, with a digit for each value.
    by_key = np.argsort(keys)

    def rows(wanted: Ints) -> Ints:
        found = by_key.take(np.searchsorted(keys[by_key], wanted), mode="clip")
        return np.where(keys[found] == wanted, found, NO_ROW)

    return drawn, rows(keys[:, np.newaxis] + digits), rows(keys[:, np.newaxis] - digits)
