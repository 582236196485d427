"""All that a table needs to go on after a restart."""

from typing import NamedTuple

from blackjack.casino.round import Stake
from blackjack.casino.rules import Rules
from blackjack.casino.seating import Seating
from blackjack.casino.steps import Move, Step
from blackjack.casino.view import View


class InPlay(NamedTuple):
    """The round in play, which is not stored but dealt and played again."""

    stakes: list[Stake]
    moves: list[Move]
    draws: list[str]  # To tell whether it came out the same.


class LastRound(NamedTuple):
    """How the last round ended. It stays on the felt until the next is dealt."""

    final: View
    decisions: dict[int, Step]  # By seat, each player's last.
    ran_dry: bool

    def without(self, seat: int) -> "LastRound | None":
        """Whoever sits down must not be shown the last holder's hand and result as their own."""
        hands = tuple(hand for hand in self.final.hands if hand.seat != seat)
        side_bets = tuple(bet for bet in self.final.side_bets if bet.seat != seat)
        decisions = {number: step for number, step in self.decisions.items() if number != seat}
        final = self.final._replace(hands=hands, side_bets=side_bets)
        return LastRound(final, decisions, self.ran_dry) if hands else None


class TableState(NamedTuple):
    rules: Rules
    next_rules: Rules | None
    secret: str
    phrases: list[str]
    position: int  # How many draws the finished rounds took from the seed.
    seating: Seating
    rounds: int
    voided: bool
    in_play: InPlay | None
    last: LastRound | None
