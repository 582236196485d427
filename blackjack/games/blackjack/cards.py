"""Cards and their totals. A card is a rank and a suit, such as `KS`; a script may omit the suit."""

from collections.abc import Sequence

from blackjack.casino.errors import BadInput, quoted
from blackjack.casino.view import HIDDEN, View

RANKS = "A23456789TJQK"
SUITS = "SHDC"
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
ACE = 1
VALUE = {
    rank + suit: min(place, 10) for place, rank in enumerate(RANKS, ACE) for suit in ("", *SUITS)
}

_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
SUIT_LETTERS = {ord(symbol): suit for suit, symbol in _SYMBOLS.items()}
SUIT_LETTERS[ord("\N{VARIATION SELECTOR-16}")] = ""  # It follows a suit that is typed as an emoji.


def add(total: int, soft: bool, value: int) -> tuple[int, bool]:
    """A total with one more card. It is soft while an ace in it counts 11."""
    total += value
    if value == ACE and total <= 11:
        return total + 10, True
    if soft and total > 21:
        return total - 10, False
    return total, soft


def total(cards: Sequence[str]) -> tuple[int, bool]:
    """What the cards that are showing add up to, and whether that is soft."""
    points, soft = 0, False
    for card in cards:
        if card != HIDDEN:
            points, soft = add(points, soft, VALUE[card])
    return points, soft


def total_of(*values: int) -> tuple[int, bool]:
    return total([RANKS[value - ACE] for value in values])


def upcard(view: View) -> int:
    """The value of the dealer's."""
    return VALUE[view.dealer.draws[0]]


def parse(text: str) -> str:
    card = text.upper().replace("10", "T").translate(SUIT_LETTERS)
    if card not in VALUE:
        raise BadInput(
            f"{quoted(text)} is not a card. Use A, 2 to 10, T, J, Q or K, then S, H, D or C if "
            "you like."
        )
    return card


def text(card: str) -> str:
    """`10♥`."""
    return card if card == HIDDEN else card[0].replace("T", "10") + _SYMBOLS[card[1]]
