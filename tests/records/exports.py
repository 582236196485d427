"""Real histories for the tests: rounds played at a table, and exported as the server does."""

import io
import itertools
import json
import random

from blackjack.casino.chips import CHIP
from blackjack.casino.player import Bot, Player
from blackjack.casino.seed import Seed
from blackjack.casino.table import Table
from blackjack.games import GAMES
from blackjack.records.facts import PastRound, facts_of
from tests.toy import TOY

ALL_GAMES = {**GAMES, TOY.name: TOY}
NOW = 1_750_000_000


def export(name, rounds, *, bots=0, table_id="table", phrase="lucky", close=True, **rules):
    """The history of a player who sits behind `bots` bots. Everybody plays at random."""
    game, rng = ALL_GAMES[name], random.Random(table_id)
    secrets = (f"{table_id} secret {count}" for count in itertools.count())
    table = Table(game, game.rules.changed(rules), Seed(next(secrets)), secrets.__next__)
    for _ in range(bots):
        table.sit(Bot("random", lambda view: rng.choice(view.legal)))
    seat = table.sit(Player("ada", "Ada"))
    records = []
    while table.rounds < rounds:
        table.move(seat, rng.choice(table.legal(seat)), 5 * CHIP, phrase)
        if table.rounds > len(records):
            records.append(table.record)
    if close:
        table.close()
    return [
        PastRound(
            record.number,
            game,
            json.loads(json.dumps(facts_of(game, record, seat, table_id, NOW))),
            None if record.seed is table.seed else record.seed.secret,
        ).exported()
        for record in records
    ]


def as_file(lines):
    return io.BytesIO("".join(f"{json.dumps(line)}\n" for line in lines).encode())
