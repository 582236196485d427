"""The plot of edge and frequency by true count. Places are percentages, so text keeps its size."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from blackjack.games.blackjack.counting.forecast import AtCount
from blackjack.games.blackjack.counting.ramp import Ramp
from blackjack.language import figure

_MOST_LABELS = 8  # What a phone has room for.
_MOST_LINES = 6
_FILLED = 0.8  # Of a column's width.


class Bar(NamedTuple):
    top: float
    height: float


class Column(NamedTuple):
    at: AtCount
    bet: int
    left: float
    middle: float
    labelled: bool
    edge: Bar
    share: Bar


class Line(NamedTuple):
    y: float
    label: str


class Scale(NamedTuple):
    """From `low` to `high` percent, in steps."""

    low: int
    high: int
    step: int

    @classmethod
    def around(cls, shares: Sequence[float]) -> "Scale":
        low, high = 100 * min(0, *shares), 100 * max(0, *shares)
        step = next(
            size for size in (1, 2, 5, 10, 20, 50) if high - low <= size * (_MOST_LINES - 1)
        )
        return cls(step * floor(low / step), step * ceil(high / step), step)

    def y(self, percent: float) -> float:
        return round(100 * (self.high - percent) / (self.high - self.low), 2)

    def bar(self, share: float) -> Bar:
        top, bottom = sorted((self.y(0), self.y(100 * share)))
        return Bar(top, round(bottom - top, 2))

    @property
    def lines(self) -> list[Line]:
        percents = range(self.low, self.high + 1, self.step)
        return [Line(self.y(each), figure(each / 100, ".0%")) for each in percents]


class Plot(NamedTuple):
    columns: list[Column]
    width: float
    edges: Scale
    shares: Scale


def plot(counts: Sequence[AtCount], ramp: Ramp) -> Plot:
    edges, shares = (
        Scale.around([at.ev for at in counts]),
        Scale.around([at.share for at in counts]),
    )
    pitch, every = 100 / len(counts), ceil(len(counts) / _MOST_LABELS)
    columns = [
        Column(
            at,
            ramp.bet(at.true),
            left=round(pitch * (place + (1 - _FILLED) / 2), 2),
            middle=round(pitch * (place + 0.5), 2),
            labelled=at.true % every == 0,
            edge=edges.bar(at.ev),
            share=shares.bar(at.share),
        )
        for place, at in enumerate(counts)
    ]
    return Plot(columns, round(pitch * _FILLED, 2), edges, shares)
