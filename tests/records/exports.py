"""Real histories for the tests: rounds played at a table, and exported as the server does."""

import io
import itertools
import json
import random

from blackjack.casino.chips import CHIP
from blackjack.casino.events import RoundEnded
from blackjack.casino.player import Bot, Player
from blackjack.casino.seed import Seed
from blackjack.casino.table import Table
from blackjack.games import GAMES
from blackjack.records.facts import PastRound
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
    events = []
    while table.rounds < rounds:
        events += table.move(seat, rng.choice(table.legal(seat)), 5 * CHIP, phrase)
    if close:
        table.close()
    lines = []
    for ended in (event for event in events if isinstance(event, RoundEnded)):
        past = PastRound.of(game, ended, seat, table_id, NOW)
        proof = past.proof._replace(seed=None if ended.seed is table.seed else ended.seed.secret)
        lines.append(past._replace(number=ended.number, proof=proof).exported())
    return json.loads(json.dumps(lines))


def as_file(lines):
    return io.BytesIO("".join(f"{json.dumps(line)}\n" for line in lines).encode())
