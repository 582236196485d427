"""What a game offers if it can compute what each decision is worth."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from blackjack.casino.view import View

T = TypeVar("T")


def best_of(values: Mapping[str, float]) -> str:
    return max(values, key=values.__getitem__)


def best_first(values: Mapping[T, float]) -> list[T]:
    return sorted(values, key=values.__getitem__, reverse=True)


class Reason(NamedTuple):
    """Why an action is best. The game's `words` make a sentence of it."""

    kind: str
    figures: Mapping[str, float]


class Advice(NamedTuple):
    values: Mapping[str, float]  # Each legal action's expected result, in bets.
    reason: Reason

    @property
    def best(self) -> str:
        return best_of(self.values)


class Cell(NamedTuple):
    action: str  # The best action here, which gives the cell its colour.
    text: str  # What is printed: a code that `Words.legend` explains, or a figure.
    situation: str


class Grid(NamedTuple):
    kind: str
    columns: Sequence[str]
    rows: Mapping[str, Sequence[Cell]]


class Chart(NamedTuple):
    ev: float  # The return per round under best play, in bets.
    grids: Sequence[Grid]

    def cells(self) -> Iterator[Cell]:
        return (cell for grid in self.grids for row in grid.rows.values() for cell in row)

    def differences(self, other: "Chart") -> frozenset[str]:
        """The situations in which this chart says something else."""
        return frozenset(cell.situation for cell in set(self.cells()) - set(other.cells()))


class Position(NamedTuple):
    """One decision away from any table, which can be drawn, judged and put in an address."""

    view: View  # Judge it with `counting`, so that the draws that were named as seen are gone.
    notation: tuple[tuple[str, str], ...]

    @property
    def fields(self) -> dict[str, str]:
        """What `Odds.position` reads to make this position again, given the same rules."""
        return dict(self.notation)


class Onward(NamedTuple):
    """One more draw, and where it leads."""

    draw: str  # As it is printed: `A`, `10` or `4`.
    chance: float
    total: int
    position: Position | None  # None if that leaves nothing to decide.


class Outlook(NamedTuple):
    advice: Advice
    busts: float  # The chance that one more draw does.
    dealer: Mapping[str, float]  # The chance of each ending: a total as text, or an `Outcome`.
    onward: Sequence[Onward]


class Change(NamedTuple):
    """A position that differs from another in one thing, and has another best action."""

    what: str  # `up`, `total` or the key of a rule.
    position: Position
    best: str


class Count(NamedTuple):
    running: int
    true: float


class Odds(Protocol):
    counts: bool  # Whether the draws seen tell anything about those to come.

    @property
    def fields(self) -> tuple[str, ...]:
        """What somebody types to describe a position."""

    def advise(self, view: View, *, counting: bool = False) -> Advice:
        """Judge by what is on the table, or with `counting` by all of `view.seen`."""

    def by_the_book(self, view: View) -> str:
        """What basic strategy does here."""

    def by_the_count(self, view: View, action: str) -> bool:
        """Whether somebody who plays by the count's indices does this."""

    def situation(self, view: View) -> str:
        """The decision's id, which is stored: `hard-16-T`, `insurance` or `total-17`."""

    def kind(self, situation: str) -> str:
        """The id of the kind of decision that this is, such as `soft`."""

    def deviation(self, rules: Any) -> float:
        """The standard deviation of a round's result under best play, in bets."""

    def count(self, view: View) -> Count | None:
        """The count of the cards seen, in a game where that tells anything."""

    def chart(self, rules: Any) -> Chart:
        """It can take a second, so it is a plain function that a worker can be sent."""

    def position(self, rules: Any, fields: Mapping[str, str]) -> Position:
        """From typed `fields`, among which others may stand. Raises BadInput with the cause."""

    def position_of(self, view: View, *, counting: bool = False) -> Position:
        """The decision as `advise` sees it."""

    def position_in(self, rules: Any, situation: str) -> Position:
        """A typical position of a situation, such as a cell of the chart."""

    def outlook(self, position: Position) -> Outlook:
        """It costs no more than `advise`."""

    def nearby(self, position: Position) -> Sequence[Change]:
        """It solves dozens of positions, so it is a plain function that a worker can be sent."""
