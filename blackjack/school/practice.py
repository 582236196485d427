"""Practice: sittings of drills and of a player's own mistakes. It touches no chips and no score."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack.casino.errors import NotFound
from blackjack.casino.player import Player
from blackjack.games import Games
from blackjack.games.blackjack.teaching.topics import CELLS
from blackjack.language import _
from blackjack.school import answers, scheduler
from blackjack.school.backlog import Backlog
from blackjack.school.curriculum import DRILLS, LESSONS
from blackjack.school.path import Finish, finish
from blackjack.school.planning import MISTAKES, MIXED, Planner
from blackjack.school.syllabus import Syllabuses
from blackjack.storage import flashcards, learners, memories, players, sittings
from blackjack.storage.database import Connection, Database
from blackjack.storage.sittings import Answer, Question, Sitting

GAP = 3  # How many other hands come before a missed one is back.
LONGEST = 40  # Answers. A sitting ends even for somebody who misses every hand.
LAPSES_AFTER = 30 * 60  # Seconds. By then other cards are due, so a new sitting is better.


class Asking(NamedTuple):
    sitting: Sitting
    turn: int  # How many questions were answered before it.
    waiting: int  # How many mistakes are still to be learnt.

    @property
    def question(self) -> Question:
        return self.sitting.queue[0]

    @property
    def key(self) -> str:
        return answers.key_of(self.question)

    @property
    def own(self) -> bool:
        return bool(self.question.mistake)


class Reply(NamedTuple):
    """An action, with what the page said that it answers."""

    began: int
    turn: int
    key: str
    action: str


class Practice:
    def __init__(
        self,
        database: Database,
        games: Games,
        backlog: Backlog,
        syllabuses: Syllabuses,
        clock: Callable[[], float],
    ) -> None:
        self._database = database
        self._games = games
        self._backlog = backlog
        self._syllabuses = syllabuses
        self._clock = clock
        self._drills = {MIXED, *DRILLS, *CELLS, *(MISTAKES + game for game in games)}

    def question(self, player: Player, drill: str | None) -> Asking:
        """The sitting under way, or a new one, which is stored only once it is answered.

        Its queue is empty only in a drill of mistakes that has none. It may raise Pending.
        """
        sitting = self.latest(player, drill or MIXED)
        if not sitting or not sitting.queue or self._clock() - sitting.at > LAPSES_AFTER:
            self._backlog.catch_up_all(player)
            sitting = self._plan(player, drill or MIXED)
        with self._database.read() as connection:
            turn = players.answered(connection, player.id)
            return Asking(sitting, turn, flashcards.count(connection, player.id))

    def latest(self, player: Player, drill: str) -> Sitting | None:
        """The last sitting of a drill, finished or not, unless it was for another table."""
        if drill not in self._drills:
            raise NotFound(_("There is no such drill."))
        with self._database.read() as connection:
            sitting = sittings.find(connection, self._games, player.id, drill)
            rules = learners.find(connection, player.id).rules
        return sitting if sitting and sitting.rules == rules else None

    def answer(self, player: Player, drill: str, reply: Reply) -> Answer:
        sitting, now = self.latest(player, drill), self._clock()
        if not sitting or sitting.began != reply.began:
            sitting = self._plan(player, drill, reply.key)
        if not sitting.queue or answers.key_of(sitting.queue[0]) != reply.key:
            raise answers.stale()
        answer = answers.graded(sitting, reply.turn, reply.action, now)
        with self._database.write() as connection:
            answers.take_turn(connection, player, reply.turn)
            answer = _remember(connection, player, answer, now)
            sitting = _moved_on(sitting, answer, now)
            sittings.put(connection, player.id, drill, sitting)
            if not sitting.queue and drill in LESSONS:
                finish(connection, player, drill, Finish.DRILLED)
        return answer

    def _plan(self, player: Player, drill: str, shown: str = "") -> Sitting:
        syllabus, now = self._syllabuses.of(player), self._clock()
        with self._database.read() as connection:
            turn = players.answered(connection, player.id)
            planner = Planner(connection, self._games, player.id, syllabus, now)
            return Sitting(syllabus.rules.notation, turn, now, planner.plan(drill, turn, shown), [])


def _remember(connection: Connection, player: Player, answer: Answer, now: float) -> Answer:
    """A mistake is learnt when the scheduler has no more steps for it. Its cell lives on."""
    known = scheduler.record(connection, player.id, answers.recalls_of(answer, now))
    if not (key := answer.question.mistake) or known[key].step is not None:
        return answer
    flashcards.remove(connection, player.id, key)
    memories.remove(connection, player.id, [key])
    return answer._replace(learnt=True)


def _moved_on(sitting: Sitting, answer: Answer, now: float) -> Sitting:
    queue, given = sitting.queue[1:], [*sitting.answers, answer]
    if not answer.right and len(given) + len(queue) < LONGEST:
        queue.insert(GAP, answer.question)
    return sitting._replace(at=now, queue=queue, answers=given)
