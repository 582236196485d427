"""The ways in which a match says no."""

from blackjack.casino.errors import Refusal
from blackjack.house.errors import TableClosed
from blackjack.language import _


class MatchClosed(TableClosed):
    def __init__(self) -> None:
        super().__init__(_("This match has closed."))


class TooManyMatches(Refusal):
    code = "too_many_matches"
