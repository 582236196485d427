"""A simulation is played in batches, each decided by the seed and its own number alone."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple

from blackjack.casino.chips import CHIP
from blackjack.casino.game import Game
from blackjack.casino.player import BASE_BET, Bot, Strategy
from blackjack.casino.rules import Rules
from blackjack.casino.seed import Seed
from blackjack.casino.table import Table
from blackjack.casino.view import View
from blackjack.games import GAMES
from blackjack.simulation.blame import pointing_to_the_line
from blackjack.simulation.results import Result, Subtotal
from blackjack.simulation.strategies import find_bot

BATCH_ROUNDS = 5000
BANKROLL = 10**15 * CHIP  # So that chips never limit play.


class Experiment(NamedTuple):
    """What is to be simulated, in a form that can be sent to another process."""

    game: str
    rules: Rules
    strategies: tuple[str | Strategy, ...]
    rounds: int
    seed: str

    @property
    def batches(self) -> int:
        return (self.rounds + BATCH_ROUNDS - 1) // BATCH_ROUNDS


class _Sitter(Bot):
    """Plays on by the chart when a bot bets 0, so that the count moves. That stake is not real."""

    sits_out = False
    game: Game

    def bet(self, view: View) -> int:
        wish = super().bet(view)
        self.sits_out = not wish
        return wish or BASE_BET

    def choose(self, view: View) -> str:
        if not self.sits_out:
            return super().choose(view)
        odds = self.game.odds
        return odds.by_the_book(view) if odds else self.game.passive_action(view)


class Simulator:
    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self._game = GAMES[experiment.game]
        self._bots = [find_bot(self._game, strategy) for strategy in experiment.strategies]

    def play(self, batch: int) -> list[Subtotal]:
        """Every strategy gets the same shoes, so that less of their difference is luck."""
        seed = f"{self.experiment.seed}/{batch}"
        rounds = min(BATCH_ROUNDS, self.experiment.rounds - batch * BATCH_ROUNDS)
        return [self._play_alone(bot, rounds, seed) for bot in self._bots]

    def results(self, subtotals: Sequence[Subtotal]) -> list[Result]:
        base_bet = BASE_BET if self._game.staked else CHIP
        return [
            subtotal.result(bot.name, base_bet)
            for bot, subtotal in zip(self._bots, subtotals, strict=True)
        ]

    def _play_alone(self, bot: Bot, rounds: int, seed: str) -> Subtotal:
        secrets = (f"{seed}/{shoe}" for shoe in count())
        table = Table(self._game, self.experiment.rules, Seed(next(secrets)), secrets.__next__)
        sitter = _Sitter(*bot)
        sitter.game = self._game
        number = table.sit(sitter if bot.chooses_bets else bot)
        table.seats[number].chips = BANKROLL
        wins = losses = total = squares = 0
        with _random_seeded(seed), pointing_to_the_line():
            for _ in range(rounds):
                table.deal()
                assert table.final  # One seat cannot put a whole deck on the table.
                net = 0 if sitter.sits_out else table.final.net(number)
                wins += net > 0
                losses += net < 0
                total += net
                squares += net * net
        return Subtotal(wins, losses, rounds - wins - losses, total, squares)


@contextmanager
def _random_seeded(seed: str) -> Iterator[None]:
    """Make bots that use `random` repeatable, and leave the caller's numbers as they were."""
    state = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(state)
