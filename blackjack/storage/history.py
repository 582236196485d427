"""Each player's finished rounds, and the seeds that they were dealt from."""

import json
from collections.abc import Collection
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from blackjack.casino.game import Game
from blackjack.casino.round import Stake
from blackjack.casino.seed import Seed
from blackjack.games import Games
from blackjack.records.facts import MatchProof, PastRound, Proof
from blackjack.storage import forms
from blackjack.storage.database import Connection
from blackjack.storage.schema.play import rounds, seeds

_SHOE_REACH = 1000  # Rounds. A shoe lasts about 100 at most, but other games may come between.
_LATEST = sa.select(sa.func.coalesce(sa.func.max(rounds.c.number), 0)).where(
    rounds.c.player == sa.bindparam("whose")
)
_ADD = rounds.insert().values(number=_LATEST.scalar_subquery() + 1).inline()
# SQLAlchemy has a form of this for each database, though both take the same words.
_ADD_SEED = sa.text(
    'INSERT INTO seeds (commitment, rules, phrases, "match") '
    "VALUES (:commitment, :rules, :phrases, :match) ON CONFLICT DO NOTHING"
)
_REVEAL = seeds.update().where(seeds.c.commitment == sa.bindparam("this"))
_ROUNDS = sa.select(
    rounds, seeds.c.rules, seeds.c.phrases, seeds.c.secret, seeds.c.match, seeds.c.match_secret
).join(seeds, seeds.c.commitment == rounds.c.commitment)


def add(connection: Connection, player_id: str, past: PastRound) -> None:
    """It becomes the player's latest round, whatever its `number`."""
    commitment = bytes.fromhex(past.proof.commitment)
    match = past.match and past.match.commitment
    seed = {"rules": past.final.rules.notation, "phrases": forms.dump(past.proof.phrases)}
    connection.execute(_ADD_SEED, seed | {"commitment": commitment, "match": match})
    row = {
        "whose": player_id,
        "player": player_id,
        "game": past.game.name,
        "at": int(past.at.timestamp()),
        "table_id": past.table,
        "table_round": past.table_round,
        "commitment": commitment,
        "start": past.proof.start,
        "seat": past.seat,
        "entries": forms.dump(past.stakes),
        "draws": " ".join(past.draws),
        "moves": forms.moves_text(past.moves),
        "ending": forms.dump(forms.ending_form(past.final)),
        "graded": past.graded,
    }
    connection.execute(_ADD, row)


def reveal(connection: Connection, seed: Seed, match_secret: str | None = None) -> None:
    secrets = {"secret": seed.secret, "match_secret": match_secret}
    connection.execute(_REVEAL, secrets | {"this": bytes.fromhex(seed.commitment)})


def add_marks(connection: Connection, player_id: str, past: PastRound) -> None:
    """Store the marks of a round that had none."""
    ungraded = rounds.update().filter_by(player=player_id, number=past.number, graded=False)
    connection.execute(ungraded.values(moves=forms.moves_text(past.moves), graded=True))


def draws_before(connection: Connection, player_id: str, past: PastRound) -> list[str]:
    """What the player's earlier rounds took from the same seed."""
    query = sa.select(rounds.c.draws).where(
        rounds.c.player == player_id,
        rounds.c.number.between(past.number - _SHOE_REACH, past.number - 1),
        rounds.c.commitment == bytes.fromhex(past.proof.commitment),
    )
    return " ".join(connection.scalars(query.order_by(rounds.c.number))).split()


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
    rows = connection.execute(query.order_by(rounds.c.number).limit(limit))
    return [_read(row, games[row.game]) for row in rows]


def last_at(connection: Connection, game: Game, player_id: str, table: str) -> PastRound | None:
    query = _ROUNDS.where(rounds.c.player == player_id, rounds.c.table_id == table)
    row = connection.execute(query.order_by(rounds.c.number.desc()).limit(1)).first()
    return _read(row, game) if row else None


def up_to(
    connection: Connection, game: Game, player_id: str, number: int, limit: int
) -> list[PastRound]:
    """The last `limit` of a player's rounds of one game, as far as `number`. Oldest first."""
    whose = (rounds.c.player == player_id, rounds.c.game == game.name, rounds.c.number <= number)
    rows = connection.execute(_ROUNDS.where(*whose).order_by(rounds.c.number.desc()).limit(limit))
    return [_read(row, game) for row in rows][::-1]


def delete(connection: Connection, player_id: str, own_tables: Collection[str]) -> None:
    """A player's rounds, and the seeds and phrases of the tables that nobody else has sat at."""
    own_seeds = sa.select(rounds.c.commitment).where(
        rounds.c.player == player_id, rounds.c.table_id.in_(own_tables)
    )
    connection.execute(seeds.delete().where(seeds.c.commitment.in_(own_seeds)))
    connection.execute(rounds.delete().filter_by(player=player_id))


def _read(row: sa.Row[Any], game: Game) -> PastRound:
    draws, rules = row.draws.split(), forms.read_rules(game, row.rules)
    return PastRound(
        number=row.number,
        game=game,
        at=datetime.fromtimestamp(row.at, UTC),
        table=row.table_id,
        table_round=row.table_round,
        seat=row.seat,
        stakes=[Stake(*stake) for stake in json.loads(row.entries)],
        draws=draws,
        moves=forms.read_moves(row.moves),
        graded=row.graded,
        final=forms.read_ending(json.loads(row.ending), rules, row.seat, draws),
        proof=Proof(row.commitment.hex(), json.loads(row.phrases), row.start, row.secret),
        match=row.match and MatchProof(row.match, row.match_secret),
    )
