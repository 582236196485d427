"""How a mistake becomes a flashcard, and when it comes back."""

import hashlib

from blackjack.casino.game import Game
from blackjack.casino.view import View
from blackjack.games import Games
from blackjack.storage import flashcards
from blackjack.storage.database import Connection
from blackjack.storage.flashcards import Flashcard

# How many other questions come first, after 0, 1 and 2 right answers. A third retires the card.
GAPS = (2, 5, 12)


def flashcard(game: Game, view: View, cost: float = 0.0) -> Flashcard:
    """The same choice under the same rules is one card, however often it was missed."""
    assert game.odds
    question = repr((game.name, view.rules, game.odds.situation(view), view.legal))
    return Flashcard(hashlib.sha256(question.encode()).hexdigest()[:16], game, view, cost)


def remember(connection: Connection, games: Games, player_id: str, card: Flashcard) -> None:
    """Add a mistake made at the table. One that is made again starts over."""
    known = flashcards.find(connection, games, player_id, card.key)
    if not known or known.streak or known.cost < card.cost:
        flashcards.put(connection, player_id, card)


def reschedule(
    connection: Connection, player_id: str, card: Flashcard, answered: int, *, right: bool
) -> None:
    streak = card.streak + 1 if right else 0
    if streak < len(GAPS):
        due = answered + GAPS[streak]
        flashcards.put(connection, player_id, card._replace(streak=streak, due=due))
    else:
        flashcards.remove(connection, player_id, card.key)
