"""The kinds of hand, which are the chart's three grids, and their names for people."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

from blackjack.casino.view import View
from blackjack.games.blackjack import cards
from blackjack.games.blackjack.cards import ACE, VALUE

TITLES = {"hard": "Hard hands", "soft": "Soft hands", "pairs": "Pairs"}
RANKS = dict(enumerate("A23456789T", ACE))  # One for each value.

Cards = tuple[str, str]
Row = tuple[str, int]  # A kind of hand, with its total or the value of the paired card.


def row_of(hand: Sequence[str], total: int, soft: bool) -> Row:
    if len(hand) == 2 and VALUE[hand[0]] == VALUE[hand[1]]:
        return "pairs", VALUE[hand[0]]
    return "soft" if soft else "hard", total


def _hands_by_row() -> dict[Row, list[Cards]]:
    hands: dict[Row, list[Cards]] = {("hard", 20): [("T", "T")]}  # No other two cards make it.
    for hand in combinations_with_replacement(RANKS.values(), 2):
        total, soft = cards.total(hand)
        if total < 21:
            hands.setdefault(row_of(hand, total, soft), []).append(hand)
    return hands


HANDS = _hands_by_row()


def title(view: View) -> str:
    if "insure" in view.legal:
        return "Insurance"
    return TITLES["pairs" if "split" in view.legal else "soft" if view.hand.soft else "hard"]


def situation(view: View) -> str:
    hand, up = view.hand, VALUE[view.dealer.draws[0]]
    if "insure" in view.legal:
        held = "Insurance"
    elif "split" in view.legal:
        card = VALUE[hand.draws[0]]
        held = "Pair of aces" if card == ACE else f"Pair of {card}s"
    else:
        held = f"{'Soft' if hand.soft else 'Hard'} {hand.total}"
    return f"{held} against {'an ace' if up == ACE else up}"
