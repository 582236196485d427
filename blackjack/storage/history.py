"""Each player's finished rounds, and the seeds that have been revealed."""

import json

import sqlalchemy as sa

from blackjack.casino.seed import Seed
from blackjack.games import Games
from blackjack.records.facts import PastRound
from blackjack.records.views import Json
from blackjack.storage.database import Connection
from blackjack.storage.schema import rounds, seeds

_LATEST = sa.select(sa.func.coalesce(sa.func.max(rounds.c.number), 0)).where(
    rounds.c.player == sa.bindparam("whose")
)
_ADD = rounds.insert().values(number=_LATEST.scalar_subquery() + 1).inline()
_REVEAL = seeds.insert()
_ROUNDS = sa.select(rounds.c.number, rounds.c.game, rounds.c.facts, seeds.c.secret).outerjoin(
    seeds, seeds.c.commitment == rounds.c.commitment
)


def add(connection: Connection, player_id: str, facts: Json) -> None:
    row = {
        "whose": player_id,
        "player": player_id,
        "game": facts["game"],
        "commitment": facts["proof"]["commitment"],
        "facts": json.dumps(facts, separators=(",", ":")),
    }
    connection.execute(_ADD, row)


def reveal(connection: Connection, seed: Seed) -> None:
    connection.execute(_REVEAL, {"commitment": seed.commitment, "secret": seed.secret})


def count(connection: Connection, player_id: str) -> int:
    return int(connection.execute(_LATEST, {"whose": player_id}).scalar_one())


def after(
    connection: Connection,
    games: Games,
    player_id: str,
    number: int,
    limit: int,
    game: str | None = None,
) -> list[PastRound]:
    """A player's rounds that come after `number`, oldest first."""
    query = _ROUNDS.where(rounds.c.player == player_id, rounds.c.number > number)
    if game:
        query = query.where(rounds.c.game == game)
    return [
        PastRound(row.number, games[row.game], json.loads(row.facts), row.secret)
        for row in connection.execute(query.order_by(rounds.c.number).limit(limit))
    ]
