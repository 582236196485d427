"""Basic strategy and the house edge, from the values of all two-card hands off a full shoe."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from threading import Lock

from blackjack.casino.odds import Chart
from blackjack.casino.view import View
from blackjack.games.blackjack.cards import ACE, VALUE, total
from blackjack.games.blackjack.odds import grids
from blackjack.games.blackjack.odds.decision import Decision, first_view, no_natural, shoe_without
from blackjack.games.blackjack.odds.kinds import HANDS, RANKS, Cards, Row, row_of
from blackjack.games.blackjack.rules import PAYOUTS, BlackjackRules

REMEMBERED_BOOKS = 64
_one_cold_chart = Lock()


def by_the_book(view: View) -> str:
    global _open_book
    rules, book = _open_book
    if rules is not view.rules:
        book = _book(view.rules)
        _open_book = view.rules, book
    hand = view.hand
    return book.play(hand.total, hand.soft, view.dealer.total, view.legal)


def chart(rules: BlackjackRules) -> Chart:
    if charts := _book(rules).charts:
        return charts[rules.payout]
    with _one_cold_chart:
        book = _book(rules)
        if not book.charts:  # Whoever held the lock may have wanted the same chart.
            book.complete()
        return book.charts[rules.payout]


def chart_is_ready(rules: BlackjackRules) -> bool:
    return bool(_book(rules).charts)


class Book:
    """Each entry is computed when first needed. Threads that race for one write the same."""

    def __init__(self, rules: BlackjackRules) -> None:
        self._rules = rules
        self._values: dict[tuple[Cards, int], Mapping[str, float]] = {}
        self._rankings: dict[tuple[Row, int], list[str]] = {}
        self.play = cache(self._play)
        self.charts: dict[str, Chart] = {}  # By payout, once the book is complete.

    def _play(self, total: int, soft: bool, showing: int, legal: tuple[str, ...]) -> str:
        if "decline" in legal:
            return "decline"
        up = ACE if showing == 11 else showing
        ranking = self.ranking(row_of(total, soft, "split" in legal), up)
        return next(action for action in ranking if action in legal)

    def ranking(self, row: Row, up: int) -> list[str]:
        """The actions from best to worst, on average over the two-card hands of this row."""
        return self._rankings.get((row, up)) or self._rank(row, up)

    def complete(self) -> None:
        drawn = grids.draw(self.ranking)
        self.charts = {
            payout: Chart(self._edge(won / per), drawn) for payout, (won, per) in PAYOUTS.items()
        }

    def _rank(self, row: Row, up: int) -> list[str]:
        worth: defaultdict[str, float] = defaultdict(float)
        for hand in HANDS[row]:
            dealt, peeked = self._chances(hand, up)
            for action, value in self._values_of(hand, up).items():
                if action != "split" or row[0] == "pairs":
                    worth[action] += dealt * peeked * value
        self._rankings[row, up] = sorted(worth, key=worth.__getitem__, reverse=True)
        return self._rankings[row, up]

    def _edge(self, natural_pays: float) -> float:
        edge = 0.0
        for hand, up in product(combinations_with_replacement(RANKS.values(), 2), RANKS):
            dealt, peeked = self._chances(hand, up)
            if total(hand)[0] == 21:
                edge += dealt * peeked * natural_pays
            else:
                edge += dealt * (peeked * max(self._values_of(hand, up).values()) - (1 - peeked))
        return edge

    def _chances(self, hand: Cards, up: int) -> tuple[float, float]:
        """The chance of this deal, and the chance that the dealer then has no natural."""
        shoe = list(shoe_without(self._rules.decks, ()))
        dealt = 1.0 if hand[0] == hand[1] else 2.0
        for value in (VALUE[hand[0]], VALUE[hand[1]], up):
            dealt *= shoe[value - 1] / sum(shoe)
            shoe[value - 1] -= 1
        return dealt, no_natural(tuple(shoe), up)

    def _values_of(self, hand: Cards, up: int) -> Mapping[str, float]:
        if (hand, up) not in self._values:
            from blackjack.games.blackjack.odds.solver import solve_deal

            view = first_view(self._rules, hand, RANKS[up])
            decision = Decision.of(view, shoe_without(self._rules.decks, view.seen))
            self._values[hand, up] = solve_deal(decision, VALUE[hand[0]], VALUE[hand[1]])
        return self._values[hand, up]


def _book(rules: BlackjackRules) -> Book:
    """One book serves all the tables at which every hand is played alike."""
    das = rules.das and rules.max_hands > 1
    resplit_aces = rules.resplit_aces and rules.max_hands > 2
    return _shelf(
        replace(
            rules, das=das, resplit_aces=resplit_aces, payout="3:2", insurance=False, penetration=0
        )
    )


_shelf = lru_cache(maxsize=REMEMBERED_BOOKS)(Book)

# The last book used and whose it was. A simulation asks it far too often to hash the rules.
_open_book = BlackjackRules(), _book(BlackjackRules())
