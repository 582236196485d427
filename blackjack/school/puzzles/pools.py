"""All the puzzles that turn on a rule or on the exact cards. They are few, and slow to find.

Each surprise has a decoy, in which the chart only just holds, so that looks give nothing away.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement, permutations, product
from typing import NamedTuple

from blackjack.games.blackjack.cards import total
from blackjack.games.blackjack.odds import book, kinds, positions
from blackjack.games.blackjack.round import Action
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.school.puzzles.puzzle import HOUSE, Puzzle, PuzzleKind

# The other rules take a move away, or tip none by a puzzle's margin.
_CHANGES = ("das=false", "surrender=true", "hole_card=false", "ties=17-18", "ties=17-19", "decks=1")
_DECKS = (1, 2)  # With more, no hand overturns the chart by a puzzle's margin.
# In bets: the widest margin at the house's table that a rule, or a hand's own cards, can overturn.
_RULE_REACH = 0.2
_CARDS_REACH = 0.07


class Find(NamedTuple):
    cell: str
    surprising: bool
    query: str


def pool(kind: PuzzleKind) -> list[Find]:
    groups = _by_rule() if kind == PuzzleKind.RULE else _by_cell()
    return [
        Find(each.cell, each.surprising, each.query) for group in groups for each in _even(group)
    ]


def _even(group: list[Puzzle]) -> Iterator[Puzzle]:
    """As many decoys as surprises. The group has its best decoys first, and its clearest last."""
    fair = [each for each in group if each.is_fair]
    surprises = [each for each in reversed(fair) if each.surprising]
    for pair in zip(surprises, (each for each in fair if not each.surprising), strict=False):
        yield from pair


def _by_rule() -> Iterator[list[Puzzle]]:
    """First come the hands whose margin the rule cuts the most."""
    cells = (cell.situation for cell in book.chart(HOUSE).cells())
    margins = {cell: Puzzle(positions.position_in(HOUSE, cell)).margin for cell in cells}
    close = [cell for cell, margin in margins.items() if margin < _RULE_REACH]
    for rules in map(BlackjackRules.parsed, _CHANGES):
        group = (Puzzle(positions.position_in(rules, cell)) for cell in close)
        two_cards = (each for each in group if "legal" not in each.position.fields)
        yield sorted(two_cards, key=lambda each: each.margin / margins[each.cell])


def _by_cell() -> Iterator[list[Puzzle]]:
    for ((points, soft), hands), (up, rank) in product(_long_hands().items(), kinds.RANKS.items()):
        values = book.book_for(HOUSE).values(kinds.row_of(points, soft, may_split=False), up)
        if abs(values[Action.HIT] - values[Action.STAND]) < _CARDS_REACH:
            held = [" ".join(hand) for hand in hands if hand.count(rank) < 4]
            for decks in _DECKS:  # Apart, or one deck would mean a surprise.
                dealt = (Puzzle.of(BlackjackRules(decks=decks), hand, rank) for hand in held)
                yield sorted(dealt, key=lambda each: each.margin)


def _long_hands() -> dict[tuple[int, bool], list[tuple[str, ...]]]:
    """By total, those that one deck has the cards for."""
    hands: dict[tuple[int, bool], list[tuple[str, ...]]] = {}
    for size in (3, 4, 5):
        for hand in combinations_with_replacement("23456789TA", size):
            if 12 <= total(hand)[0] <= 18 and max(map(hand.count, hand)) <= 4:
                drawn = min(permutations(hand), key=_highest_hit)
                hands.setdefault(total(hand), []).append(drawn)
    return hands


def _highest_hit(hand: tuple[str, ...]) -> int:
    """The highest total on which a card was taken. A ten and an ace would have stood."""
    return max(total(hand[:cards])[0] for cards in range(2, len(hand)))
