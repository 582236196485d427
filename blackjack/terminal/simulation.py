"""A simulation's strategies side by side."""

from collections.abc import Sequence

from blackjack.casino.game import Game
from blackjack.casino.rules import Rules
from blackjack.simulation import Result
from blackjack.terminal.characters import without_controls
from blackjack.terminal.screen import Screen

_HEADERS = ["Strategy", "Rounds", "Return", "Std error", "Wins", "Losses", "Draws"]


def show_results(game: Game, rules: Rules, results: Sequence[Result]) -> None:
    screen = Screen()
    screen.heading(game.title, game.words.rules(rules))
    screen.line()
    screen.figures(_HEADERS, [_row(result) for result in results], name="Strategy")
    unit = "base bets" if game.staked else "wins less losses"
    screen.say("", f"The return is the mean of a round, in {unit}.", style="dim")


def _row(result: Result) -> list[str]:
    return [
        without_controls(result.strategy),
        f"{result.rounds:,}",
        f"{result.ev:+.4f}",
        "n/a" if result.stderr is None else f"{result.stderr:.4f}",
        *(f"{count:,}" for count in (result.wins, result.losses, result.draws)),
    ]
