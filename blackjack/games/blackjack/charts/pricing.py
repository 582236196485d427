"""What following a chart returns off a fresh shoe, and which of its cells cost the most.

The hands against one upcard read only that column, so a change to a cell solves one column again.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from blackjack.games.blackjack.cards import ACE, total_of
from blackjack.games.blackjack.charts.fixed import Column, FixedChart, best_chart
from blackjack.games.blackjack.odds.book import book_for, card_values
from blackjack.games.blackjack.odds.decision import VALUES, Decision
from blackjack.games.blackjack.odds.grids import ROWS
from blackjack.games.blackjack.odds.kinds import PLAYED_DEALS, RANKS, TwoCards, cell_id
from blackjack.games.blackjack.round import HIT_OR_STAND, Action
from blackjack.games.blackjack.rules import BlackjackRules

REMEMBERED_COLUMNS = 1000  # Enough for a class of a hundred, each with a chart of their own.
_ROUNDING = 1e-12
_MAY_DOUBLE = {False: HIT_OR_STAND, True: (*HIT_OR_STAND, Action.DOUBLE)}


class WrongCell(NamedTuple):
    cell: str
    played: str
    best: str
    cost: float  # What mending this cell alone would gain, in bets a round.


class Price(NamedTuple):
    ev: float
    best_ev: float  # The best chart's, followed to the letter too.
    cells: list[WrongCell]  # The costliest first.


def price(rules: BlackjackRules, chart: FixedChart) -> Price:
    best = best_chart(rules)
    cells = [
        cell for up in RANKS for cell in _wrong_cells(rules, up, chart.column(up), best.column(up))
    ]
    cells.sort(key=lambda cell: cell.cost, reverse=True)
    return Price(expected_return(rules, chart), expected_return(rules, best), cells)


def expected_return(rules: BlackjackRules, chart: FixedChart) -> float:
    return sum(_returned(rules, up, chart.column(up)) for up in RANKS)


@lru_cache(maxsize=REMEMBERED_COLUMNS)
def _returned(rules: BlackjackRules, up: int, column: Column) -> float:
    return book_for(rules).returned(up, rules.payout, _Follower(rules, up, column).value)


@lru_cache(maxsize=REMEMBERED_COLUMNS)
def _wrong_cells(rules: BlackjackRules, up: int, column: Column, best: Column) -> list[WrongCell]:
    """A cell that differs is not wrong if it is never read, or if it suits the chart's others."""
    follower = _Follower(rules, up, column)
    cells = []
    for row, played, code in zip(ROWS, column.codes, best.codes, strict=True):
        if played != code:
            gain = follower.gain(_Follower(rules, up, column.changed(row, code)))
            cells.append(WrongCell(cell_id(row, up), played, code, gain))
    return [cell for cell in cells if cell.cost > _ROUNDING]


class _Follower:
    """Somebody who plays the deals against one upcard by a column."""

    def __init__(self, rules: BlackjackRules, up: int, column: Column) -> None:
        self._play, self._openings = cache(column.play), _openings(rules, up)
        self._deals = book_for(rules).deals(up).following(self._play)
        self.value = cache(self._value)
        self.split_hand = cache(self._split_hand)

    def gain(self, other: "_Follower") -> float:
        """Exact, but that the hands of a split which both make gain as two dealt hands would."""
        gain = 0.0
        for hand, (weight, _decision) in self._openings.items():
            if self.splits(hand) and other.splits(hand):
                gain += weight * 2 * (other.split_hand(hand) - self.split_hand(hand))
            else:
                gain += weight * (other.value(hand) - self.value(hand))
        return gain

    def splits(self, hand: TwoCards) -> bool:
        decision = self._openings[hand].decision
        return self._play(decision.total, decision.soft, decision.legal) == Action.SPLIT

    def _value(self, hand: TwoCards) -> float:
        decision = self._openings[hand].decision
        if self.splits(hand):
            return self._deals.split_following(self._play, decision)
        return self._unsplit(card_values(hand), decision.legal)

    def _split_hand(self, hand: TwoCards) -> float:
        """Roughly what one hand is worth that begins with a card of this pair."""
        decision = self._openings[hand].decision
        assert decision.pair
        card, doubles = decision.pair.card, decision.pair.doubles
        if card == ACE:  # Its one card leaves nothing for a chart to decide.
            return 0.0
        return sum(
            cards * self._unsplit((card, second), _MAY_DOUBLE[second in doubles])
            for second, cards in zip(VALUES, decision.unseen, strict=True)
        ) / sum(decision.unseen)

    def _unsplit(self, cards: tuple[int, int], legal: tuple[str, ...]) -> float:
        action = self._play(*total_of(*cards), legal)
        return self._deals.value(action, *cards)


class _Opening(NamedTuple):
    weight: float
    decision: Decision


@lru_cache(maxsize=len(RANKS))
def _openings(rules: BlackjackRules, up: int) -> dict[TwoCards, _Opening]:
    solved = book_for(rules)
    return {
        hand: _Opening(solved.weight(hand, up), solved.decision(hand, up)) for hand in PLAYED_DEALS
    }
