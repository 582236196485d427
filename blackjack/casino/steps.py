"""A decision in a round: what was done, who really did it, and how it was graded."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack.casino.errors import IllegalMove
from blackjack.casino.odds import Advice
from blackjack.casino.round import Round
from blackjack.casino.view import Id, View


class Forced(Id):
    """Why the house moved for a player."""

    TIME = "time"
    LEFT = "left"
    REMOVED = "removed"
    AWAY = "away"  # One of those. Version 1.0 did not keep which.


class Grade(Id):
    BEST = "best"
    FINE = "fine"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def sound(self) -> bool:
        return self in (Grade.BEST, Grade.FINE)


class Excuse(Id):
    """Whose move it was. The exact cards can tip a close call, but nobody is asked to know them."""

    CHART = "chart"
    HI_LO = "hi-lo"


class Mark(NamedTuple):
    """A decision's one grade. It is given when the decision is made, and stored with it."""

    situation: str  # Such as `hard-16-T`.
    best: str
    grade: Grade = Grade.BEST
    cost: float = 0.0  # In bets.
    hinted: bool = False  # The answer was on the screen.
    counted: Advice | None = None  # If the count was in use: history keeps no earlier cards.
    excuse: Excuse | None = None  # Only of a move that has a cost.

    @property
    def charge(self) -> float:
        """The cost that is held against the player."""
        return 0.0 if self.excuse else self.cost


class Move(NamedTuple):
    """What is stored of a decision. Its view follows from the moves before it."""

    action: str
    forced: Forced | None = None
    mark: Mark | None = None


class Step(NamedTuple):
    """A move, with what the seat saw."""

    view: View
    action: str
    forced: Forced | None = None
    mark: Mark | None = None

    @property
    def move(self) -> Move:
        return Move(self.action, self.forced, self.mark)


def replay(dealt: Round, moves: Iterable[Move]) -> list[Step]:
    """Make the moves in a round that has just been dealt."""
    steps = []
    for move in moves:
        if (seat := dealt.turn) is None:
            raise IllegalMove("The round ends before its moves do.")
        steps.append(Step(dealt.view(seat), *move))
        dealt.act(seat, move.action)
    return steps
