"""A plot of some series, for `parts/plot.html`.

Places are in per cent of the plot, from its top left, so that it stretches and its text does not.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count
from math import ceil, floor
from typing import Literal, NamedTuple

from blackjack.language import figure

_STEPS_UP = 4
_LETTERS_ACROSS = 32  # What a phone has room for.
_FILLED = 0.8  # Of the room that a bar has.


class Series(NamedTuple):
    """A `shade` is shares of the plot's whole height, and takes no part in its scale.

    A `band` reaches its values' distance above and below the level that it is `around`.
    """

    name: str
    values: Sequence[float]
    spec: str  # How `figure` writes a value.
    style: Literal["line", "dashed", "shade", "band", "bars"] = "line"
    marked: Collection[int] = ()  # Where its bars stand out.
    around: float = 0

    def heights(self) -> Sequence[float]:
        """For a band, along its top and back along its bottom."""
        if self.style != "band":
            return self.values
        top = [self.around + reach for reach in self.values]
        return top + [self.around - reach for reach in reversed(self.values)]


class Across(NamedTuple):
    name: str
    values: Sequence[int]  # In rising order. A line needs two.
    label: Callable[[int], str] = figure


class Up(NamedTuple):
    spec: str  # How `figure` writes a tick.
    finest: float  # The least step that `spec` can tell apart.
    from_zero: bool = True


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    marked: bool


@dataclass(frozen=True)
class Plot:
    summary: str  # What is said in place of the picture. A table of the figures follows it.
    across: Across
    up: Up
    series: Sequence[Series]

    def ticks_up(self) -> dict[float, str]:
        return {self.y(at): figure(at, self.up.spec) if at else "0" for at in self._levels}

    def ticks_across(self) -> dict[str, float]:
        """By label, as several points may have the same."""
        first, last, label = self.across.values[0], self.across.values[-1], self.across.label
        room = _LETTERS_ACROSS // (len(label(last)) + 1)
        step = int(_round_step((last - first) / room, 1))
        return {label(at): self.x(at) for at in range(ceil(first / step) * step, last + 1, step)}

    def line(self, series: Series) -> str:
        heights = (
            100 - 100 * value if series.style == "shade" else self.y(value)
            for value in series.heights()
        )
        back = reversed(self.across.values) if series.style == "band" else ()
        points = zip([*self.across.values, *back], heights, strict=True)
        return " ".join(f"{self.x(at)},{y:.1f}" for at, y in points)

    def boxes(self, series: Series) -> list[Box]:
        width = round(_FILLED * (self.x(1) - self.x(0)), 1)
        return [
            Box(
                left=round(self.x(at) - width / 2, 1),
                top=self.y(max(value, 0)),
                width=width,
                height=round(abs(self.y(value) - self.y(0)), 1),
                marked=at in series.marked,
            )
            for at, value in zip(self.across.values, series.values, strict=True)
        ]

    def x(self, at: int) -> float:
        margin = 0.5 if any(series.style == "bars" for series in self.series) else 0
        left, right = self.across.values[0] - margin, self.across.values[-1] + margin
        return round(100 * (at - left) / (right - left), 1)

    def y(self, value: float) -> float:
        bottom, top = self._levels[0], self._levels[-1]
        return round(100 * (top - value) / (top - bottom), 1)

    @cached_property
    def _levels(self) -> list[float]:
        """Round figures in even steps, around every value, and as a rule zero."""
        scaled = (each.heights() for each in self.series if each.style != "shade")
        values = [*chain([0] if self.up.from_zero else [], *scaled)]
        step = _round_step((max(values) - min(values)) / _STEPS_UP, self.up.finest)
        low, high = floor(min(values) / step), ceil(max(values) / step)
        return [n * step for n in range(low, max(high, low + 1) + 1)]


def _round_step(at_least: float, finest: float) -> float:
    steps: Iterator[float] = (finest * n * 10**power for power in count() for n in (1, 2, 5))
    return next(step for step in steps if step >= at_least)
