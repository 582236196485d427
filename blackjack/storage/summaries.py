"""Each player's rounds of a game, summed. A summary can be made again from history."""

from typing import NamedTuple

import sqlalchemy as sa

from blackjack.storage import rows
from blackjack.storage.database import Connection
from blackjack.storage.schema.play import rounds
from blackjack.storage.schema.school import summaries


class Summed(NamedTuple):
    round: int = 0  # The number in the player's history of the last round that it covers.
    carded: int = 0  # Mistakes up to this round are flashcards already.
    sums: str = ""  # As `Summary.to_text` writes them.


def find(connection: Connection, player_id: str, game: str) -> Summed:
    return rows.find(connection, summaries, Summed(), player=player_id, game=game)


def rounds_after(connection: Connection, player_id: str, game: str, number: int) -> int:
    own = sa.select(sa.func.count()).select_from(rounds).filter_by(player=player_id, game=game)
    return connection.execute(own.where(rounds.c.number > number)).scalar_one()


def put(connection: Connection, player_id: str, game: str, summed: Summed) -> None:
    rows.put(connection, summaries, player=player_id, game=game, **summed._asdict())
