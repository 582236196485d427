"""A decision, stripped of all that cannot change its odds: suits, seats and the size of the bet."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from blackjack.casino.view import View
from blackjack.games.blackjack.cards import ACE, VALUE, add, upcard
from blackjack.games.blackjack.round import Action
from blackjack.games.blackjack.rules import BlackjackRules

VALUES = range(ACE, 11)

Unseen = tuple[float, ...]
"""How many cards of each of `VALUES` are unseen, the hole card among them.

The numbers need not be whole, so that one shoe can stand for the average of many.
"""

Play = Callable[[int, bool, tuple[str, ...]], str]
"""A chart's column: its action for a total, whether that is soft, and the legal actions."""


class Opponent(NamedTuple):
    """The dealer's upcard, and the rules that decide what the dealer's hand does to a seat's."""

    up: int
    soft17: str
    hole_card: bool
    lost_ties: tuple[int, ...]

    @classmethod
    def of(cls, rules: BlackjackRules, up: int) -> "Opponent":
        return cls(up, rules.soft17, rules.hole_card, rules.lost_ties)


class Pair(NamedTuple):
    """What the rules and the seat's chips allow for a pair, before it is split."""

    card: int
    waiting: int  # Hands from earlier splits that have yet to get their second card.
    splits: int  # How many more may be made, this one included.
    stakes: int  # How many more the seat can pay.
    doubles: tuple[int, ...]  # The second cards on which a split hand may double.

    @classmethod
    def of(cls, view: View) -> "Pair":
        rules, hands = view.rules, view.hands_of(view.hand.seat)
        card = VALUE[view.hand.draws[0]]
        splits = 1 if card == ACE and not rules.resplit_aces else rules.max_hands - len(hands)
        enough = splits + rules.max_hands  # For every split, and a double on every hand.
        doubles = (second for second in VALUES if rules.may_double(*add(card, False, second)))
        return cls(
            card,
            waiting=sum(len(hand.draws) == 1 for hand in hands),
            splits=splits,
            stakes=min(view.chips // view.hand.stake, enough),
            doubles=tuple(doubles) if rules.das and card != ACE else (),
        )


class Decision(NamedTuple):
    unseen: Unseen
    dealer: Opponent
    total: int
    soft: bool
    legal: tuple[str, ...]
    pair: Pair | None = None

    @classmethod
    def of(cls, view: View, unseen: Unseen) -> "Decision":
        dealer = Opponent.of(view.rules, upcard(view))
        pair = Pair.of(view) if Action.SPLIT in view.legal else None
        return cls(unseen, dealer, view.hand.total, view.hand.soft, view.legal, pair)

    @classmethod
    def without(cls, view: View, gone: Iterable[str]) -> "Decision":
        """At the table's own shoe, less these cards."""
        return cls.of(view, unseen_without(view.rules.decks, gone))

    def may_run_out(self) -> bool:
        """Whether the shoe has fewer pips than the longest hands could take, with aces as 1."""
        if min(self.unseen) < 0:
            return True
        if Action.INSURE in self.legal:
            return not any(self.unseen)
        longest = 30  # A ten drawn to 20.
        needed: float = longest - (self.total - 10 * self.soft)
        if pair := self.pair:
            resplits = min(pair.splits - 1, pair.stakes - 1, self.unseen[pair.card - 1])
            needed = (pair.waiting + 2 + resplits) * (longest - pair.card)
        pips = sum(value * count for value, count in zip(VALUES, self.unseen, strict=True))
        return pips < needed + 17 - self.dealer.up


class Solution(NamedTuple):
    """A decision's figures. After a peek, all are given that it found no natural."""

    values: Mapping[str, float]  # Of each legal action, in initial bets.
    dealer: Mapping[int, float]  # The chance of each total from 17 to 21, a natural aside.
    natural: float  # The chance that the dealer turns out to have one.
    next_card: Mapping[int, float]  # The chance of each value.

    @property
    def dealer_busts(self) -> float:
        return max(1 - self.natural - sum(self.dealer.values()), 0)


def unseen_without(decks: int, cards: Iterable[str]) -> Unseen:
    unseen = [4 * decks] * 9 + [16 * decks]
    for card in cards:
        unseen[VALUE[card] - 1] -= 1
    return tuple(unseen)


def share_of_tens(unseen: Unseen) -> float:
    return unseen[-1] / sum(unseen)


def cards_counted(view: View, *, counting: bool) -> tuple[list[str], str]:
    """The cards to take as gone, and `table` or `hand` if those are fewer than was asked for.

    If the shoe could run out, the discards would come back, and a full count would mislead.
    """
    up = view.dealer.draws[0]
    table = [up, *(card for hand in view.hands for card in hand.draws)]
    # A stored view has no `seen`, so the table's cards are not left to it.
    asked = [*(Counter(view.seen) | Counter(table)).elements()] if counting else table
    for cards, only in ((asked, ""), (table, "table")):
        if not Decision.without(view, cards).may_run_out():
            return cards, only
    return [up, *view.hand.draws], "hand"
