"""Practice: sittings of drills and of a player's own mistakes. It touches no chips and no score."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack.casino.errors import NotFound
from blackjack.casino.player import Player
from blackjack.days import Days
from blackjack.games import Games
from blackjack.games.blackjack.odds.grids import CELLS
from blackjack.language import _
from blackjack.school import answers, scheduler
from blackjack.school.backlog import Backlog
from blackjack.school.curriculum import DRILLS, LESSONS
from blackjack.school.path import Finish, Progress, finish
from blackjack.school.planning import DUE, MISTAKES, MIXED, Picker
from blackjack.school.syllabus import Syllabuses
from blackjack.storage import flashcards, learners, memories, players, sittings
from blackjack.storage.database import Connection, Database
from blackjack.storage.sittings import Answer, Question, Sitting

GAP = 3  # How many other hands come before a missed one is back.
LONGEST = 40  # Answers. A sitting ends even for somebody who misses every hand.
LESSON_MARK = 2 / 3  # The share of its drill that finishes a lesson, if right the first time.
LAPSES_AFTER = 30 * 60  # Seconds. By then other cards are due, so a new sitting is better.


class Asking(NamedTuple):
    sitting: Sitting
    turn: int  # How many questions were answered before it.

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
        days: Days,
    ) -> None:
        self._database = database
        self._games = games
        self._backlog = backlog
        self._syllabuses = syllabuses
        self._clock = clock
        self._days = days
        self._drills = {MIXED, DUE, *DRILLS, *CELLS, *(MISTAKES + game for game in games)}

    def question(self, player: Player, drill: str = MIXED) -> Asking:
        """The sitting under way, or a new one, which is stored only once it is answered.

        Its queue is empty only where no mistake or due hand is left. It may raise Pending.
        """
        sitting = self.latest(player, drill)
        if not sitting or not sitting.queue or self._clock() - sitting.at > LAPSES_AFTER:
            self._backlog.catch_up_all(player)
            sitting = self._plan(player, drill)
        with self._database.read() as connection:
            return Asking(sitting, players.answered(connection, player.id))

    def latest(self, player: Player, drill: str) -> Sitting | None:
        """The last sitting of a drill, finished or not, unless it was for another table."""
        if drill not in self._drills:
            raise NotFound(_("There is no such drill."))
        with self._database.read() as connection:
            sitting = sittings.find(connection, self._games, player.id, drill)
            rules = learners.find(connection, player.id).rules
        return sitting if sitting and sitting.rules == rules else None

    def games_with_mistakes(self, player: Player) -> list[str]:
        """It may raise Pending."""
        self._backlog.catch_up_all(player)
        with self._database.read() as connection:
            return [game for game in self._games if flashcards.costs(connection, player.id, game)]

    def answer(self, player: Player, drill: str, reply: Reply) -> Answer:
        sitting, now = self.latest(player, drill), self._clock()
        if not sitting or sitting.began != reply.began:
            sitting = self._plan(player, drill, reply)
        if not sitting.queue or answers.key_of(sitting.queue[0]) != reply.key:
            raise answers.stale()
        answer = answers.graded(sitting, reply.turn, reply.action, now)
        with self._database.write() as connection:
            stored = sittings.find(connection, self._games, player.id, drill)
            turn = answers.take_turn(connection, player, stored, reply.turn)
            answer = _remember(connection, player, answer._replace(turn=turn), now, self._days)
            sitting = _moved_on(sitting, answer, now)
            sittings.put(connection, player.id, drill, sitting)
            if drill in LESSONS and _finishes_lesson(sitting):
                finish(connection, player, drill, Finish.DRILLED)
        return answer

    def _plan(self, player: Player, drill: str, reply: Reply | None = None) -> Sitting:
        """With a reply, it is the sitting that the page showed."""
        syllabus, now = self._syllabuses.of(player), self._clock()
        with self._database.read() as connection:
            progress = Progress.read(connection, player.id, syllabus, now)
            turn = reply.began if reply else players.answered(connection, player.id)
            picker = Picker(connection, self._games, player.id, progress)
            queue = picker.plan(drill, turn, reply.key if reply else "")
        return Sitting(syllabus.rules.notation, turn, now, queue, [])


def _finishes_lesson(sitting: Sitting) -> bool:
    firsts = sitting.firsts
    return not sitting.queue and sum(each.right for each in firsts) >= LESSON_MARK * len(firsts)


def _remember(
    connection: Connection, player: Player, answer: Answer, now: float, days: Days
) -> Answer:
    """A mistake is learnt when the scheduler has no more steps for it. Its cell lives on."""
    known = scheduler.record(connection, player.id, answers.recalls_of(answer, now), days)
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
