"""Playing by indices: the true counts at which the best play changes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from blackjack.casino.view import View
from blackjack.games.blackjack.cards import ACE, DECK, upcard
from blackjack.games.blackjack.counting import FARTHEST, true_count
from blackjack.games.blackjack.counting.ramp import Ramp
from blackjack.games.blackjack.counting.readings import Spot, chart_play, curve, leads
from blackjack.games.blackjack.counting.shoes import count_before, decks_left, typical_shoe
from blackjack.games.blackjack.odds.advice import on_insurance
from blackjack.games.blackjack.odds.book import by_the_book
from blackjack.games.blackjack.odds.kinds import Kind, Row, cell_id, row_of
from blackjack.games.blackjack.round import Action
from blackjack.games.blackjack.rules import BlackjackRules

INDICES = range(-10, 11)  # Counts beyond these come too seldom to learn anything for.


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
    return next(_departures(indices, view, count), None)


def _departures(indices: Sequence[Index], view: View, count: int) -> Iterator[Index]:
    usual = by_the_book(view)
    for cell in _cells(view):
        for index in indices:
            if index.cell == cell and usual in (index.below, index.above):
                action = index.action(count)
                if action != usual and action in view.legal:
                    yield index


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
    return on_insurance(tens).values[Action.INSURE]


def insurance_index(rules: BlackjackRules) -> Index:
    at = min(range(FARTHEST), key=lambda count: abs(insurance_worth(rules, count)))
    return Index(Kind.INSURANCE.value, Action.DECLINE, Action.INSURE, at)


@lru_cache(maxsize=4096)
def indices_at(rules: BlackjackRules, spot: Spot) -> tuple[Index, ...]:
    """Where another action overtakes the chart's, as the count rises and as it falls."""
    row, up, _drawn = spot
    # An index is the whole count nearest to where two values cross.
    halfway = [count_before(rules, row, up, at + 0.5) for at in INDICES]
    curves = {action: curve(halfway, lead) for action, lead in leads(rules, spot).items()}
    best = [max(curves, key=lambda action: curves[action][n]) for n in range(len(INDICES))]
    return tuple(
        Index(cell_id(row, up), below, above, at)
        for at, below, above in zip(INDICES[1:], best, best[1:], strict=False)
        if below != above and chart_play(rules, spot) in (below, above)
        if row[0] != Kind.PAIRS or Action.SPLIT in (below, above)
    )


def by_the_count(view: View, action: str) -> bool:
    """Whether somebody who knows this hand's indices does this. It needs no survey."""
    count = true_count(view)
    if Action.INSURE in view.legal:
        return action == insurance_index(view.rules).action(count)
    spots = [Spot(row, upcard(view), drawn) for row in _rows(view) for drawn in (False, True)]
    indices = [index for spot in spots for index in indices_at(view.rules, spot)]
    plays = {index.action(count) for index in _departures(indices, view, count)}
    return action in (plays or {by_the_book(view)})


def _cells(view: View) -> list[str]:
    if Action.INSURE in view.legal:
        return [Kind.INSURANCE]
    return [cell_id(row, upcard(view)) for row in _rows(view)]


def _rows(view: View) -> list[Row]:
    """A pair that is not split is played as its total."""
    splitting = (True, False) if Action.SPLIT in view.legal else (False,)
    return [row_of(view.hand.total, view.hand.soft, may_split) for may_split in splitting]
