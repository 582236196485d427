"""A table's topics: the chart's cells, the hands that a third card changes, and insurance."""

from collections.abc import Iterator

from blackjack.casino.odds import Chart, best_of
from blackjack.casino.topics import Topic, Topics
from blackjack.games.blackjack.odds.advice import on_insurance
from blackjack.games.blackjack.odds.book import Book, book_for
from blackjack.games.blackjack.odds.decision import share_of_tens, unseen_without
from blackjack.games.blackjack.odds.frequencies import dealt, drawn_to, with_splits
from blackjack.games.blackjack.odds.grids import CELLS, CODES, NUMBERS, UPCARDS
from blackjack.games.blackjack.odds.kinds import RANKS, Kind, Row, cell_id
from blackjack.games.blackjack.round import HIT_OR_STAND, Action
from blackjack.games.blackjack.rules import BlackjackRules

DRAWN = "drawn-"  # Before a cell's id: the same total, in three or more cards.

_STOPPED_TOO_SOON = ((Kind.SOFT, 18), (Kind.HARD, 16))  # Rows on which a long hand looks finished.
_LAST_RESORTS = {code: actions[-1] for actions, code in CODES.items()}
_ACE_UP = 1 / 13


def topics(rules: BlackjackRules) -> Topics:
    """It takes a second, so it is a question for the analyst."""
    book = book_for(rules)
    two, more = {}, {}
    for up in UPCARDS:
        shoe = unseen_without(rules.decks, [RANKS[up]])
        two[up] = with_splits(dealt(book, up), book, up, shoe)
        more[up] = drawn_to(two[up], book, up, shoe)
    found = [
        topic
        for row, up in CELLS.values()
        for topic in _of_cell(book, row, up, two[up][row], more[up][row])
    ]
    if rules.insurance:
        found.append(_insurance(rules))
    return {topic.id: topic for topic in found}


def plays(chart: Chart) -> dict[str, str]:
    """Each topic's answer, read from a chart."""
    found: dict[str, str] = {Kind.INSURANCE: Action.DECLINE}
    for cell in chart.cells():
        found[cell.situation] = cell.action
        found[DRAWN + cell.situation] = _LAST_RESORTS[cell.text]
    return found


def _of_cell(book: Book, row: Row, up: int, two: float, more: float) -> Iterator[Topic]:
    """It comes up `two` times a round with two cards, and `more` times with more."""
    cell, values = cell_id(row, up), book.values(row, up)
    play = best_of(values)
    plain = play in HIT_OR_STAND  # And so it is also the play with more cards.
    chances = {action: two + more * (plain and action in HIT_OR_STAND) for action in values}
    tricky = any(best_of(book.values(*other)) != play for other in _neighbours(row, up))
    yield Topic(cell, play, values, chances, tricky)
    if more and (not plain or row in _STOPPED_TOO_SOON):
        left: dict[str, float] = {action: values[action] for action in HIT_OR_STAND}
        yield Topic(DRAWN + cell, best_of(left), left, dict.fromkeys(left, more), tricky=True)


def _insurance(rules: BlackjackRules) -> Topic:
    """Over all hands: with one deck, two tens make it twice as bad."""
    values = on_insurance(share_of_tens(unseen_without(rules.decks, "A"))).values
    chances = dict.fromkeys(values, _ACE_UP)
    return Topic(Kind.INSURANCE, Action.DECLINE, values, chances, tricky=True)


def _neighbours(row: Row, up: int) -> Iterator[tuple[Row, int]]:
    (kind, number), column = row, UPCARDS.index(up)
    yield from ((row, other) for other in UPCARDS[max(column - 1, 0) : column + 2])
    yield from (((kind, n), up) for n in (number - 1, number + 1) if n in NUMBERS[Kind(kind)])
