"""What a game offers if it can compute what each decision is worth."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from blackjack.casino.view import View


class Reason(NamedTuple):
    """Why an action is best. The game's `words` make a sentence of it."""

    kind: str
    figures: Mapping[str, float]


class Advice(NamedTuple):
    values: Mapping[str, float]  # Each legal action's expected result, in bets.
    reason: Reason

    @property
    def best(self) -> str:
        return max(self.values, key=self.values.__getitem__)


class Cell(NamedTuple):
    action: str  # The best action here, which gives the cell its colour.
    text: str  # What is printed: a code from the legend, or a figure.
    situation: str


class Grid(NamedTuple):
    kind: str
    columns: Sequence[str]
    rows: Mapping[str, Sequence[Cell]]
    title: str
    corner: str


class Chart(NamedTuple):
    ev: float  # The return per round under best play, in bets.
    grids: Sequence[Grid]
    legend: Mapping[Cell, str] = {}

    def cells(self) -> Iterator[Cell]:
        return (cell for grid in self.grids for row in grid.rows.values() for cell in row)


class Count(NamedTuple):
    running: int
    true: float


class Odds(Protocol):
    counts: bool  # Whether the draws seen tell anything about those to come.

    @property
    def drills(self) -> Mapping[str, str]:
        """The kinds of hand that can be drilled, each with its title."""

    def advise(self, view: View, *, counting: bool = False) -> Advice:
        """Judge by what is on the table, or with `counting` by all of `view.seen`."""

    def by_the_book(self, view: View) -> str:
        """What basic strategy does here."""

    def situation(self, view: View) -> str:
        """The decision's id, which is stored: `hard-16-T`, `insurance` or `total-17`."""

    def kind(self, situation: str) -> str:
        """The id of the kind of decision that this is, such as `soft`."""

    def spread(self, rules: Any) -> float:
        """The standard deviation of a round's result under best play, in bets."""

    def count(self, view: View) -> Count | None:
        """The count of the cards seen, in a game where that tells anything."""

    def chart(self, rules: Any) -> Chart: ...

    def chart_is_ready(self, rules: Any) -> bool:
        """Whether `chart` would answer at once."""

    def drill(self, kind: str, rng: Random) -> View:
        """A decision of one of the kinds in `drills`, under the house rules."""
