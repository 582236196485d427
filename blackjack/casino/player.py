"""Who can hold a seat: a player, whose moves arrive from outside, or a bot, which is asked."""

import random
from collections.abc import Callable
from typing import NamedTuple

from blackjack.casino.chips import CHIP
from blackjack.casino.errors import Refusal, quoted
from blackjack.casino.view import View

BASE_BET = 10 * CHIP

Strategy = Callable[[View], str]
"""Chooses one of `view.legal`. It may have a method `bet(view)`, giving a number of base bets."""


class Player(NamedTuple):
    """A person, or with `machine` a program that plays over the network."""

    id: str
    name: str
    machine: bool = False


class BotError(Refusal):
    """A strategy raised an exception or answered illegally."""

    code = "bot_error"


class Bot(NamedTuple):
    name: str
    strategy: Strategy

    def choose(self, view: View) -> str:
        try:
            action = self.strategy(view)
        except Exception as error:
            raise self._failure(f"raised {error!r}", view) from error
        if not isinstance(action, str) or action not in view.legal:
            raise self._failure(f"answered {quoted(action)}, which is not legal", view)
        return action

    @property
    def chooses_bets(self) -> bool:
        return hasattr(self.strategy, "bet")

    def bet(self, view: View) -> int:
        try:
            units = self.strategy.bet(view)  # type: ignore[attr-defined]
        except Exception as error:
            raise self._failure(f"raised {error!r} when betting", view) from error
        if not isinstance(units, int) or units < 1:
            raise self._failure(f"bet {quoted(units)}, not a whole number from 1 up", view)
        return units * BASE_BET

    def _failure(self, what: str, view: View) -> BotError:
        return BotError(f"The strategy {self.name} {what}. It was given {view!r}")


def at_random(view: View) -> str:
    """Picks any legal action."""
    return random.choice(view.legal)
