"""Grades history a batch at a time, in the background, so that no request has much left to do."""

import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from blackjack.casino.game import Game
from blackjack.casino.player import Player
from blackjack.coach.review import Sums
from blackjack.coach.verdict import judge
from blackjack.games import Games
from blackjack.house.flashcards import flashcard, remember
from blackjack.storage import grades, history, scores
from blackjack.storage.database import Database, Unavailable
from blackjack.storage.grades import Graded

BATCH = 50

_log = logging.getLogger(__name__)


class Grader:
    def __init__(self, database: Database, games: Games) -> None:
        self._database = database
        self._games = games
        self._worker = ThreadPoolExecutor(1, "grader")
        self._queued: set[tuple[str, Game]] = set()

    def notice(self, player: Player, game: Game, rounds: int) -> None:
        """A round has ended. Machines have no review, so theirs are not graded."""
        if rounds % BATCH == 0 and game.odds and not player.machine:
            self._queue(player.id, game)

    def catch_up(self, player: Player, game: Game) -> int:
        """Grade one batch now and the rest later. Returns how many rounds are left."""
        left = self._grade_batch(player.id, game)
        if left:
            self._queue(player.id, game)
        return left

    def stop(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _queue(self, player_id: str, game: Game) -> None:
        if (player_id, game) not in self._queued:
            self._queued.add((player_id, game))
            with suppress(RuntimeError):  # The worker has stopped. A later review catches up.
                self._worker.submit(self._work, player_id, game)

    def _work(self, player_id: str, game: Game) -> None:
        self._queued.discard((player_id, game))
        try:
            if self._grade_batch(player_id, game):
                self._queue(player_id, game)
        except Unavailable as error:
            _log.warning("Grading is put off. %s", error)
        except Exception:
            _log.exception("Grading failed. The next review tries again.")

    def _grade_batch(self, player_id: str, game: Game) -> int:
        odds = game.odds
        assert odds
        with self._database.read() as connection:
            last = grades.latest(connection, player_id, game.name)
            played = scores.tally(connection, player_id, game.name).rounds
            if played <= last.nth:
                return 0
            stored = grades.sums(connection, player_id, game.name, [last.nth])
            rounds = history.after(connection, self._games, player_id, last.round, BATCH, game.name)

        sums, graded, mistakes = Sums(**stored.get(last.nth, {})), [], []
        for past in rounds:
            verdicts = [judge(odds, step) for step in past.steps if not step.forced]
            wrong = [verdict for verdict in verdicts if not verdict.sound]
            net = past.final.net(past.facts["seat"])
            sums = sums.after(odds, net, odds.chart(past.rules).ev * past.bet, verdicts)
            worst = max((verdict.cost for verdict in wrong), default=0.0)
            graded.append((Graded(sums.rounds, past.number, net, worst), sums._asdict()))
            mistakes += [flashcard(game, verdict.step.view, verdict.cost) for verdict in wrong]

        with self._database.write() as connection:
            # Meanwhile another process may have graded these, or the player may be gone.
            now_at = grades.latest(connection, player_id, game.name).nth
            played = scores.tally(connection, player_id, game.name).rounds
            if played and now_at == last.nth:
                grades.add(connection, player_id, game.name, graded)
                for card in mistakes:
                    remember(connection, self._games, player_id, card)
                now_at = sums.rounds
        return played - now_at
