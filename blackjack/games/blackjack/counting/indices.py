"""Playing by indices: the true counts at which the best play changes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from blackjack.casino.view import View
from blackjack.games.blackjack.cards import ACE, DECK, VALUE
from blackjack.games.blackjack.counting import FARTHEST, true_count
from blackjack.games.blackjack.counting.ramp import Ramp
from blackjack.games.blackjack.counting.shoes import count_before, decks_left, typical_shoe
from blackjack.games.blackjack.odds.book import Book, by_the_book
from blackjack.games.blackjack.odds.kinds import Kind, Row, cell_id, row_of
from blackjack.games.blackjack.round import Action
from blackjack.games.blackjack.rules import BlackjackRules

INDICES = range(-10, 11)  # Counts beyond these come too seldom to learn anything for.
_LEEWAY = 2  # An index is rounded, and interpolated: each can move it by up to a point.


class Index(NamedTuple):
    cell: str  # Of the chart, or `insurance`.
    below: str  # The action under the index.
    above: str  # The action from the index up.
    at: int
    worth: float = 0.0  # What knowing it adds to a round under the usual ramp, in base bets.

    def action(self, count: int) -> str:
        return self.above if count >= self.at else self.below


def index_for(indices: Sequence[Index], view: View, count: int) -> Index | None:
    """The index that says to leave the chart here, if any does."""
    usual = by_the_book(view)
    for cell in _cells(view):
        for index in indices:
            if index.cell == cell and usual in (index.below, index.above):
                action = index.action(count)
                if action != usual and action in view.legal:
                    return index
    return None


@dataclass(frozen=True)
class IndexPlayer:
    """A strategy that bets a ramp and plays the chart, but for its indices."""

    ramp: Ramp
    indices: tuple[Index, ...]

    @property
    def __name__(self) -> str:
        return f"ramp {self.ramp}"

    def __call__(self, view: View) -> str:
        count = true_count(view)
        index = index_for(self.indices, view, count)
        return index.action(count) if index else by_the_book(view)

    def bet(self, view: View) -> int:
        return self.ramp.bet(true_count(view))


def insurance_worth(rules: BlackjackRules, count: float) -> float:
    """In bets, at a true count that includes the ace. The hand is taken to be an average one."""
    shoe = typical_shoe(rules, count)
    # The ace that shows is a high card gone, so more of the high cards left are tens.
    aces_gone = shoe[-1] / (shoe[-1] + shoe[ACE - 1])
    tens = (shoe[-1] + aces_gone) / (decks_left(rules) * len(DECK))
    return tens - (1 - tens) / 2


def insurance_index(rules: BlackjackRules) -> Index:
    at = min(range(FARTHEST), key=lambda count: abs(insurance_worth(rules, count)))
    return Index(Kind.INSURANCE.value, Action.DECLINE, Action.INSURE, at)


def by_the_count(view: View, action: str) -> bool:
    """Whether somebody who plays by the taught indices might do this.

    A move cannot wait to hear which indices are taught, so this allows for any: the chart's own
    play, and each that is better on a typical shoe near the true count.
    """
    count = true_count(view)
    if Action.INSURE in view.legal:
        return action == insurance_index(view.rules).action(count)
    usual, up = by_the_book(view), VALUE[view.dealer.draws[0]]
    if action == usual:
        return True
    row = _rows(view)[0 if Action.SPLIT in (action, usual) else -1]
    # An index holds however far the count goes, also where its move has stopped being the better.
    within = min(max(count, INDICES[0]), INDICES[-1])
    counts = (within + _LEEWAY, within - _LEEWAY, within // 2)
    nearby = (_values(view.rules, row, up, near) for near in counts)
    return any(values[action] > values[usual] for values in nearby)


@lru_cache(maxsize=1024)
def _values(rules: BlackjackRules, row: Row, up: int, count: int) -> dict[str, float]:
    shoe = typical_shoe(rules, count_before(rules, row, up, count))
    return dict(Book(rules, shoe).values(row, up))


def _cells(view: View) -> list[str]:
    if Action.INSURE in view.legal:
        return [Kind.INSURANCE]
    return [cell_id(row, VALUE[view.dealer.draws[0]]) for row in _rows(view)]


def _rows(view: View) -> list[Row]:
    """A pair that is not split is played as its total."""
    splitting = (True, False) if Action.SPLIT in view.legal else (False,)
    return [row_of(view.hand.total, view.hand.soft, may_split) for may_split in splitting]
