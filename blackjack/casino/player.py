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
    language: str = ""  # Empty until they choose one.


class BotError(Refusal):
    """A strategy cannot be used."""

    code = "bot_error"


class Misplay(BotError):
    """A strategy's `function` raised an exception, or answered a `view` illegally."""

    def __init__(
        self, name: str, fault: str, function: Callable[[View], object], view: View
    ) -> None:
        super().__init__(f"The strategy {name} {fault}.")
        self.function = function
        self.view = view


class Bot(NamedTuple):
    name: str
    strategy: Strategy

    def choose(self, view: View) -> str:
        try:
            action = self.strategy(view)
        except (Exception, SystemExit) as error:
            raise Misplay(self.name, f"raised {error!r}", self.strategy, view) from error
        if not isinstance(action, str) or action not in view.legal:
            fault = f"must answer {' or '.join(view.legal)}, not {quoted(action)}"
            raise Misplay(self.name, fault, self.strategy, view)
        return action

    @property
    def chooses_bets(self) -> bool:
        return hasattr(self.strategy, "bet")

    def bet(self, view: View) -> int:
        bet = self.strategy.bet  # type: ignore[attr-defined]
        try:
            units = bet(view)
        except (Exception, SystemExit) as error:
            raise Misplay(self.name, f"raised {error!r} when betting", bet, view) from error
        if not isinstance(units, int) or units < 0:
            fault = f"must bet a whole number from 0 up, not {quoted(units)}"
            raise Misplay(self.name, fault, bet, view)
        return units * BASE_BET


def at_random(view: View) -> str:
    """Picks any legal action."""
    return random.choice(view.legal)
