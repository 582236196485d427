"""Where a player stands on the way to a perfect chart, and what to do next."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import auto
from functools import cached_property
from typing import Self

from blackjack.casino.player import Player
from blackjack.casino.topics import Topic
from blackjack.casino.view import Id
from blackjack.school.backlog import Backlog
from blackjack.school.curriculum import DRILLS, lessons_at
from blackjack.school.scheduler import State, state
from blackjack.school.syllabus import Syllabus, Syllabuses, by_weight
from blackjack.storage import flashcards, learners, memories, players
from blackjack.storage.database import Connection, Database
from blackjack.storage.learners import Learner, Milestone
from blackjack.storage.memories import Memory

EXAM = "exam"
PASS_MARK = 48
READY_AT = 0.9  # The share of hands that Continue wants asked before it suggests the exam.
MOST_POINTS = 60


class Finish(Id):
    READ = auto()
    DRILLED = auto()
    TESTED = auto()


class Next(Id):
    DUE = auto()
    LESSON = auto()
    NEW = auto()
    EXAM = auto()
    PLAY = auto()


class Gaps:
    """The two headline figures at one table, for anybody's cards by their keys."""

    def __init__(self, cells: Sequence[Topic]) -> None:
        total = sum(cell.frequency for cell in cells)
        self._cells = {cell.key: cell for cell in cells}
        self._shares = {cell.key: cell.frequency / total for cell in cells}

    def cost(self, slips: Mapping[str, str]) -> float:
        """In bets per 100 rounds."""
        losses = (self._cells[key].loss(slip) for key, slip in slips.items() if key in self._cells)
        return round(100 * sum(losses), 4)

    def covered(self, met: Container[str]) -> float:
        """The share of hands that have been asked."""
        return round(sum(share for key, share in self._shares.items() if key in met), 6)


@dataclass(frozen=True)
class Progress:
    syllabus: Syllabus
    learner: Learner
    memories: Mapping[str, Memory]
    mistakes: list[str]  # The flashcards' keys.
    now: float

    @classmethod
    def read(cls, connection: Connection, player_id: str, syllabus: Syllabus, now: float) -> Self:
        learner = learners.find(connection, player_id)
        known = memories.find_all(connection, player_id)
        return cls(syllabus, learner, known, list(flashcards.costs(connection, player_id)), now)

    @cached_property
    def states(self) -> dict[str, State]:
        """By the topic's id."""
        topics = self.syllabus.topics.values()
        return {topic.id: state(self.memories.get(topic.key), self.now) for topic in topics}

    def slip(self, topic: Topic) -> str:
        """The wrong answer that the player gives here, if any."""
        return self.memories[topic.key].slip if topic.key in self.memories else ""

    def counts(self, topics: Iterable[Topic]) -> dict[State, int]:
        states = [self.states[topic.id] for topic in topics]
        return {each: states.count(each) for each in State}

    @cached_property
    def headline(self) -> Milestone:
        gaps = Gaps(self.syllabus.cells)
        slips = {key: memory.slip for key, memory in self.memories.items()}
        return Milestone(int(self.now), gaps.cost(slips), gaps.covered(self.memories))

    @property
    def lessons(self) -> list[str]:
        return lessons_at(self.syllabus.rules)

    def topics_of(self, lesson: str) -> list[Topic]:
        return self.syllabus.drill(lesson) if lesson in DRILLS else []

    @property
    def open_lesson(self) -> str | None:
        return next((each for each in self.lessons if each not in self.learner.lessons), None)

    @property
    def best_score(self) -> int | None:
        return self.learner.exams.get(self.syllabus.rules.course)

    @property
    def passed(self) -> bool:
        return (self.best_score or 0) >= PASS_MARK

    @property
    def is_reading(self) -> bool:
        """Whether the path still leads through lessons."""
        return bool(self.open_lesson) and not self.passed

    @cached_property
    def due_keys(self) -> list[str]:
        """While lessons are left, only of hands that a finished one has taught."""
        mistakes, topics = self.mistakes, list(self.syllabus.topics.values())
        if self.is_reading:
            finished = self.learner.lessons
            mistakes, topics = [], [each for name in finished for each in self.topics_of(name)]
        keys = dict.fromkeys([*mistakes, *(topic.key for topic in by_weight(topics))])
        return [key for key in keys if key in self.memories and self.memories[key].due <= self.now]

    @property
    def due(self) -> int:
        return len(self.due_keys)

    @property
    def next(self) -> Next:
        """What is about to be forgotten comes before anything new."""
        covered = self.headline.covered
        if self.due:
            return Next.DUE
        if self.is_reading:
            return Next.LESSON
        if covered >= READY_AT and not self.passed:
            return Next.EXAM
        return Next.NEW if covered < 1 else Next.PLAY


class Path:
    def __init__(
        self,
        database: Database,
        backlog: Backlog,
        syllabuses: Syllabuses,
        clock: Callable[[], float],
    ) -> None:
        self._database = database
        self._backlog = backlog
        self._syllabuses = syllabuses
        self._clock = clock

    def progress(self, player: Player) -> Progress:
        """It may raise Pending. A headline figure that has moved becomes a milestone."""
        self._backlog.catch_up_all(player)
        syllabus = self._syllabuses.of(player)
        with self._database.read() as connection:
            progress = Progress.read(connection, player.id, syllabus, self._clock())
        point = progress.headline
        if not point.covered or _ends_with(progress.learner.milestones, point):
            return progress
        with self._database.write() as connection:
            players.ensure(connection, player)
            learner = learners.find(connection, player.id)
            learner = learner._replace(milestones=_extended(learner.milestones, point))
            learners.put(connection, player.id, learner)
        return replace(progress, learner=learner)

    def read(self, player: Player, lesson: str) -> None:
        with self._database.write() as connection:
            players.ensure(connection, player)
            finish(connection, player, lesson, Finish.READ)


def finish(connection: Connection, player: Player, lesson: str, how: Finish) -> None:
    learner = learners.find(connection, player.id)
    if learner.lessons.get(lesson) != Finish.TESTED:
        learner.lessons[lesson] = how
        learners.put(connection, player.id, learner)


def _ends_with(milestones: list[Milestone], point: Milestone) -> bool:
    return bool(milestones) and milestones[-1]._replace(at=point.at) == point


def _extended(milestones: list[Milestone], point: Milestone) -> list[Milestone]:
    """A full list loses every other point, so that it spans any time in the same room."""
    return [*(milestones[::2] if len(milestones) >= MOST_POINTS else milestones), point]
