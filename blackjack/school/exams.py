"""The exam, and the short test that stands in for a lesson. No verdict comes before the end."""

from collections.abc import Callable
from random import Random
from statistics import median
from typing import NamedTuple

from blackjack.casino.player import Player
from blackjack.casino.topics import Topic
from blackjack.games import Games
from blackjack.games.blackjack.odds.kinds import Kind
from blackjack.school import answers, scheduler
from blackjack.school.path import EXAM, PASS_MARK, Finish, finish
from blackjack.school.syllabus import Syllabus, Syllabuses
from blackjack.storage import learners, players, sittings
from blackjack.storage.database import Connection, Database
from blackjack.storage.sittings import Sitting

HANDS = 50
TEST_HANDS = 10
_EXAM_PARTS = {"drawn": 8, "soft": 12, "pairs": 12}  # Hard hands make up the rest.


class Paper(NamedTuple):
    """A sitting of the exam or of a lesson's test."""

    subject: str
    sitting: Sitting
    turn: int

    @property
    def hands(self) -> int:
        return len(self.sitting.queue) + len(self.sitting.answers)

    @property
    def pass_mark(self) -> int:
        return PASS_MARK if self.subject == EXAM else self.hands

    @property
    def passed(self) -> bool:
        return self.sitting.score >= self.pass_mark

    @property
    def cost(self) -> float:
        """Of the misses, in bets."""
        return sum(answer.cost for answer in self.sitting.answers)

    @property
    def seconds(self) -> float:
        """For a decision. The median, so that a break does not count."""
        return median(answer.seconds for answer in self.sitting.answers)


class Exams:
    def __init__(
        self, database: Database, games: Games, syllabuses: Syllabuses, clock: Callable[[], float]
    ) -> None:
        self._database = database
        self._games = games
        self._syllabuses = syllabuses
        self._clock = clock

    def paper(self, player: Player, subject: str) -> Paper | None:
        """The latest, finished or not, unless it was for another table."""
        with self._database.read() as connection:
            sitting = sittings.find(connection, self._games, player.id, f"test {subject}")
            if not sitting or sitting.rules != learners.find(connection, player.id).rules:
                return None
            return Paper(subject, sitting, players.answered(connection, player.id))

    def begin(self, player: Player, subject: str) -> None:
        """One that is under way goes on. It may raise Pending."""
        if (paper := self.paper(player, subject)) and paper.sitting.queue:
            return
        syllabus = self._syllabuses.of(player)
        with self._database.write() as connection:
            players.ensure(connection, player)
            turn = players.answered(connection, player.id)
            rng = Random(f"{player.id} {subject} {turn}")
            topics = _exam(syllabus, rng) if subject == EXAM else _test(syllabus, subject, rng)
            questions = [syllabus.deal(topic, rng) for topic in rng.sample(topics, len(topics))]
            sitting = Sitting(syllabus.rules.notation, turn, self._clock(), questions, [])
            sittings.put(connection, player.id, f"test {subject}", sitting)

    def answer(self, player: Player, subject: str, turn: int, action: str) -> None:
        paper, now = self.paper(player, subject), self._clock()
        if not paper or not paper.sitting.queue or paper.turn != turn:
            raise answers.stale()
        before = paper.sitting
        given = [*before.answers, answers.graded(before, turn, action, now)]
        sitting = before._replace(at=now, queue=before.queue[1:], answers=given)
        with self._database.write() as connection:
            answers.take_turn(connection, player, turn)
            sittings.put(connection, player.id, f"test {subject}", sitting)
            if not sitting.queue:
                _hand_in(connection, player, paper._replace(sitting=sitting))


def _hand_in(connection: Connection, player: Player, paper: Paper) -> None:
    """Only now do the answers reach the map, which would otherwise give the verdicts away."""
    sitting = paper.sitting
    recalls = (
        recall
        for answer in sitting.answers
        for recall in answers.recalls_of(answer, sitting.at, tested=paper.passed)
    )
    scheduler.record(connection, player.id, recalls)
    if paper.subject == EXAM:
        learner = learners.find(connection, player.id)
        learner.exams[sitting.rules] = max(sitting.score, learner.exams.get(sitting.rules, 0))
        learners.put(connection, player.id, learner)
    elif paper.passed:
        finish(connection, player, paper.subject, Finish.TESTED)


def _exam(syllabus: Syllabus, rng: Random) -> list[Topic]:
    topics = [syllabus.topics[Kind.INSURANCE]] if syllabus.rules.insurance else []
    for drill, count in _EXAM_PARTS.items():
        topics += _hardest(syllabus.drill(drill), count, rng)
    return topics + _hardest(syllabus.drill("hard"), HANDS - len(topics), rng)


def _test(syllabus: Syllabus, lesson: str, rng: Random) -> list[Topic]:
    return _hardest(syllabus.drill(lesson), TEST_HANDS, rng)


def _hardest(topics: list[Topic], count: int, rng: Random) -> list[Topic]:
    """At random from those where the play turns, and from the others if they are too few."""
    return sorted(topics, key=lambda topic: (not topic.tricky, rng.random()))[:count]
