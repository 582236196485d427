"""The coach's figures."""

from typing import NamedTuple

from blackjack.casino.chips import CHIP
from blackjack.casino.game import Game
from blackjack.casino.odds import Advice
from blackjack.language import figure

_DECIMALS = (2, 3, 4)


class Worth(NamedTuple):
    action: str
    label: str
    figure: str
    percent: int  # The length of its bar.


def worths(game: Game, advice: Advice, stake: int) -> list[Worth]:
    """Each action's expected result, with the decimals that it takes to tell them apart."""
    values = advice.values
    floor, ceiling = min(-1, *values.values()), max(1, *values.values())
    amounts = [value * stake / CHIP for value in values.values()]
    enough = (n for n in _DECIMALS if len({round(each, n) for each in amounts}) == len(amounts))
    decimals = next(enough, _DECIMALS[0])
    return [
        Worth(
            action,
            game.words.action(action),
            figure(amount, f"+z,.{decimals}f"),
            round(100 * (value - floor) / (ceiling - floor)),
        )
        for (action, value), amount in zip(values.items(), amounts, strict=True)
    ]
