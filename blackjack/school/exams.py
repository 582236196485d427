"""The exam, and the short test that stands in for a lesson. No verdict comes before the end."""

from collections.abc import Callable
from random import Random
from statistics import median
from typing import NamedTuple

from blackjack.casino.errors import StaleTurn
from blackjack.casino.player import Player
from blackjack.casino.topics import Topic
from blackjack.days import Days
from blackjack.games import Games
from blackjack.games.blackjack.odds.kinds import Kind
from blackjack.language import _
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
        self,
        database: Database,
        games: Games,
        syllabuses: Syllabuses,
        clock: Callable[[], float],
        days: Days,
    ) -> None:
        self._database = database
        self._games = games
        self._syllabuses = syllabuses
        self._clock = clock
        self._days = days

    def paper(self, player: Player, subject: str) -> Paper | None:
        """The latest for the player's table, finished or not."""
        name = _name(subject, self._syllabuses.rules(player).course)
        with self._database.read() as connection:
            sitting = sittings.find(connection, self._games, player.id, name)
            return sitting and Paper(subject, sitting, players.answered(connection, player.id))

    def begin(self, player: Player, subject: str) -> None:
        """One that is under way goes on. It may raise Pending."""
        if (paper := self.paper(player, subject)) and paper.sitting.queue:
            return
        syllabus = self._syllabuses.of(player)
        with self._database.write() as connection:
            # Beginning takes a turn, so that no two papers begin on the same.
            turn = players.answered(connection, player.id) + 1
            players.update(connection, player, answered=turn)
            rng = Random(f"{player.id} {subject} {turn}")
            topics = _exam(syllabus, rng) if subject == EXAM else _test(syllabus, subject, rng)
            questions = [syllabus.deal(topic, rng) for topic in rng.sample(topics, len(topics))]
            sitting = Sitting(syllabus.rules.course, turn, self._clock(), questions, [])
            sittings.put(connection, player.id, _name(subject, sitting.rules), sitting)

    def answer(self, player: Player, subject: str, began: int, turn: int, action: str) -> None:
        paper, now = self._under_way(player, subject, began), self._clock()
        before, name = paper.sitting, _name(subject, paper.sitting.rules)
        if before.answer_since(turn):
            raise answers.stale()
        answer = answers.graded(before, turn, action, now)
        with self._database.write() as connection:
            stored = sittings.find(connection, self._games, player.id, name)
            answer = answer._replace(turn=answers.take_turn(connection, player, stored, turn))
            given = [*before.answers, answer]
            sitting = before._replace(at=now, queue=before.queue[1:], answers=given)
            sittings.put(connection, player.id, name, sitting)
            if not sitting.queue:
                _hand_in(connection, player, paper._replace(sitting=sitting), self._days)

    def give_up(self, player: Player, subject: str, began: int) -> None:
        """It leaves no score, and nothing on the map."""
        sitting = self._under_way(player, subject, began).sitting
        with self._database.write() as connection:
            sittings.remove(connection, player.id, _name(subject, sitting.rules))

    def _under_way(self, player: Player, subject: str, began: int) -> Paper:
        paper = self.paper(player, subject)
        if not paper or not paper.sitting.queue or paper.sitting.began != began:
            raise StaleTurn(_("That test has ended, or is for another table."))
        return paper


def _name(subject: str, course: str) -> str:
    return f"test {subject} {course}".strip()


def _hand_in(connection: Connection, player: Player, paper: Paper, days: Days) -> None:
    """Only now do the answers reach the map, which would otherwise give the verdicts away."""
    sitting = paper.sitting
    recalls = (
        recall
        for answer in sitting.answers
        for recall in answers.recalls_of(answer, sitting.at, tested=paper.passed)
    )
    scheduler.record(connection, player.id, recalls, days)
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
