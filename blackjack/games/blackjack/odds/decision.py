"""A decision, stripped of all that cannot change its odds: suits, seats and the size of the bet."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from blackjack.casino.chance import Script
from blackjack.casino.chips import STARTING_STACK
from blackjack.casino.player import BASE_BET
from blackjack.casino.round import Entry
from blackjack.casino.view import View
from blackjack.games.blackjack.cards import ACE, VALUE, add
from blackjack.games.blackjack.round import BlackjackRound
from blackjack.games.blackjack.rules import BlackjackRules

VALUES = range(ACE, 11)
MAKES_NATURAL = {ACE: 10, 10: ACE}  # By upcard, the hole card that the dealer peeks for.

Shoe = tuple[int, ...]
"""How many cards of each of `VALUES` are unseen. The hole card is one of them."""


class Split(NamedTuple):
    """What the rules and the seat's chips allow for a pair, before it is split."""

    card: int
    waiting: int  # Hands from earlier splits that have yet to get their second card.
    splits: int  # How many more may be made, this one included.
    stakes: int  # How many more the seat can pay.
    doubles: tuple[int, ...]  # The second cards on which a split hand may double.

    @classmethod
    def of(cls, view: View) -> "Split":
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
    shoe: Shoe
    up: int
    soft17: str
    total: int
    soft: bool
    legal: tuple[str, ...]
    split: Split | None = None

    @classmethod
    def of(cls, view: View, shoe: Shoe) -> "Decision":
        hand, up = view.hand, VALUE[view.dealer.draws[0]]
        split = Split.of(view) if "split" in view.legal else None
        return cls(shoe, up, view.rules.soft17, hand.total, hand.soft, view.legal, split)

    def may_run_out(self) -> bool:
        """Whether the shoe has fewer pips than the longest hands could take, with aces as 1."""
        if min(self.shoe) < 0:
            return True
        if "insure" in self.legal:
            return not any(self.shoe)
        longest = 30  # A ten drawn to 20.
        needed = longest - (self.total - 10 * self.soft)
        if split := self.split:
            resplits = min(split.splits - 1, split.stakes - 1, self.shoe[split.card - 1])
            needed = (split.waiting + 2 + resplits) * (longest - split.card)
        pips = sum(value * count for value, count in zip(VALUES, self.shoe, strict=True))
        return pips < needed + 17 - self.up


class Solution(NamedTuple):
    """A decision's figures, all given that the dealer has no natural."""

    values: Mapping[str, float]  # Of each legal action, in initial bets.
    dealer: Mapping[int, float]  # The chance of each total from 17 to 21. The rest is a bust.
    next_card: Mapping[int, float]  # The chance of each value.


def shoe_without(decks: int, cards: Iterable[str]) -> Shoe:
    shoe = [4 * decks] * 9 + [16 * decks]
    for card in cards:
        shoe[VALUE[card] - 1] -= 1
    return tuple(shoe)


def no_natural(shoe: Shoe, up: int) -> float:
    """The chance, before the peek, that the dealer has no natural."""
    hole = MAKES_NATURAL.get(up)
    return 1 - shoe[hole - 1] / sum(shoe) if hole else 1.0


def first_view(rules: BlackjackRules, hand: Sequence[str], up: str) -> View:
    """Two cards that are no natural, dealt by the real round, so that it says what is legal."""
    first, second = hand
    harmless_hole_card = "2"
    script = Script([first, up, second, harmless_hole_card])
    dealt = BlackjackRound(rules, [Entry(0, BASE_BET, STARTING_STACK)], script)
    if "decline" in dealt.view(0).legal:
        dealt.act(0, "decline")
    return dealt.view(0)
