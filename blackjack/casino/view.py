"""What one seat may know. All that is shown, sent or given to a bot comes from a view."""

from enum import StrEnum, auto
from typing import Any, NamedTuple

DEALER = -1  # The seat number on the dealer's hand.
HIDDEN = "??"  # A draw that lies face down.


class Id(StrEnum):
    """One of a fixed set of names. It compares, prints and is stored as its plain string."""

    def __repr__(self) -> str:
        return repr(self.value)


class Outcome(Id):
    BLACKJACK = auto()
    WIN = auto()
    PUSH = auto()
    LOSE = auto()
    BUST = auto()
    SURRENDER = auto()


class Hand(NamedTuple):
    """Cards or dice that are counted together. Amounts are in hundredths of a chip."""

    seat: int
    stake: int = 0
    draws: tuple[str, ...] = ()
    places: tuple[int, ...] = ()  # For each draw, how many came before it in the round.
    total: int = 0  # Of the draws that are showing.
    soft: bool = False
    outcome: Outcome | None = None
    net: int = 0

    def settled(self, outcome: Outcome, net: int = 0) -> "Hand":
        return Hand(
            self.seat, self.stake, self.draws, self.places, self.total, self.soft, outcome, net
        )


class SideBet(NamedTuple):
    seat: int
    name: str
    stake: int
    net: int = 0  # 0 until it is decided.


class View(NamedTuple):
    """The table as `seat` sees it, or as a watcher does if that is None."""

    rules: Any
    seat: int | None
    dealer: Hand
    hands: tuple[Hand, ...] = ()  # Every seat's, in the order of play.
    active: int | None = None  # Which of `hands` is in play; None when the round is over.
    legal: tuple[str, ...] = ()
    chips: int = 0  # What the seat has beside its stakes.
    seen: tuple[str, ...] = ()  # Every card shown since the shuffle, this round's too.
    side_bets: tuple[SideBet, ...] = ()

    @property
    def hand(self) -> Hand:
        """The hand in play."""
        if self.active is None:
            raise LookupError("No hand is in play.")
        return self.hands[self.active]

    def hands_of(self, seat: int | None) -> list[Hand]:
        return [hand for hand in self.hands if hand.seat == seat]

    def net(self, seat: int | None) -> int:
        """What a seat has won or lost in this round."""
        net = 0
        for bet in self.hands + self.side_bets:
            if bet.seat == seat:
                net += bet.net
        return net


def winner(net: int) -> str:
    """Which of the three counts a seat's round adds to."""
    return "player" if net > 0 else "dealer" if net < 0 else "draw"
