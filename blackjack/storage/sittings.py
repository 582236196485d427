"""A run of questions with an end. It holds its own hands, so a reload shows the same cards."""

import json
from typing import NamedTuple

import sqlalchemy as sa

from blackjack.casino.game import Game
from blackjack.casino.steps import Move
from blackjack.casino.view import View
from blackjack.games import Games
from blackjack.games.blackjack.odds.grids import CELLS
from blackjack.games.blackjack.teaching.topics import DRAWN
from blackjack.storage import forms, rows
from blackjack.storage.database import Connection
from blackjack.storage.schema.school import sittings


class Question(NamedTuple):
    game: Game
    view: View
    topic: str  # Such as `hard-16-T`.
    play: str  # The chart's answer. Empty for a mistake that the learner's chart does not cover.
    mistake: str = ""  # The flashcard's key, if the hand is the player's own.

    @property
    def situation(self) -> str:
        return self.topic.removeprefix(DRAWN)

    @property
    def on_chart(self) -> bool:
        return self.situation in CELLS


class Answer(NamedTuple):
    question: Question
    move: Move
    turn: int  # How many questions the player had answered before it.
    seconds: float
    learnt: bool = False  # It was a mistake's last.

    @property
    def right(self) -> bool:
        return bool(self.move.mark and self.move.mark.grade.sound)

    @property
    def cost(self) -> float:
        """In bets."""
        return self.move.mark.cost if self.move.mark and not self.right else 0.0


class Sitting(NamedTuple):
    rules: str  # The notation of those that were being learnt.
    began: int  # The turn of its first question.
    at: float  # When it was last touched.
    queue: list[Question]
    answers: list[Answer]

    @property
    def score(self) -> int:
        return sum(answer.right for answer in self.answers)

    @property
    def misses(self) -> list[Answer]:
        return [answer for answer in self.answers if not answer.right]

    @property
    def firsts(self) -> list[Answer]:
        """Each hand's first answer: in a drill, one that is missed comes back."""
        first: dict[Question, Answer] = {}
        for answer in self.answers:
            first.setdefault(answer.question, answer)
        return list(first.values())

    def answer_since(self, turn: int) -> Answer | None:
        return next((answer for answer in self.answers if answer.turn >= turn), None)


def find(connection: Connection, games: Games, player_id: str, name: str) -> Sitting | None:
    state = connection.scalar(sa.select(sittings.c.state).filter_by(player=player_id, name=name))
    if not state:
        return None
    rules, began, at, queue, answered = json.loads(state)
    answers = [
        Answer(_read_question(question, games), forms.read_move(move), *rest)
        for question, move, *rest in answered
    ]
    return Sitting(
        rules, began, at, [_read_question(question, games) for question in queue], answers
    )


def put(connection: Connection, player_id: str, name: str, sitting: Sitting) -> None:
    queue = [_question_form(question) for question in sitting.queue]
    answers = [
        [_question_form(question), forms.move_form(move), *rest]
        for question, move, *rest in sitting.answers
    ]
    state = forms.dump([sitting.rules, sitting.began, sitting.at, queue, answers])
    rows.put(connection, sittings, player=player_id, name=name, state=state)


def remove(connection: Connection, player_id: str, name: str) -> None:
    connection.execute(sittings.delete().filter_by(player=player_id, name=name))


def _question_form(question: Question) -> forms.Form:
    view = forms.ruled_form(question.view)
    return [question.game.name, view, question.topic, question.play, question.mistake]


def _read_question(form: forms.Form, games: Games) -> Question:
    name, view, *rest = form
    return Question(games[name], forms.read_ruled(view, games[name]), *rest)
