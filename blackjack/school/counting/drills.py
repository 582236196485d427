"""Runs of the counting drills, and each player's best. The server keeps the time."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from msgspec import Struct, json

from blackjack.casino.player import Player
from blackjack.days import Days
from blackjack.games.blackjack.counting.indices import Index
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.school import scheduler
from blackjack.school.answers import stale
from blackjack.school.counting.questions import Drill, Task, memory_key, questions
from blackjack.storage import counting, memories, players
from blackjack.storage.counting import DrillRecord
from blackjack.storage.database import Connection, Database

PACES = (0, 2, 1, 0.7, 0.5)  # Seconds for each card of a deck. At 0, all are laid out at once.


class Answered(NamedTuple):
    question: Task
    given: str

    @property
    def right(self) -> bool:
        return self.given == self.question.answer


class DrillRun(Struct):
    questions: list[Task]
    began: float
    pace: float
    answers: list[str] = []
    seconds: float = 0  # Until the latest answer.
    is_best: bool = False

    @property
    def question(self) -> Task | None:
        return next(iter(self.questions[len(self.answers) :]), None)

    @property
    def turn(self) -> str:
        """Names the question, so that a double click or an old tab answers no other."""
        return f"{self.began}/{len(self.answers)}"

    @property
    def answered(self) -> list[Answered]:
        return list(map(Answered, self.questions, self.answers))

    @property
    def correct(self) -> int:
        return sum(each.right for each in self.answered)


class Drills:
    def __init__(self, database: Database, clock: Callable[[], float], days: Days) -> None:
        self._database = database
        self._clock = clock
        self._days = days
        self._rng = Random()

    def records(self, player: Player) -> dict[Drill, DrillRecord]:
        with self._database.read() as connection:
            return {drill: counting.find_record(connection, player.id, drill) for drill in Drill}

    def begin(
        self,
        player: Player,
        drill: Drill,
        rules: BlackjackRules,
        *,
        taught: Sequence[Index] = (),
        pace: float = 0,
    ) -> None:
        by_key, now = {memory_key(index): index for index in taught}, self._clock()
        with self._database.write() as connection:
            players.ensure(connection, player)
            known = memories.find_all(connection, player.id, list(by_key))
            urgent = [by_key[key] for key in scheduler.in_order(by_key, known, now)]
            run = DrillRun(questions(drill, rules, urgent, self._rng), now, pace)
            _keep(
                connection, player, drill, counting.find_record(connection, player.id, drill), run
            )

    def answer(self, player: Player, drill: Drill, turn: str, typed: str) -> None:
        now = self._clock()
        with self._database.write() as connection:
            record = counting.find_record(connection, player.id, drill)
            run = run_of(record)
            if not run or turn != run.turn or not (question := run.question):
                raise stale()
            answered = Answered(question, question.read(typed))
            run.answers.append(answered.given)
            run.seconds = now - run.began
            if question.index:
                slip = "" if answered.right else answered.given
                recall = scheduler.Recall(memory_key(question.index), now, slip)
                scheduler.record(connection, player.id, [recall], self._days)
            record = record._replace(
                asked=record.asked + 1, correct=record.correct + answered.right
            )
            share = run.correct / len(run.questions)
            # Accuracy comes first: a quick count that is wrong is worth nothing.
            beats = (share, -run.seconds) > (record.best_share, -record.best_seconds)
            if beats and not run.question:
                run.is_best = True
                record = record._replace(best_share=share, best_seconds=run.seconds)
            _keep(connection, player, drill, record, run)


def run_of(record: DrillRecord) -> DrillRun | None:
    return json.decode(record.run, type=DrillRun) if record.run else None


def _keep(
    connection: Connection, player: Player, drill: Drill, record: DrillRecord, run: DrillRun
) -> None:
    record = record._replace(run=json.encode(run).decode())
    counting.put_record(connection, player.id, drill, record)
