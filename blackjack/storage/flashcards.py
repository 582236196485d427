"""Decisions that a player has got wrong at a table, waiting to be practised."""

import json
from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from blackjack.casino.game import Game
from blackjack.casino.view import View
from blackjack.games import Games
from blackjack.storage import forms, rows
from blackjack.storage.database import Connection
from blackjack.storage.schema.school import flashcards


class Flashcard(NamedTuple):
    key: str
    game: Game
    view: View
    cost: float = 0.0


def costs(connection: Connection, player_id: str, game: str | None = None) -> dict[str, float]:
    """By key, the costliest first."""
    query = sa.select(flashcards.c.key, flashcards.c.cost).filter_by(player=player_id)
    if game:
        query = query.filter_by(game=game)
    found = connection.execute(query.order_by(flashcards.c.cost.desc(), flashcards.c.key))
    return {row.key: row.cost for row in found}


def find_all(
    connection: Connection, games: Games, player_id: str, keys: Collection[str]
) -> dict[str, Flashcard]:
    query = flashcards.select().filter_by(player=player_id).where(flashcards.c.key.in_(keys))
    found = {}
    for row in connection.execute(query):
        view = forms.read_ruled(json.loads(row.question), games[row.game])
        found[row.key] = Flashcard(row.key, games[row.game], view, row.cost)
    return found


def put(connection: Connection, player_id: str, card: Flashcard) -> None:
    question = forms.dump(forms.ruled_form(card.view))
    row = {"player": player_id, "key": card.key, "game": card.game.name}
    rows.put(connection, flashcards, **row, cost=card.cost, question=question)


def remove(connection: Connection, player_id: str, key: str) -> None:
    connection.execute(flashcards.delete().filter_by(player=player_id, key=key))
