"""The rules of Dice 21."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import auto

from blackjack.casino.chance import Chance
from blackjack.casino.round import Entry, check_move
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

    def summary(self) -> tuple[str, ...]:
        return (f"Nearest to {TARGET} wins", f"Dealer rolls to {DEALER_STAYS}", "Ties draw")


def safe_actions(view: View) -> tuple[str, ...]:
    """A roll that cannot bust."""
    return (Action.ROLL,) if view.legal and view.hand.total + len(FACES) <= TARGET else ()


class DiceRound:
    def __init__(self, rules: DiceRules, entries: Sequence[Entry], die: Chance) -> None:
        self._rules = rules
        self._die = die
        self._rolls = 0
        self._hands = [Hand(entry.seat, entry.bet) for entry in entries]
        self._dealer = Hand(DEALER)
        self._active = 0
        self.turn: int | None = entries[0].seat

    def act(self, seat: int, action: str) -> None:
        check_move(self.turn, ACTIONS, seat, action)
        if action == Action.ROLL:
            hand = self._hands[self._active] = self._roll(self._hands[self._active])
            if hand.total <= TARGET:
                return
            self._hands[self._active] = hand.settled(Outcome.BUST, -hand.stake)
        self._active += 1
        if self._active < len(self._hands):
            self.turn = self._hands[self._active].seat
        else:
            self._finish()

    def view(self, seat: int | None) -> View:
        active = None if self.turn is None else self._active
        legal = ACTIONS if active is not None and seat == self.turn else ()
        hands = tuple(self._hands)
        return View(self._rules, seat, self._dealer, hands, active, legal)

    def _roll(self, hand: Hand) -> Hand:
        seat, stake, faces, places, total, _, _, _ = hand
        face = self._die.draw()
        faces += (face,)
        places += (self._rolls,)
        self._rolls += 1
        return Hand(seat, stake, faces, places, total + int(face))

    def _finish(self) -> None:
        self.turn = None
        if all(hand.outcome for hand in self._hands):
            return
        while self._dealer.total < DEALER_STAYS:
            self._dealer = self._roll(self._dealer)
        if self._dealer.total > TARGET:
            self._dealer = self._dealer.settled(Outcome.BUST, 0)
        self._hands = [hand if hand.outcome else self._compare(hand) for hand in self._hands]

    def _compare(self, hand: Hand) -> Hand:
        if self._dealer.total > TARGET or hand.total > self._dealer.total:
            return hand.settled(Outcome.WIN, hand.stake)
        if hand.total < self._dealer.total:
            return hand.settled(Outcome.LOSE, -hand.stake)
        return hand.settled(Outcome.PUSH, 0)
