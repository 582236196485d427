"""How often each row of the chart comes up against an upcard, for somebody who follows it.

The deal is exact. Later cards are drawn as if from the same shoe, and a pair is split only once.
"""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

from blackjack.games.blackjack.cards import ACE, add
from blackjack.games.blackjack.odds.book import Book
from blackjack.games.blackjack.odds.decision import VALUES, unseen_without
from blackjack.games.blackjack.odds.kinds import HANDS, RANKS, Kind, Row, row_of
from blackjack.games.blackjack.round import HIT_OR_STAND, Action
from blackjack.games.blackjack.rules import BlackjackRules


class Frequencies(NamedTuple):
    """Times per round."""

    two_cards: dict[Row, float]
    more_cards: dict[Row, float]


def frequencies(rules: BlackjackRules, book: Book, up: int) -> Frequencies:
    shoe = dict(zip(VALUES, unseen_without(rules.decks, [RANKS[up]]), strict=True))
    left = sum(shoe.values())
    chances = {value: count / left for value, count in shoe.items()}
    natural = {ACE: chances[10], 10: chances[ACE]}.get(up, 0) if rules.hole_card else 0
    played = (shoe[up] + 1) / (left + 1) * (1 - natural)
    two: dict[Row, float] = defaultdict(float)
    more: dict[Row, float] = defaultdict(float)

    def draw(total: int, soft: bool, times: float, into: dict[Row, float]) -> None:
        for value, chance in chances.items():
            into[row_of(*add(total, soft, value), may_split=False)] += times * chance

    def play(row: Row) -> str:
        values = book.values(row, up)
        return max(values, key=values.__getitem__)

    for first, second in product(VALUES, VALUES):
        row = row_of(*add(*add(0, False, first), second), may_split=first == second)
        two[row] += played * chances[first] * (shoe[second] - (first == second)) / (left - 1)
    for card in VALUES:
        if card != ACE and play((Kind.PAIRS, card)) == Action.SPLIT:
            draw(card, False, 2 * two[Kind.PAIRS, card], two)
    for row in sorted(HANDS, key=_pips):
        total, soft = total_of(row)
        hits = two[row] * (play(row) == Action.HIT)
        hits += more[row] * (book.play(total, soft, up, HIT_OR_STAND) == Action.HIT)
        draw(total, soft, hits, more)
    return Frequencies(two, more)


def total_of(row: Row) -> tuple[int, bool]:
    kind, number = row
    if kind == Kind.PAIRS:
        return add(*add(0, False, number), number)
    return number, kind == Kind.SOFT


def _pips(row: Row) -> int:
    """With aces as 1, so that every card leads to a later row."""
    total, soft = total_of(row)
    return total - 10 * soft
