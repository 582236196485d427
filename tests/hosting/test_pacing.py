"""Guards the order of service: people first, and bots and downloads in full, but in their turn."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from benchmarks.pasts import add_rounds, rounds_of
from benchmarks.robot import Robot
from blackjack.games import GAMES
from blackjack.house.players import visitor
from blackjack.web.hosting import pacing


@pytest.fixture
def rests(monkeypatch):
    """Gives the milliseconds for which a request rests, when each piece of it takes 4."""
    time = SimpleNamespace(now=0.0, slept=0.0)

    def app(environ, _start):
        for _ in range(environ["pieces"]):
            time.now += 0.004
            yield b"x" * (20_000 if environ["pieces"] > 1 else 1)

    def sleep(seconds):
        time.now, time.slept = time.now + seconds, time.slept + seconds

    def rests(path, pieces=1, after=0):
        time.now, time.slept = time.now + after, 0.0
        list(pacer({"PATH_INFO": path, "pieces": pieces}, None))
        return round(1000 * time.slept)

    time.perf_counter, time.sleep = lambda: time.now, sleep
    monkeypatch.setattr(pacing, "time", time)
    pacer = pacing.Pacer(app)
    return rests


def test_bots_and_downloads_give_way_only_while_people_are_about(rests):
    # A monitor is no person, or a bot would never have the server to itself.
    assert [rests("/healthz"), rests("/api/v1/tables")] == [0, 0]
    assert [rests("/dice21"), rests("/api/v1/tables"), rests("/history.csv", 3)] == [0, 16, 48]
    assert [rests("/history"), rests("/api/v1/tables", after=pacing.PRESENCE + 1)] == [0, 0]


def test_more_bots_than_threads_all_play_beside_a_person_and_a_download(serve, visit, house):
    # Released bots take any refusal for a failure.
    player, server = visitor(), serve()
    add_rounds(house, player, rounds_of(GAMES["dice21"], "paced"), 120)
    reader, person = visit(server), visit(server)
    reader.recover(house.players.issue_token(player))

    def play(_):
        with closing(Robot(server.port)) as robot:
            robot.move()
            return robot.table["turn"]

    with ThreadPoolExecutor(21) as threads:
        turns, download = threads.map(play, range(20)), threads.submit(reader.ask, "/history.jsonl")
        person.play(2)
        assert len(list(turns)) == 20
        assert len([json.loads(line) for line in download.result().splitlines()]) == 120
    assert server.log() == ""
