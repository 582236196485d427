"""The rules of Dice 21. The numbers in the comments are those of docs/rulebook.md."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import auto

from blackjack.casino.chance import Chance
from blackjack.casino.round import Stake, check_move
from blackjack.casino.rules import Rules
from blackjack.casino.view import DEALER, Hand, Id, Outcome, View

FACES = ("1", "2", "3", "4", "5", "6")
TARGET = 21
DEALER_STAYS = 17


class Action(Id):
    ROLL = auto()
    STAY = auto()


ACTIONS = tuple(Action)


@dataclass(frozen=True)
class DiceRules(Rules):
    """Every Dice 21 table has the same rules."""


class DiceRound:
    def __init__(self, rules: DiceRules, stakes: Sequence[Stake], die: Chance) -> None:
        self._rules = rules
        self._die = die
        self._rolls = 0
        self._hands = [Hand(stake.seat, stake.bet) for stake in stakes]
        self._dealer = Hand(DEALER)
        self._active = 0
        self.turn: int | None = stakes[0].seat

    def act(self, seat: int, action: str) -> None:
        """1. On any total up to 21, roll or stay."""
        check_move(self.turn, ACTIONS, seat, action)
        if action == Action.ROLL:
            self._hands[self._active] = self._roll(self._hands[self._active])
        if action == Action.STAY or self._hands[self._active].outcome:
            self._next_seat()

    def view(self, seat: int | None) -> View:
        active = None if self.turn is None else self._active
        legal = ACTIONS if active is not None and seat == self.turn else ()
        return View(self._rules, seat, self._dealer, tuple(self._hands), active, legal)

    def _roll(self, hand: Hand) -> Hand:
        """2. Over 21 loses at once."""
        face = self._die.draw()
        faces, places = (*hand.draws, face), (*hand.places, self._rolls)
        self._rolls += 1
        hand = Hand(hand.seat, hand.stake, faces, places, hand.total + int(face))
        return hand.settled(Outcome.BUST, -hand.stake) if hand.total > TARGET else hand

    def _next_seat(self) -> None:
        self._active += 1
        if self._active < len(self._hands):
            self.turn = self._hands[self._active].seat
        else:
            self.turn = None
            self._play_dealer()

    def _play_dealer(self) -> None:
        """3. The dealer rolls to 17 or more, unless every seat has gone over."""
        if all(hand.outcome for hand in self._hands):
            return
        while self._dealer.total < DEALER_STAYS:
            self._dealer = self._roll(self._dealer)
        self._hands = [hand if hand.outcome else self._compare(hand) for hand in self._hands]

    def _compare(self, hand: Hand) -> Hand:
        """4. A dealer over 21 loses. Otherwise the higher total wins, and equal totals draw."""
        if self._dealer.outcome == Outcome.BUST or hand.total > self._dealer.total:
            return hand.settled(Outcome.WIN, hand.stake)
        if hand.total < self._dealer.total:
            return hand.settled(Outcome.LOSE, -hand.stake)
        return hand.settled(Outcome.PUSH)


def safe_actions(view: View) -> tuple[str, ...]:
    """A roll that cannot bust."""
    return (Action.ROLL,) if view.legal and view.hand.total + len(FACES) <= TARGET else ()
