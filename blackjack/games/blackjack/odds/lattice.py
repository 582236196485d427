"""Every hand that can grow from a given total. Hands that differ only in order are one row."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.games.blackjack.odds.decision import VALUES

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

_MOST_PIPS = 21


class Lattice(NamedTuple):
    """Row 0 is the hand as it stands. A card always leads to a later level."""

    drawn: Ints  # By row and value: how many such cards were drawn.
    totals: Ints  # By row.
    after: Ints  # By row and value: the row that this card leads to, or one past the last if bust.
    levels: list[slice]  # The rows that have drawn 0 pips, 1 pip, and so on, with aces as 1.


@cache
def lattice(total: int, soft: bool) -> Lattice:
    drawn, after, starts = _all_draws()
    hard = total - 10 * soft
    levels = [slice(*ends) for ends in pairwise(starts)][: 22 - hard]
    size = levels[-1].stop
    drawn = drawn[:size]
    totals = hard + drawn @ np.array(VALUES)
    has_ace = soft | (drawn[:, 0] > 0)
    totals[has_ace & (totals <= 11)] += 10
    return Lattice(drawn, totals, np.minimum(after[:size], size), levels)


@cache
def _all_draws() -> tuple[Ints, Ints, list[int]]:
    """The largest lattice, in order of pips, so that every other is its first rows."""
    levels = [list(_draws(pips, highest=10)) for pips in range(_MOST_PIPS + 1)]
    draws = [draw for level in levels for draw in level]
    rows = {draw: row for row, draw in enumerate(draws)}
    after = np.full((len(draws), len(VALUES)), len(draws))
    for row, draw in enumerate(draws):
        for index, count in enumerate(draw):
            if count:
                after[rows[(*draw[:index], count - 1, *draw[index + 1 :])], index] = row
    return np.array(draws), after, [0, *accumulate(map(len, levels))]


def _draws(pips: int, highest: int) -> Iterator[tuple[int, ...]]:
    """Each way to make `pips`, as the numbers of aces, twos and so on up to `highest`."""
    if highest == 1:
        yield (pips,)
        return
    for count in range(pips // highest + 1):
        for lower in _draws(pips - count * highest, highest - 1):
            yield (*lower, count)
