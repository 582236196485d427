"""The solver's readings of a few typical shoes, from which every other count is interpolated."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from blackjack.games.blackjack.cards import add
from blackjack.games.blackjack.counting.shoes import typical_shoe
from blackjack.games.blackjack.odds.book import Book, book_for
from blackjack.games.blackjack.odds.decision import VALUES, Unseen
from blackjack.games.blackjack.odds.kinds import HANDS, Kind, Row, row_of
from blackjack.games.blackjack.round import HIT_OR_STAND, Action
from blackjack.games.blackjack.rules import BlackjackRules

SOLVED_COUNTS = (-12, -3, 4, 12)


class Spot(NamedTuple):
    """A cell of the chart, met with the first two cards or after drawing."""

    row: Row
    up: int
    drawn: bool


class Encounter(NamedTuple):
    chance: float  # That a round comes to it.
    values: Mapping[str, float]


class Reading(NamedTuple):
    ev: float  # Of a round, played by the chart.
    choices: Mapping[Spot, Encounter]


@lru_cache(maxsize=8 * len(SOLVED_COUNTS))
def read(rules: BlackjackRules, count: int) -> Reading:
    shoe = typical_shoe(rules, count)
    book, choices = Book(rules, shoe), {}
    for up in VALUES:
        dealt = {Spot(row, up, False): book.chance(row, up) for row in HANDS}
        for spot, chance in (dealt | _drawn_to(rules, shoe, dealt)).items():
            values = book.values(spot.row, up)
            legal = HIT_OR_STAND if spot.drawn else values
            choices[spot] = Encounter(chance, {action: values[action] for action in legal})
    lost_by_chart = sum(
        chance * (max(values.values()) - values[chart_play(rules, spot)])
        for spot, (chance, values) in choices.items()
    )
    return Reading(book.chart(rules.payout).ev - lost_by_chart, choices)


def chart_play(rules: BlackjackRules, spot: Spot) -> str:
    values = book_for(rules).values(spot.row, spot.up)
    return max(HIT_OR_STAND if spot.drawn else values, key=values.__getitem__)


def _drawn_to(
    rules: BlackjackRules, shoe: Unseen, dealt: Mapping[Spot, float]
) -> dict[Spot, float]:
    """How often the chart's hits lead to each total, if drawing did not change the shoe."""
    reached: defaultdict[Spot, float] = defaultdict(float)
    arriving = dealt
    while arriving:
        hitting = {spot: n for spot, n in arriving.items() if chart_play(rules, spot) == Action.HIT}
        after: defaultdict[Spot, float] = defaultdict(float)
        for spot, chance in hitting.items():
            for value, cards in zip(VALUES, shoe, strict=True):
                total, soft = add(*_total(spot.row), value)
                if total < 21:
                    onward = Spot(row_of(total, soft, False), spot.up, True)
                    after[onward] += chance * cards / sum(shoe)
                    reached[onward] += chance * cards / sum(shoe)
        arriving = after
    return reached


def _total(row: Row) -> tuple[int, bool]:
    kind, number = row
    if kind == Kind.PAIRS:
        return add(*add(0, False, number), number)
    return number, kind == Kind.SOFT
