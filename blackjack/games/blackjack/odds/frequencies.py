"""How often each row of the chart comes up against an upcard, for somebody who follows it.

The deal is exact. Later cards are drawn as if from the same shoe, and a pair is split only once.
"""

from blackjack.casino.odds import best_of
from blackjack.games.blackjack.cards import ACE, add
from blackjack.games.blackjack.odds.book import Book
from blackjack.games.blackjack.odds.decision import VALUES, Unseen
from blackjack.games.blackjack.odds.kinds import HANDS, Kind, Row, row_of, row_total
from blackjack.games.blackjack.round import HIT_OR_STAND, Action

Frequencies = dict[Row, float]
"""Times per round."""


def dealt(book: Book, up: int) -> Frequencies:
    return {row: book.chance(row, up) for row in HANDS}


def with_splits(first_hands: Frequencies, chart: Book, up: int, shoe: Unseen) -> Frequencies:
    """All hands of two cards that are played. Split aces are not."""
    two_cards = dict(first_hands)
    for card in VALUES:
        if card != ACE and best_of(chart.values((Kind.PAIRS, card), up)) == Action.SPLIT:
            _draw((card, False), shoe, 2 * first_hands[Kind.PAIRS, card], into=two_cards)
    return two_cards


def drawn_to(two_cards: Frequencies, chart: Book, up: int, shoe: Unseen) -> Frequencies:
    """The hands of more cards, to which the chart's hits lead."""
    more_cards = dict.fromkeys(HANDS, 0.0)
    for row in sorted(HANDS, key=_pips):
        hits = two_cards[row] * (best_of(chart.values(row, up)) == Action.HIT)
        hits += more_cards[row] * (chart.play(*row_total(row), up, HIT_OR_STAND) == Action.HIT)
        _draw(row_total(row), shoe, hits, into=more_cards)
    return more_cards


def _draw(hand: tuple[int, bool], shoe: Unseen, times: float, into: Frequencies) -> None:
    for value, cards in zip(VALUES, shoe, strict=True):
        total, soft = add(*hand, value)
        if total < 21:
            into[row_of(total, soft, may_split=False)] += times * cards / sum(shoe)


def _pips(row: Row) -> int:
    """With aces as 1, so that every card leads to a later row."""
    total, soft = row_total(row)
    return total - 10 * soft
