"""The solver's readings of a few typical shoes, from which every other count is interpolated."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from blackjack.casino.odds import best_of
from blackjack.games.blackjack.counting.shoes import typical_shoe
from blackjack.games.blackjack.odds.book import Book, book_for
from blackjack.games.blackjack.odds.decision import VALUES
from blackjack.games.blackjack.odds.frequencies import dealt, drawn_to
from blackjack.games.blackjack.odds.kinds import Row
from blackjack.games.blackjack.round import HIT_OR_STAND
from blackjack.games.blackjack.rules import BlackjackRules

if TYPE_CHECKING:
    from blackjack.games.blackjack.odds.lattice import Floats

SOLVED_COUNTS = (-12, -3, 4, 12)


class Spot(NamedTuple):
    """A cell of the chart, met with the first two cards or after drawing."""

    row: Row
    up: int
    drawn: bool


class Reading(NamedTuple):
    ev: float  # Of a round, played by the chart.
    chances: Mapping[Spot, float]  # That a round comes to each spot.


@lru_cache(maxsize=8 * len(SOLVED_COUNTS))
def read(rules: BlackjackRules, count: int) -> Reading:
    book = _typical_book(rules, count)
    chances: dict[Spot, float] = {}
    for up in VALUES:
        two_cards = dealt(book, up)
        more_cards = drawn_to(two_cards, book_for(rules), up, typical_shoe(rules, count))
        chances |= {Spot(row, up, False): chance for row, chance in two_cards.items()}
        chances |= {Spot(row, up, True): chance for row, chance in more_cards.items() if chance}
    lost_by_chart = 0.0
    for spot, chance in chances.items():
        values = _values(book, spot)
        lost_by_chart += chance * (max(values.values()) - values[chart_play(rules, spot)])
    return Reading(book.chart(rules.payout).ev - lost_by_chart, chances)


def leads(rules: BlackjackRules, spot: Spot) -> dict[str, list[float]]:
    """How much better than the chart's play each action is, at each of `SOLVED_COUNTS`."""
    usual = chart_play(rules, spot)
    solved = [_values(_typical_book(rules, count), spot) for count in SOLVED_COUNTS]
    return {action: [values[action] - values[usual] for values in solved] for action in solved[0]}


def curve(counts: "Floats | Sequence[float]", solved: Sequence[float]) -> "Floats":
    """At `counts`, the polynomial that goes through a figure for each of `SOLVED_COUNTS`."""
    import numpy as np

    return np.asarray(np.polyval(np.linalg.solve(np.vander(SOLVED_COUNTS), solved), counts))


def chart_play(rules: BlackjackRules, spot: Spot) -> str:
    return best_of(_values(book_for(rules), spot))


def _values(book: Book, spot: Spot) -> Mapping[str, float]:
    values = book.values(spot.row, spot.up)
    return {action: values[action] for action in HIT_OR_STAND} if spot.drawn else values


@lru_cache(maxsize=8 * len(SOLVED_COUNTS))
def _typical_book(rules: BlackjackRules, count: int) -> Book:
    return Book(rules, typical_shoe(rules, count))
