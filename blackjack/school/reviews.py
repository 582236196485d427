"""Was it me, or was it luck? Read from stored sums, so its cost does not grow with history."""

from typing import NamedTuple

from blackjack.analyst import Analyst
from blackjack.casino.game import Game
from blackjack.casino.player import Player
from blackjack.casino.rules import Rules
from blackjack.coach.review import Account, Mistake, Summary
from blackjack.coach.runs import chance_of_run
from blackjack.games import Games
from blackjack.school.backlog import Backlog
from blackjack.simulation import simulate
from blackjack.storage import history, summaries
from blackjack.storage.database import Database

_MISTAKES_SHOWN = 5
_SAMPLE_ROUNDS = 20_000  # Which gives a loss rate to within about 0.004.


class Balance(NamedTuple):
    rounds: int
    result: int
    expected: int


class Review(NamedTuple):
    rounds: int
    account: Account
    balances: list[Balance]
    accuracy: dict[str, list[int]]
    mistakes: dict[Mistake, float]  # With what the verdict on its dearest time said, in bets.
    luck_chance: float | None
    losing_run: int
    loss_rate: float  # Basic strategy's, under the rules on which most was bet.
    run_chance: float
    left: int  # Newer rounds that the coach has yet to get to.


class Reviews:
    def __init__(
        self, database: Database, games: Games, backlog: Backlog, analyst: Analyst
    ) -> None:
        self._database = database
        self._games = games
        self._backlog = backlog
        self._analyst = analyst

    def latest_game(self, player: Player) -> Game | None:
        self._backlog.collect(player)
        with self._database.read() as connection:
            count = history.count(connection, player.id)
            latest = history.after(connection, self._games, player.id, count - 1, 1)
        return latest[0].game if latest else None

    def review(self, player: Player, game: Game, window: int | None) -> Review | None:
        """The last `window` rounds, or all. None if there are none. It may raise Pending."""
        left = self._backlog.catch_up(player, game)
        summary = self._summary(player, game, window)
        if not summary.rounds:
            return None
        edges = {rules: self._edge(game, rules) for rules in summary.stakes}
        most_played = max(summary.stakes, key=summary.stakes.__getitem__)
        loss_rate = self._analyst.ask(usual_loss_rate, game.name, game.rules.parsed(most_played))
        account = summary.account(edges)
        return Review(
            rounds=summary.rounds,
            account=account,
            balances=[
                Balance(p.rounds, p.result, p.expected(edges)) for p in summary.running_totals()
            ],
            accuracy=dict(sorted(summary.accuracy.items())),
            mistakes={m: self._cost(player, m) for m in summary.costliest(_MISTAKES_SHOWN)},
            luck_chance=summary.chance_of_luck(account.luck),
            losing_run=summary.longest_run,
            loss_rate=loss_rate,
            run_chance=chance_of_run(summary.longest_run, summary.rounds, loss_rate),
            left=left,
        )

    def _summary(self, player: Player, game: Game, window: int | None) -> Summary:
        assert game.odds
        with self._database.read() as connection:
            summed = summaries.find(connection, player.id, game.name)
            if not window:
                return Summary.from_text(summed.sums)
            rounds = history.up_to(connection, game, player.id, summed.round, window)
        summary = Summary()
        for past in rounds:
            summary.add(game.odds, past)
        return summary

    def _cost(self, player: Player, mistake: Mistake) -> float:
        with self._database.read() as connection:
            (past,) = history.after(connection, self._games, player.id, mistake.round - 1, 1)
        return [move.mark for move in past.moves if move.mark][mistake.step - 1].cost

    def _edge(self, game: Game, notation: str) -> float:
        assert game.odds
        rules = game.rules.parsed(notation)
        return self._analyst.ask(game.odds.chart, rules).ev


def usual_loss_rate(game: str, rules: Rules) -> float:
    """The player's own rate would make any run look normal, a rigged one too."""
    (result,) = simulate(game, ["basic"], rules=rules.to_json(), rounds=_SAMPLE_ROUNDS, seed=0)
    return result.losses / result.rounds
