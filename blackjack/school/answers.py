"""Grading an answer, for drills and tests alike."""

from blackjack.casino.errors import StaleTurn
from blackjack.casino.player import Player
from blackjack.casino.round import check_action
from blackjack.casino.steps import Move
from blackjack.casino.topics import memory_key
from blackjack.coach.verdict import mark
from blackjack.language import _
from blackjack.school.scheduler import Recall
from blackjack.storage import players
from blackjack.storage.database import Connection
from blackjack.storage.sittings import Answer, Question, Sitting


def graded(sitting: Sitting, turn: int, action: str, now: float) -> Answer:
    """The table's own grade for the sitting's next question."""
    question = sitting.queue[0]
    check_action(question.view.legal, action)
    assert question.game.odds
    given = mark(question.game.odds, question.view, action)
    return Answer(question, Move(action, mark=given), turn, round(now - sitting.at, 2))


def key_of(question: Question) -> str:
    return question.mistake or memory_key(question.topic, question.play)


def recalls_of(answer: Answer, now: float, *, tested: bool = False) -> list[Recall]:
    """A player's own mistake also counts for its cell."""
    question, slip = answer.question, "" if answer.right else answer.move.action
    keys = (question.mistake, question.play and memory_key(question.topic, question.play))
    return [Recall(key, now, slip, tested) for key in keys if key]


def take_turn(connection: Connection, player: Player, stored: Sitting | None, shown: int) -> int:
    """Each question is answered once, however often its form is sent. Returns the answer's turn.

    `shown` was the turn when the question was. Answers in other sittings since do not spend it.
    """
    turn = players.answered(connection, player.id)
    if not 0 <= shown <= turn or (stored and stored.answer_since(shown)):
        raise stale()
    players.update(connection, player, answered=turn + 1)
    return turn


def stale() -> StaleTurn:
    return StaleTurn(_("That question was already answered. Here is the next."))
