"""How much longer a person's move takes beside a demanding neighbour than alone."""

import multiprocessing
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing.synchronize import Event
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, Request, build_opener

from benchmarks.commits import BASELINE, baseline
from benchmarks.robot import Robot
from benchmarks.server import CHECKOUT, Server
from benchmarks.timing import ratio
from benchmarks.visitor import Visitor

TURNS = 5
SECONDS = 1.5  # Of moves, for each side of a turn.
THINKING = 0.02

# Each version makes its own database, with one long history, and prints that player's token.
_BUILD = """
import sys
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from benchmarks.pasts import add_rounds, rounds_of
from blackjack.games.blackjack import BLACKJACK
from blackjack.house import House
from blackjack.house.players import visitor
from blackjack.settings import Settings

with closing(House(Settings(instance=Path(sys.argv[1])))) as house:
    rounds = cycle(islice(rounds_of(BLACKJACK, "neighbours"), 200))
    add_rounds(house, player := visitor(), rounds, 5000)
    print(house.players.issue_token(player))
"""

Neighbour = Callable[[Event], object]  # Goes on until the event is set.


def main() -> None:
    print(f"A blackjack move by the clock, beside a neighbour against alone, {TURNS} turns")
    with baseline() as old:
        _measure("Baize", CHECKOUT)
        _measure(BASELINE, old)


def _measure(name: str, checkout: Path) -> None:
    with TemporaryDirectory() as folder:
        build = [sys.executable, "-c", _BUILD, folder]
        token = subprocess.check_output(build, cwd=checkout, text=True).strip()
        with Server(Path(folder), checkout=checkout) as server:
            port = server.port
            person, reader = Visitor(port, "/blackjack").look(), Visitor(port)
            reader.recover(token)
            person.play(20)
            _compare(f"{name}, 8 bots flat out", person, partial(_many, 8, partial(_play, port)))
            download = partial(_download, port, reader.cookie)
            _compare(f"{name}, 4 long downloads", person, partial(_many, 4, download))


def _compare(title: str, person: Visitor, neighbour: Neighbour) -> None:
    alone, beside = [], []
    for _ in range(TURNS):
        alone.append(_times(person))
        with _running(neighbour):
            beside.append(_times(person))
    usual = list(map(median, alone))
    print(
        f"  {title}: median {ratio(list(map(median, beside)), usual)}, "
        f"mean {ratio(list(map(mean, beside)), list(map(mean, alone)))}, "
        f"worst {max(map(max, beside)) / median(usual):.0f} times the {median(usual):.1f} ms alone"
    )


def _times(person: Visitor) -> list[float]:
    times, end = [], time.perf_counter() + SECONDS
    while time.perf_counter() < end:
        times.append(_milliseconds(person.move))
        time.sleep(THINKING)
    return times


def _milliseconds(request: Callable[[], object]) -> float:
    start = time.perf_counter()
    request()
    return 1000 * (time.perf_counter() - start)


@contextmanager
def _running(neighbour: Neighbour) -> Iterator[None]:
    """In a process of its own, so that it does not slow the stopwatch."""
    context = multiprocessing.get_context("fork")
    enough = context.Event()
    process = context.Process(target=neighbour, args=[enough])
    process.start()
    try:
        time.sleep(0.5)  # Until it is under way.
        yield
    finally:
        enough.set()
        process.join()
    assert process.exitcode == 0, "The neighbour was refused."


def _many(count: int, neighbour: Neighbour, enough: Event) -> None:
    with ThreadPoolExecutor(count) as threads:
        list(threads.map(neighbour, [enough] * count))


def _play(port: int, enough: Event) -> None:
    robot = Robot(port)
    while not enough.is_set():
        robot.move()


def _download(port: int, cookie: str, enough: Event) -> None:
    request = Request(f"http://127.0.0.1:{port}/history.jsonl", headers={"Cookie": cookie})
    while not enough.is_set():
        with build_opener(ProxyHandler({})).open(request) as file:
            while file.read1() and not enough.is_set():
                pass


if __name__ == "__main__":
    main()
