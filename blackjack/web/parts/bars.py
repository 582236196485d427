"""Figures with a bar beside each, for `parts/bars.html`: above all, what each move is worth."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack.language import figure

_MOST_DECIMALS = 4


class Bar(NamedTuple):
    """Places are in per cent of its track."""

    figure: str
    zero: float
    start: float
    length: float


def bars(values: Mapping[str, float], spec: str, reach: float = 0) -> dict[str, Bar]:
    """The track holds every value, and at least `reach` on each side of zero."""
    low, high = min(-reach, *values.values()), max(reach, *values.values())

    def share(distance: float) -> float:
        return round(100 * distance / (high - low or 1), 1)

    return {
        key: Bar(
            figure(value, spec),
            zero=share(-low),
            start=share(min(value, 0) - low),
            length=share(abs(value)),
        )
        for key, value in values.items()
    }


def worths(values: Mapping[str, float], decimals: int = 2) -> dict[str, Bar]:
    """Each move's expected result, with more decimals if that tells them apart."""
    enough = (
        places
        for places in range(decimals, _MOST_DECIMALS + 1)
        if len({round(value, places) for value in values.values()}) == len(values)
    )
    return bars(values, f"+z,.{next(enough, decimals)}f", reach=1)
