"""The kinds of hand, which are the chart's three grids, and the ids of its cells."""

from enum import auto
from itertools import combinations_with_replacement

from blackjack.casino.view import Id, View
from blackjack.games.blackjack import cards
from blackjack.games.blackjack.cards import ACE, VALUE, total_of, upcard
from blackjack.games.blackjack.round import Action


class Kind(Id):
    HARD = auto()
    SOFT = auto()
    PAIRS = auto()
    INSURANCE = auto()


RANKS = dict(enumerate("A23456789T", ACE))  # One for each value.

TwoCards = tuple[str, str]
DEALS = list(combinations_with_replacement(RANKS.values(), 2))
PLAYED_DEALS = [hand for hand in DEALS if cards.total(hand)[0] < 21]
Row = tuple[str, int]  # A kind of hand, with its total or the value of the paired card.

# No other two cards make these totals, so the pair stands for them too.
PAIRS_ONLY: dict[Row, TwoCards] = {
    (Kind.HARD, 4): ("2", "2"),
    (Kind.HARD, 20): ("T", "T"),
    (Kind.SOFT, 12): ("A", "A"),
}


def row_of(total: int, soft: bool, may_split: bool) -> Row:
    if may_split:
        return Kind.PAIRS, ACE if soft else total // 2
    return Kind.SOFT if soft else Kind.HARD, total


def row_in(view: View) -> Row:
    return row_of(view.hand.total, view.hand.soft, Action.SPLIT in view.legal)


def row_total(row: Row) -> tuple[int, bool]:
    """That of the row's hands, and whether it is soft."""
    kind, number = row
    return total_of(number, number) if kind == Kind.PAIRS else (number, kind == Kind.SOFT)


def _hands_by_row() -> dict[Row, list[TwoCards]]:
    hands = {row: [pair] for row, pair in PAIRS_ONLY.items()}
    for first, second in PLAYED_DEALS:
        row = row_of(*cards.total((first, second)), may_split=first == second)
        hands.setdefault(row, []).append((first, second))
    return hands


HANDS = _hands_by_row()


def typical_hand(row: Row) -> TwoCards:
    """The two cards of a row that hold the highest card, as people name them: `T 6`, `A 7`."""
    low, high = max(HANDS[row], key=lambda hand: VALUE[hand[1]])
    return (low, high) if low == "A" else (high, low)


def situation(view: View) -> str:
    if Action.INSURE in view.legal:
        return Kind.INSURANCE.value
    return cell_id(row_in(view), upcard(view))


def kind_of(situation: str) -> str:
    return situation.partition("-")[0]


def cell_id(row: Row, up: int) -> str:
    """`hard-16-T`, `soft-18-A` or `pairs-8-6`."""
    kind, number = row
    return f"{kind}-{RANKS[number] if kind == Kind.PAIRS else number}-{RANKS[up]}"


def read_cell(cell: str) -> tuple[Row, int]:
    kind, number, up = cell.split("-")
    return (kind, VALUE[number] if kind == Kind.PAIRS else int(number)), VALUE[up]
