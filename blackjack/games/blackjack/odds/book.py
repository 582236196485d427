"""Basic strategy and the house edge, from the values of all two-card hands off one shoe."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING

from blackjack.casino.odds import Chart, best_first
from blackjack.casino.view import View
from blackjack.games.blackjack.cards import ACE, VALUE, total, upcard
from blackjack.games.blackjack.odds import grids
from blackjack.games.blackjack.odds.decision import Decision, Opponent, Unseen, unseen_without
from blackjack.games.blackjack.odds.kinds import (
    DEALS,
    HANDS,
    PAIRS_ONLY,
    RANKS,
    Kind,
    Row,
    TwoCards,
    row_of,
)
from blackjack.games.blackjack.odds.positions import dealt_view
from blackjack.games.blackjack.round import Action
from blackjack.games.blackjack.rules import PAYOUTS, BlackjackRules

if TYPE_CHECKING:
    from blackjack.games.blackjack.odds.solver import Deals

REMEMBERED_BOOKS = 64


def by_the_book(view: View) -> str:
    hand = view.hand
    return book_for(view.rules).play(hand.total, hand.soft, upcard(view), view.legal)


def chart(rules: BlackjackRules) -> Chart:
    return book_for(rules).chart(rules.payout)


class Book:
    """How to play every deal from `shoe`, which may be any shoe, also one of fractional counts.

    Each entry is computed when first needed. Threads that race for one write the same.
    """

    def __init__(self, rules: BlackjackRules, shoe: Unseen) -> None:
        self._rules = rules
        self._shoe = shoe
        self.play = cache(self._play)
        self.values = cache(self._values)
        self.chart = cache(self._chart)
        self._values_of = cache(self._solve_hand)

    def _play(self, total: int, soft: bool, up: int, legal: tuple[str, ...]) -> str:
        """The best of the `legal` actions for a total."""
        if Action.DECLINE in legal:
            return Action.DECLINE
        ranking = self._ranking(row_of(total, soft, Action.SPLIT in legal), up)
        return next(action for action in ranking if action in legal)

    def chance(self, row: Row, up: int) -> float:
        """That a round's first decision is in this cell. A pair counts among the pairs alone."""
        return 0.0 if row in PAIRS_ONLY else sum(self._weights(row, up).values())

    def _weights(self, row: Row, up: int) -> dict[TwoCards, float]:
        return {hand: self.weight(hand, up) for hand in HANDS[row]}

    def weight(self, hand: TwoCards, up: int) -> float:
        """The chance that this is dealt, and that the peek lets it be played."""
        return self._dealt(hand, up) * self.deals(up).played(*card_values(hand))

    def _values(self, row: Row, up: int) -> Mapping[str, float]:
        """Each action's value in a cell: the mean over the two-card hands of its row."""
        weights = self._weights(row, up)
        values: defaultdict[str, float] = defaultdict(float)
        for hand, weight in weights.items():
            for action, value in self._values_of(hand, up, row[0] == Kind.PAIRS).items():
                values[action] += weight / sum(weights.values()) * value
        return dict(values)

    def _chart(self, payout: str) -> Chart:
        """The grids, and a round's return under best play where a natural pays `payout`."""
        ev = sum(self.returned(up, payout, partial(self._best_value, up)) for up in RANKS)
        return Chart(ev, grids.draw(self._ranking))

    def _ranking(self, row: Row, up: int) -> list[str]:
        return best_first(self.values(row, up))

    def _best_value(self, up: int, hand: TwoCards) -> float:
        return max(self._values_of(hand, up, hand[0] == hand[1]).values())

    def returned(self, up: int, payout: str, value: Callable[[TwoCards], float]) -> float:
        """This upcard's part of a round's return, given the value of each hand that is played."""
        won, per = PAYOUTS[payout]

        def of(hand: TwoCards) -> float:
            if total(hand)[0] == 21:
                return (1 - self.deals(up).natural(*card_values(hand))) * won / per
            played = self.deals(up).played(*card_values(hand))
            return played * value(hand) - (1 - played)

        return sum(self._dealt(hand, up) * of(hand) for hand in DEALS)

    def _dealt(self, hand: TwoCards, up: int) -> float:
        """The chance of this deal."""
        shoe = list(self._shoe)
        chance = 1.0 if hand[0] == hand[1] else 2.0
        for value in (*card_values(hand), up):
            chance *= shoe[value - 1] / sum(shoe)
            shoe[value - 1] -= 1
        return chance

    def deals(self, up: int) -> "Deals":
        from blackjack.games.blackjack.odds.solver import deals

        return deals(Opponent.of(self._rules, up), self._without(up))

    def decision(self, hand: TwoCards, up: int, *, as_pair: bool = True) -> Decision:
        view = dealt_view(self._rules, hand, RANKS[up])
        legal = tuple(action for action in view.legal if as_pair or action != Action.SPLIT)
        return Decision.of(view._replace(legal=legal), self._without(*card_values(hand), up))

    def _solve_hand(self, hand: TwoCards, up: int, as_pair: bool) -> Mapping[str, float]:
        return self.deals(up).values(self.decision(hand, up, as_pair=as_pair), *card_values(hand))

    def _without(self, *values: int) -> Unseen:
        return tuple(count - values.count(value) for value, count in enumerate(self._shoe, ACE))


def card_values(hand: TwoCards) -> tuple[int, int]:
    return VALUE[hand[0]], VALUE[hand[1]]


def book_for(rules: BlackjackRules) -> Book:
    """One book serves all the tables at which every hand is played alike."""
    return _book(_played_like(rules))


@lru_cache(maxsize=REMEMBERED_BOOKS)
def _book(rules: BlackjackRules) -> Book:
    return Book(rules, unseen_without(rules.decks, ()))


@lru_cache(maxsize=REMEMBERED_BOOKS)
def _played_like(rules: BlackjackRules) -> BlackjackRules:
    """The plainest rules with the same plays. A simulation asks at every move."""
    das = rules.das and rules.max_hands > 1
    resplit_aces = rules.resplit_aces and rules.max_hands > 2
    return replace(
        rules, das=das, resplit_aces=resplit_aces, payout="3:2", insurance=False, penetration=0
    )
