"""What a game offers if it can compute what each decision is worth."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from blackjack.casino.view import View


class Advice(NamedTuple):
    values: Mapping[str, float]  # Each legal action's expected result, in bets.
    reason: str  # One plain sentence from computed figures, of 100 characters at most.

    @property
    def best(self) -> str:
        return max(self.values, key=self.values.__getitem__)


class Cell(NamedTuple):
    action: str  # The best action here, which gives the cell its colour.
    text: str  # What is printed: a code from the legend, or a figure.


class Grid(NamedTuple):
    title: str
    corner: str  # What the rows are.
    columns: Sequence[str]
    rows: Mapping[str, Sequence[Cell]]


class Chart(NamedTuple):
    ev: float  # The return per round under best play, in bets.
    grids: Sequence[Grid]
    legend: Mapping[Cell, str]  # What each code in the grids means.


class Count(NamedTuple):
    running: int
    true: float


class Odds(Protocol):
    @property
    def drills(self) -> Mapping[str, str]:
        """The kinds of hand that can be drilled, each with its title."""

    def advise(self, view: View, *, counting: bool = False) -> Advice:
        """Judge by what is on the table, or with `counting` by all of `view.seen`."""

    def by_the_book(self, view: View) -> str:
        """What basic strategy does here."""

    def kind(self, view: View) -> str:
        """The title of the kind of decision that this is, such as `Soft hands`."""

    def situation(self, view: View) -> str:
        """The decision in a few words, such as `Hard 16 against 10`."""

    def count(self, view: View) -> Count | None:
        """The count of the cards seen, in a game where that tells anything."""

    def chart(self, rules: Any) -> Chart: ...

    def chart_is_ready(self, rules: Any) -> bool:
        """Whether `chart` would answer at once."""

    def drill(self, kind: str, rng: Random) -> View:
        """A decision of one of the kinds in `drills`, under the house rules."""
