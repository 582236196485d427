"""Practice: a player's own mistakes dealt back, and drills. It touches no chips and no score."""

from random import Random
from typing import NamedTuple

from blackjack.casino.game import Game
from blackjack.casino.player import Player
from blackjack.casino.round import Step, check_action
from blackjack.coach.verdict import Verdict, judge
from blackjack.games import Games
from blackjack.house.errors import NotFound, StaleTurn
from blackjack.house.flashcards import flashcard, reschedule
from blackjack.house.grader import Grader
from blackjack.storage import flashcards, players
from blackjack.storage.database import Connection, Database
from blackjack.storage.flashcards import Flashcard


class Question(NamedTuple):
    card: Flashcard
    own: bool  # A mistake of the player's, and not a drill.
    turn: int  # How many questions were answered before it.
    waiting: int  # How many mistakes are still to be learnt.


class Practice:
    def __init__(self, database: Database, games: Games, grader: Grader) -> None:
        self._database = database
        self._games = games
        self._grader = grader
        self.drills: dict[str, tuple[Game, str]] = {
            kind: (game, title)
            for game in games.values()
            if game.odds
            for kind, title in game.odds.drills.items()
        }

    def question(self, player: Player, drill: str | None) -> Question:
        """The next from `drill`; with none, a mistake that is due, or else any drill."""
        for game in self._games.values():
            if game.odds:
                self._grader.catch_up(player, game)
        with self._database.read() as connection:
            turn = players.answered(connection, player.id)
            waiting = flashcards.count(connection, player.id)
            due = None if drill else flashcards.next_due(connection, self._games, player.id, turn)
        return Question(due or self._drill(player, drill, turn), bool(due), turn, waiting)

    def answer(
        self, player: Player, drill: str | None, turn: int, key: str, action: str
    ) -> tuple[Question, Verdict]:
        question = self._asked(player, drill, key)
        card = question.card
        if (turn, key) != (question.turn, card.key):
            raise StaleTurn("That question was already answered. Here is the next.")
        check_action(card.view.legal, action)
        assert card.game.odds
        verdict = judge(card.game.odds, Step(card.view, action))
        with self._database.write() as connection:
            if players.answered(connection, player.id) == turn:
                self._keep_answer(connection, player, question, verdict)
            return question._replace(waiting=flashcards.count(connection, player.id)), verdict

    def _asked(self, player: Player, drill: str | None, key: str) -> Question:
        """Found by its key, since a costlier mistake may have been graded after it was shown."""
        may_be_own = not drill and key.isalnum()  # PostgreSQL fails on a NUL.
        with self._database.read() as connection:
            turn = players.answered(connection, player.id)
            waiting = flashcards.count(connection, player.id)
            own = flashcards.find(connection, self._games, player.id, key) if may_be_own else None
        due = own if own and own.due <= turn else None
        return Question(due or self._drill(player, drill, turn), bool(due), turn, waiting)

    def _drill(self, player: Player, drill: str | None, turn: int) -> Flashcard:
        if drill and drill not in self.drills:
            raise NotFound("There is no such drill.")
        rng = Random(f"{player.id} {drill or ''} {turn}")  # A refresh asks the same question.
        kind = drill or rng.choice(list(self.drills))
        game, _ = self.drills[kind]
        assert game.odds
        return flashcard(game, game.odds.drill(kind, rng))

    def _keep_answer(
        self, connection: Connection, player: Player, question: Question, verdict: Verdict
    ) -> None:
        answered = question.turn + 1
        players.update(connection, player, answered=answered)
        if question.own or not verdict.sound:
            card = question.card._replace(cost=max(question.card.cost, verdict.cost))
            reschedule(connection, player.id, card, answered, right=verdict.sound)
