"""Practice: a player's own mistakes dealt back, and drills. It touches no chips and no score."""

from random import Random
from typing import NamedTuple

from blackjack.casino.errors import NotFound, StaleTurn
from blackjack.casino.game import Game
from blackjack.casino.player import Player
from blackjack.casino.round import check_action
from blackjack.casino.steps import Step
from blackjack.coach.verdict import Verdict, verdict_on
from blackjack.games import Games
from blackjack.language import _
from blackjack.school.flashcards import flashcard, reschedule
from blackjack.school.ledger import Ledger
from blackjack.storage import flashcards, players
from blackjack.storage.database import Connection, Database
from blackjack.storage.flashcards import Flashcard


class Question(NamedTuple):
    card: Flashcard
    own: bool  # A mistake of the player's, and not a drill.
    turn: int  # How many questions were answered before it.
    waiting: int  # How many mistakes are still to be learnt.


class Practice:
    def __init__(self, database: Database, games: Games, ledger: Ledger) -> None:
        self._database = database
        self._games = games
        self._ledger = ledger
        self.drills: dict[str, Game] = {
            kind: game for game in games.values() if game.odds for kind in game.odds.drills
        }

    def question(self, player: Player, drill: str | None) -> Question:
        """The next from `drill`; with none, a mistake that is due, or else any drill."""
        for game in self._games.values():
            if game.odds:
                self._ledger.catch_up(player, game)
        return self._question(player, drill)

    def answer(
        self, player: Player, drill: str | None, turn: int, key: str, action: str
    ) -> tuple[Question, Verdict]:
        question = self._question(player, drill, key)
        card = question.card
        if (turn, key) != (question.turn, card.key):
            raise StaleTurn(_("That question was already answered. Here is the next."))
        check_action(card.view.legal, action)
        assert card.game.odds
        verdict = verdict_on(card.game.odds, Step(card.view, action))
        with self._database.write() as connection:
            if players.answered(connection, player.id) == turn:
                self._keep_answer(connection, player, question, verdict)
            return question._replace(waiting=flashcards.count(connection, player.id)), verdict

    def _question(self, player: Player, drill: str | None, key: str | None = None) -> Question:
        """`key` names the one that was shown, as a costlier mistake may have been graded since."""
        with self._database.read() as connection:
            turn = players.answered(connection, player.id)
            waiting = flashcards.count(connection, player.id)
            own = None if drill else self._mistake(connection, player, turn, key)
        return Question(own or self._drill(player, drill, turn), bool(own), turn, waiting)

    def _mistake(
        self, connection: Connection, player: Player, turn: int, key: str | None
    ) -> Flashcard | None:
        if key is None:
            return flashcards.next_due(connection, self._games, player.id, turn)
        if not key.isprintable():  # PostgreSQL fails on a NUL.
            return None
        card = flashcards.find(connection, self._games, player.id, key)
        return card if card and card.due <= turn else None

    def _drill(self, player: Player, drill: str | None, turn: int) -> Flashcard:
        if drill and drill not in self.drills:
            raise NotFound(_("There is no such drill."))
        rng = Random(f"{player.id} {drill or ''} {turn}")  # A refresh asks the same question.
        kind = drill or rng.choice(list(self.drills))
        game = self.drills[kind]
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
