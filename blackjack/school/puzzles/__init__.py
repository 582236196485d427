"""Rated puzzles and runs. The next puzzle is set outside any transaction, and holds nobody up."""

from collections.abc import Callable
from random import Random
from typing import Any

from msgspec import json

from blackjack.analyst import Analyst, Pending
from blackjack.casino.errors import StaleTurn
from blackjack.casino.player import Player
from blackjack.language import N_, _
from blackjack.school.puzzles.pools import Find, pool
from blackjack.school.puzzles.puzzle import PuzzleKind
from blackjack.school.puzzles.rating import Record
from blackjack.school.puzzles.runs import Run
from blackjack.storage import players, puzzlers
from blackjack.storage.database import Database
from blackjack.storage.puzzlers import Puzzler

_ANSWERED = N_("That puzzle was already answered. Only the first answer counts.")


class Puzzles:
    def __init__(self, database: Database, analyst: Analyst, clock: Callable[[], float]) -> None:
        self._database = database
        self._analyst = analyst
        self._clock = clock

    def rating(self, player: Player) -> int | None:
        return self._find(player).rating

    def record(self, player: Player) -> Record:
        return self._record_in(self._find(player), player)

    def answer(self, player: Player, turn: str, action: str) -> None:
        found = self._find(player)
        record = self._record_in(found, player)
        if turn != str(record.turn):
            raise StaleTurn(_(_ANSWERED))
        record.answer(action)
        record.set_next(Random(f"{player.id} {record.turn}"), self._pool)
        self._replace(player, found, "record", record, rating=record.rating)

    def run(self, player: Player) -> Run | None:
        """The latest."""
        return _run_in(self._find(player))

    def seconds_left(self, run: Run) -> float:
        return run.seconds_left(self._clock())

    def begin_run(self, player: Player) -> None:
        found = self._find(player)
        latest = _run_in(found)
        run = Run(self._clock(), to_beat=latest.best if latest else 0)
        run.set_next(Random(f"{player.id} {run.turn}"), self._pool)
        self._replace(player, found, "run", run)

    def answer_in_run(self, player: Player, turn: str, action: str) -> None:
        """An answer that comes after the end is not counted."""
        found = self._find(player)
        run = _run_in(found)
        if not run or turn != run.turn:
            raise StaleTurn(_(_ANSWERED))
        if self.seconds_left(run):
            run.answer(action)
            run.set_next(Random(f"{player.id} {run.turn}"), self._pool)
            self._replace(player, found, "run", run)

    def _find(self, player: Player) -> Puzzler:
        with self._database.read() as connection:
            return puzzlers.find(connection, player.id)

    def _record_in(self, found: Puzzler, player: Player) -> Record:
        """A first puzzle follows from the player's id, so that a visit need store nothing."""
        if found.record:
            return json.decode(found.record, type=Record)
        record = Record()
        record.set_next(Random(player.id), self._pool)
        return record

    def _replace(
        self, player: Player, found: Puzzler, column: str, state: Record | Run, **more: Any
    ) -> None:
        """Provided that no other answer has changed the column since it was `found`."""
        with self._database.write() as connection:
            players.ensure(connection, player)
            present = puzzlers.find(connection, player.id)
            if getattr(present, column) != getattr(found, column):
                raise StaleTurn(_(_ANSWERED))
            more[column] = json.encode(state).decode()
            puzzlers.put(connection, player.id, present._replace(**more))

    def _pool(self, kind: PuzzleKind) -> list[Find]:
        try:
            return self._analyst.ask(pool, kind)
        except Pending:
            return []


def _run_in(found: Puzzler) -> Run | None:
    return json.decode(found.run, type=Run) if found.run else None
