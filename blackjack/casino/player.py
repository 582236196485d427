"""Who can hold a seat: a player, whose moves arrive from outside, or a bot, which is asked."""

import random
from collections.abc import Callable
from pathlib import Path
from traceback import extract_tb
from typing import NamedTuple

from blackjack.casino.chips import CHIP
from blackjack.casino.errors import Refusal, quoted
from blackjack.casino.view import View

BASE_BET = 10 * CHIP
BANKROLL = 10**15 * CHIP  # A simulated seat's, so that chips never limit play.
_PACKAGE = Path(__file__).parents[1]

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
            raise self._failure(raised_at(error), f"raised {error!r}", view) from error
        if not isinstance(action, str) or action not in view.legal:
            fault = f"must answer {' or '.join(view.legal)}, not {quoted(action)}"
            raise self._failure(_defined_at(self.strategy), fault, view)
        return action

    @property
    def chooses_bets(self) -> bool:
        return hasattr(self.strategy, "bet")

    def bet(self, view: View) -> int:
        bet = self.strategy.bet  # type: ignore[attr-defined]
        try:
            units = bet(view)
        except Exception as error:
            raise self._failure(raised_at(error), f"raised {error!r} when betting", view) from error
        if not isinstance(units, int) or units < 1:
            fault = f"must bet a whole number from 1 up, not {quoted(units)}"
            raise self._failure(_defined_at(bet), fault, view)
        return units * BASE_BET

    def _failure(self, place: str, fault: str, view: View) -> BotError:
        given = repr(view)
        if view.chips > BANKROLL // 2:
            given = given.replace(f"chips={view.chips}", "chips=unlimited")
        return BotError(f"{place}The strategy {self.name} {fault}. It was given {given}")


def raised_at(error: BaseException) -> str:
    """`mine.py line 3: `, the last line that ran in the user's file, and not in what it called."""
    frames = [
        frame
        for frame in extract_tb(error.__traceback__)
        if "importlib" not in frame.filename and _PACKAGE not in Path(frame.filename).parents
    ]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return _place(own[-1].filename, own[-1].lineno) if own else ""


def _defined_at(function: Callable[..., object]) -> str:
    code = getattr(function, "__code__", None) or getattr(type(function).__call__, "__code__", None)
    return _place(code.co_filename, code.co_firstlineno) if code else ""


def _place(file: str, line: int | None) -> str:
    return f"{Path(file).name} line {line}: "


def at_random(view: View) -> str:
    """Picks any legal action."""
    return random.choice(view.legal)
