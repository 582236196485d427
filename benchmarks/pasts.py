"""Databases with a past, written far faster than anybody could play it."""

import time
from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from functools import reduce
from itertools import count, cycle, islice
from random import Random

from blackjack.casino.events import RoundEnded
from blackjack.casino.game import Game
from blackjack.casino.player import Bot, Player
from blackjack.casino.seed import Seed
from blackjack.casino.table import Table
from blackjack.coach.verdict import marked
from blackjack.house import House
from blackjack.house.codes import solo_code
from blackjack.house.players import visitor
from blackjack.records.facts import PastRound
from blackjack.records.shapes import Json
from blackjack.school import scheduler
from blackjack.school.path import MOST_POINTS
from blackjack.school.scheduler import Recall
from blackjack.storage import history, matches, players, scores
from blackjack.storage.database import Connection
from blackjack.storage.schema import play
from blackjack.storage.schema.matches import entries
from blackjack.storage.scores import Score

ROUNDS_EACH = 10  # In a crowd, on average.
SECONDS_APART = 300  # A pupil's answers.
MISSED = 0.05

Played = tuple[PastRound, Seed | None]  # With the seed that it retired.


def rounds_of(game: Game, secrets: str) -> Iterator[Played]:
    """Real rounds without end, by a player who draws to 17 and so makes mistakes."""
    fresh = (f"{secrets} {game.name} {number}" for number in count())
    table = Table(game, game.rules, Seed(next(fresh)), fresh.__next__)
    table.sit(Bot("dealer", game.bots["dealer"]))
    while True:
        ended, *retired = table.deal()
        assert isinstance(ended, RoundEnded)
        assert game.odds
        ended = ended._replace(steps=[marked(game.odds, step) for step in ended.steps])
        yield PastRound.of(game, ended, 0, "0" * 16, time.time()), ended.seed if retired else None


def add_rounds(house: House, player: Player, rounds: Iterator[Played], number: int) -> None:
    with house.database.write() as connection:
        players.ensure(connection, player)
        for past, retired in islice(rounds, number):
            history.add(connection, player.id, past)
            scores.add_round(connection, player, past.game.name, past.net)
            if retired:
                history.reveal(connection, retired)


def add_pupil(house: House, answers: int) -> Player:
    """A player who has given so many answers, on topics at random."""
    player, rng, now = visitor(), Random(answers), time.time()
    topics = list(house.school.syllabuses.of(player).topics.values())
    recalls = []
    for left in range(answers, 0, -1):
        topic = rng.choice(topics)
        slip = min(topic.values, key=topic.values.__getitem__) if rng.random() < MISSED else ""
        recalls.append(Recall(topic.key, now - left * SECONDS_APART, slip))
    at_once = max(answers // MOST_POINTS + 1, 12)
    for start in range(0, answers, at_once):
        with house.database.write() as connection:
            players.update(connection, player, answered=answers)
            scheduler.record(connection, player.id, recalls[start : start + at_once], house.days)
        house.school.path.progress(player)  # Which adds a milestone.
    return player


def add_crowd(house: House, size: int) -> list[str]:
    """Players with a table, a tally and a history each. Most have played little, and a few a lot.

    The rounds are copies of a thousand real ones for each game. It needs an empty highscore,
    and returns their ids.
    """
    rng = Random(size)
    habits = [rng.paretovariate(1.5) for _ in range(size)]
    extra = Counter(rng.choices(range(size), habits, k=size * (ROUNDS_EACH - 1)))
    samples = cycle([_Sample(house, game) for game in house.games.values()])
    tallies = []
    with house.database.write() as connection:
        for number, player_id in enumerate(sorted(rng.randbytes(16).hex() for _ in range(size))):
            tallies.append(next(samples).add_player(connection, rng, player_id, 1 + extra[number]))
        connection.execute(play.tallies.insert(), tallies)
        rungs = Counter((tally["game"], tally["wins"]) for tally in tallies)
        ladder = [{"game": g, "wins": wins, "players": n} for (g, wins), n in rungs.items()]
        connection.execute(play.ladder.insert().values(machine=False), ladder)
        for game in house.games:
            own = [tally for tally in tallies if tally["game"] == game]
            sums = {name: sum(t[name] for t in own) for name in ("wins", "losses", "draws")}
            connection.execute(play.totals.insert(), {"game": game, "machine": False, **sums})
    return [str(tally["player"]) for tally in tallies]


def add_dailies(house: House, regulars: list[str]) -> None:
    """A month of dailies, today's too, and each of them finished by all these players."""
    rng, today = Random(len(regulars)), house.dailies.today()
    assert today.day
    past = [
        today._replace(code=str(back), day=today.day - timedelta(back), closed=True)
        for back in range(1, 30)
    ]
    rows = [
        {"code": f"{match.code} {player}", "match": match.code, "player": player}
        | {"decisions": rng.randint(20, 30), "cost": rng.random(), "seconds": 60 * rng.random()}
        for match in (*past, today)
        for player in regulars
    ]
    finished = entries.insert().values(rounds=today.rounds, net=0, misses=1, moved=0, filed=True)
    with house.database.write() as connection:
        for match in past:
            matches.add(connection, match)
        connection.execute(finished, rows)


class _Sample:
    """The rows of a model player, from which the crowd's are copied."""

    def __init__(self, house: House, game: Game) -> None:
        self._game = game.name
        model = Player(game.name, "Model")
        code, played = solo_code(model, game.name), list(islice(rounds_of(game, "crowd"), 1000))
        house.tables.add_bot(code, model, next(iter(game.bots)), 1)  # Stores the table.
        with house.database.write() as connection:
            for past, _ in played:
                history.add(connection, model.id, past)
            rounds = play.rounds.select().filter_by(player=model.id).order_by("number")
            rows = connection.execute(rounds).mappings().all()
            table = connection.execute(play.tables.select().filter_by(code=code)).one()
        self._state = table.state
        self._rounds = [(dict(row), *each) for row, each in zip(rows, played, strict=True)]

    def add_player(self, connection: Connection, rng: Random, player_id: str, rounds: int) -> Json:
        """Returns the row of the player's score."""
        player, played = Player(player_id, "Somebody"), rng.choices(self._rounds, k=rounds)
        rows = [
            row | {"player": player_id, "number": number}
            for number, (row, _, _) in enumerate(played, 1)
        ]
        seeds = [
            {"commitment": rng.randbytes(32), "rules": "", "phrases": "[]", "secret": "0" * 64}
            for _, _, retired in played
            if retired
        ]
        table = {"code": solo_code(player, self._game), "version": 1, "state": self._state}
        players.ensure(connection, player)
        connection.execute(play.tables.insert(), table)
        connection.execute(play.rounds.insert(), rows)
        if seeds:
            connection.execute(play.seeds.insert(), seeds)
        score = reduce(Score.after, (past.net for _, past, _ in played), Score())
        return {"player": player_id, "game": self._game, "machine": False, **score._asdict()}
