"""Decisions that a player has got wrong, waiting to be practised."""

import json
from typing import Any, NamedTuple

import sqlalchemy as sa

from blackjack.casino.game import Game
from blackjack.casino.view import View
from blackjack.games import Games
from blackjack.storage import forms
from blackjack.storage.database import Connection
from blackjack.storage.schema.school import flashcards


class Flashcard(NamedTuple):
    key: str
    game: Game
    view: View
    cost: float = 0.0
    streak: int = 0  # Right answers in a row.
    due: int = 0  # Asked again once the player has answered this many questions.


def find(connection: Connection, games: Games, player_id: str, key: str) -> Flashcard | None:
    return _first(connection, games, flashcards.select().filter_by(player=player_id, key=key))


def next_due(connection: Connection, games: Games, player_id: str, now: int) -> Flashcard | None:
    """A card whose gap is over, or else the costliest that has not been asked yet."""
    query = flashcards.select().filter_by(player=player_id).where(flashcards.c.due <= now)
    order = (flashcards.c.due == 0, flashcards.c.due, flashcards.c.cost.desc())
    return _first(connection, games, query.order_by(*order).limit(1))


def count(connection: Connection, player_id: str) -> int:
    query = sa.select(sa.func.count()).where(flashcards.c.player == player_id)
    return connection.execute(query).scalar_one()


def put(connection: Connection, player_id: str, card: Flashcard) -> None:
    question = forms.dump([card.view.rules.notation, forms.view_form(card.view)])
    row = {"player": player_id, "key": card.key, "game": card.game.name}
    progress = {"cost": card.cost, "streak": card.streak, "due": card.due}
    remove(connection, player_id, card.key)
    connection.execute(flashcards.insert(), row | progress | {"question": question})


def remove(connection: Connection, player_id: str, key: str) -> None:
    connection.execute(flashcards.delete().filter_by(player=player_id, key=key))


def _first(connection: Connection, games: Games, query: sa.Select[Any]) -> Flashcard | None:
    row = connection.execute(query).first()
    if not row:
        return None
    game, (rules, form) = games[row.game], json.loads(row.question)
    view = forms.read_view(form, forms.read_rules(game, rules))
    return Flashcard(row.key, game, view, row.cost, row.streak, row.due)
