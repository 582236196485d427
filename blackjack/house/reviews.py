"""Was it me, or was it luck? Read from running sums, so its cost does not grow with history."""

from functools import cache
from typing import NamedTuple

from blackjack.casino.game import Game
from blackjack.casino.player import Player
from blackjack.coach import review
from blackjack.coach.review import Split, Sums
from blackjack.coach.verdict import Verdict, judge
from blackjack.games import Games
from blackjack.house.grader import Grader
from blackjack.simulation import simulate
from blackjack.storage import grades, history
from blackjack.storage.database import Database

_CHART_POINTS = 50
_MISTAKES_SHOWN = 5
_SAMPLE_ROUNDS = 20_000  # Which gives a loss rate to within about 0.004.


class Review(NamedTuple):
    course: list[Split]  # From the first round to each of some points; the last is the whole.
    accuracy: dict[str, tuple[int, int]]
    mistakes: dict[int, tuple[int, Verdict]]  # By round, with the step, costliest first.
    luck_chance: float | None
    losing_run: int
    loss_rate: float  # Basic strategy's.
    run_chance: float
    ungraded: int  # Newer rounds that the coach has yet to get to.


class Reviews:
    def __init__(self, database: Database, games: Games, grader: Grader) -> None:
        self._database = database
        self._games = games
        self._grader = grader

    def latest_game(self, player: Player) -> Game | None:
        with self._database.read() as connection:
            count = history.count(connection, player.id)
            latest = history.after(connection, self._games, player.id, count - 1, 1)
        return latest[0].game if latest else None

    def review(self, player: Player, game: Game, window: int | None) -> Review | None:
        """The last `window` rounds, or all. None if the player has played none."""
        ungraded = self._grader.catch_up(player, game)
        whose = (player.id, game.name)
        with self._database.read() as connection:
            last = grades.latest(connection, *whose).nth
            if not last:
                return None
            first = max(last - window, 0) if window else 0
            steps = range(_CHART_POINTS + 1)
            nths = sorted({first + (last - first) * step // _CHART_POINTS for step in steps})
            stored = grades.sums(connection, *whose, nths)
            points = [Sums(**stored.get(nth, {})) for nth in nths]
            if window:
                graded = grades.after(connection, *whose, first)[: last - first]
                run = review.longest_losing_run(each.net for each in graded)
            else:
                graded = grades.costliest(connection, *whose, _MISTAKES_SHOWN)
                run = points[-1].longest_run

        start, end = points[0], points[-1]
        worst = sorted(graded, key=lambda each: -each.worst)[:_MISTAKES_SHOWN]
        loss_rate = _usual_loss_rate(game.name)
        return Review(
            course=[review.split(start, point) for point in points],
            accuracy=review.accuracy(start, end),
            mistakes={e.round: self._worst(player, game, e.round) for e in worst if e.worst},
            luck_chance=review.chance_of_luck(start, end),
            losing_run=run,
            loss_rate=loss_rate,
            run_chance=review.chance_of_run(run, last - first, loss_rate),
            ungraded=ungraded,
        )

    def _worst(self, player: Player, game: Game, number: int) -> tuple[int, Verdict]:
        with self._database.read() as connection:
            (past,) = history.after(connection, self._games, player.id, number - 1, 1)
        assert game.odds
        steps = enumerate(past.steps, 1)
        verdicts = [(nth, judge(game.odds, step)) for nth, step in steps if not step.forced]
        return max(verdicts, key=lambda pair: (not pair[1].sound, pair[1].cost))


@cache
def _usual_loss_rate(game: str) -> float:
    """The player's own rate would make any run look normal, a rigged one too."""
    (result,) = simulate(game, ["basic"], rounds=_SAMPLE_ROUNDS, seed=0)
    return result.losses / result.rounds
