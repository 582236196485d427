"""The kinds of hand, which are the chart's three grids, and their names for people."""

from itertools import combinations_with_replacement

from blackjack.casino.view import View
from blackjack.games.blackjack import cards
from blackjack.games.blackjack.cards import ACE, VALUE

TITLES = {"hard": "Hard hands", "soft": "Soft hands", "pairs": "Pairs"}
RANKS = dict(enumerate("A23456789T", ACE))  # One for each value.

Cards = tuple[str, str]
Row = tuple[str, int]  # A kind of hand, with its total or the value of the paired card.

# No other two cards make these totals, so the pair stands for them too.
PAIRS_ONLY = {("hard", 4): ("2", "2"), ("hard", 20): ("T", "T"), ("soft", 12): ("A", "A")}


def row_of(total: int, soft: bool, may_split: bool) -> Row:
    if may_split:
        return "pairs", ACE if soft else total // 2
    return "soft" if soft else "hard", total


def _hands_by_row() -> dict[Row, list[Cards]]:
    hands = {row: [pair] for row, pair in PAIRS_ONLY.items()}
    for first, second in combinations_with_replacement(RANKS.values(), 2):
        total, soft = cards.total((first, second))
        if total < 21:
            hands.setdefault(row_of(total, soft, first == second), []).append((first, second))
    return hands


HANDS = _hands_by_row()


def title(view: View) -> str:
    if "insure" in view.legal:
        return "Insurance"
    kind, _ = row_of(view.hand.total, view.hand.soft, "split" in view.legal)
    return TITLES[kind]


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
