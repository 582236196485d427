"""Carries finished rounds over to a player's summary, flashcards and memories, in batches.

Rounds come with their marks, so this only adds up. Those of version 1.0 get theirs here.
"""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from blackjack.analyst import Pending
from blackjack.casino.game import Game
from blackjack.casino.odds import Odds
from blackjack.casino.player import Player
from blackjack.coach.review import Summary
from blackjack.coach.verdict import marked
from blackjack.days import Days
from blackjack.games import Games
from blackjack.records.facts import PastRound
from blackjack.school import scheduler
from blackjack.school.flashcards import MissedCard, mistakes_in, recalls_in, remember
from blackjack.school.scheduler import Recall
from blackjack.school.syllabus import Syllabuses
from blackjack.storage import history, players, summaries
from blackjack.storage.database import Database, Unavailable
from blackjack.storage.summaries import Summed

BATCH = 200
_log = logging.getLogger(__name__)

Collect = Callable[[Player], None]
"""Puts in a player's history the rounds that wait elsewhere, as in a match that has closed."""


class Backlog:
    def __init__(
        self, database: Database, games: Games, syllabuses: Syllabuses, days: Days, collect: Collect
    ) -> None:
        self.collect = collect
        self._database = database
        self._games = games
        self._syllabuses = syllabuses
        self._days = days
        self._worker = ThreadPoolExecutor(1, "backlog")
        self._queued: set[tuple[str, Game]] = set()

    def notice(self, player: Player, game: Game, rounds: int) -> None:
        """A round has ended. Keeping up as people play leaves no page more than a batch to do."""
        if rounds % BATCH == 0 and game.odds and not player.machine:
            self.queue(player.id, game)

    def catch_up(self, player: Player, game: Game) -> int:
        """Enter one batch now and the rest later. Returns how many rounds are left.

        It raises Pending until the analyst has the charts of the tables that they were played at.
        """
        self.collect(player)
        left = self._enter_batch(player.id, game)
        if left:
            self.queue(player.id, game)
        return left

    def catch_up_all(self, player: Player) -> None:
        for game in self._games.values():
            if game.odds:
                self.catch_up(player, game)

    def stop(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def queue(self, player_id: str, game: Game) -> None:
        """Enter all their rounds later."""
        if (player_id, game) not in self._queued:
            self._queued.add((player_id, game))
            with suppress(RuntimeError):  # The worker has stopped. A later page catches up.
                self._worker.submit(self._work, player_id, game)

    def _work(self, player_id: str, game: Game) -> None:
        self._queued.discard((player_id, game))
        try:
            if self._enter_batch(player_id, game):
                self.queue(player_id, game)
        except Pending:
            _log.info("A review's sums are put off, as the analyst is busy.")
        except Unavailable as error:
            _log.warning("A review's sums are put off. %s", error)
        except Exception:
            _log.exception("A review's sums failed. The next review tries again.")

    def _enter_batch(self, player_id: str, game: Game) -> int:
        odds = game.odds
        assert odds
        with self._database.read() as connection:
            before = summaries.find(connection, player_id, game.name)
            found = history.after(
                connection, self._games, player_id, before.round, BATCH, game.name
            )
            behind = summaries.rounds_after(connection, player_id, game.name, before.round)
        if not found:
            return 0
        rounds = [past if past.graded else _graded(odds, past) for past in found]
        tables = {past.final.rules for past in rounds}
        plays = {rules: self._syllabuses.plays(game, rules) for rules in tables}
        summary = Summary.from_text(before.sums)
        mistakes, recalls = list[MissedCard](), list[Recall]()
        for past in rounds:
            summary.add(odds, past)
            steps = past.own_steps()
            recalls += recalls_in(past, steps, plays[past.final.rules])
            if past.number > before.carded:
                mistakes += mistakes_in(past, steps)
        after = Summed(rounds[-1].number, max(rounds[-1].number, before.carded), summary.to_text())
        with self._database.write() as connection:
            # Meanwhile another process may have entered these, or the player may be gone.
            unchanged = summaries.find(connection, player_id, game.name).round == before.round
            if unchanged and players.find_all(connection, [player_id]):
                summaries.put(connection, player_id, game.name, after)
                for past in rounds:
                    if not past.graded:
                        history.add_marks(connection, player_id, past)
                remember(connection, player_id, mistakes)
                recalls += [mistake.recall for mistake in mistakes]
                scheduler.record(connection, player_id, recalls, self._days)
        return behind - len(rounds)


def _graded(odds: Odds, past: PastRound) -> PastRound:
    steps = past.all_steps()
    moves = [(marked(odds, step) if step.view.seat == past.seat else step).move for step in steps]
    return past._replace(moves=moves or past.moves)
