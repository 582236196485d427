"""How much a move is slowed by another visitor who flicks through rules that have no chart yet."""

import itertools
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.commits import BASELINE, baseline
from benchmarks.server import CHECKOUT, Server
from benchmarks.timing import compare
from benchmarks.visitor import Visitor

CHARTS = 60
CHARTS_APART = 0.15  # Seconds.
MOVES_APART = 0.05
SECONDS_ALONE = 2.0
TURNS = 2


def main() -> None:
    print(f"A move beside {CHARTS} cold charts, against the median move alone, {TURNS} turns")
    with baseline() as old:
        turns = [{"Baize": _turn(CHECKOUT), BASELINE: _turn(old)} for _ in range(TURNS)]
    for name in turns[0]:
        alone, beside = zip(*(turn[name] for turn in turns), strict=True)
        usual = [median(times) for times in alone]
        compare(f"{name}, median", [median(times) for times in beside], usual)
        compare(f"{name}, worst", [max(times) for times in beside], usual)


def cold_charts() -> Iterator[str]:
    """Addresses of charts of which no two share any work."""
    choices = itertools.product(("true", "false"), ("any", "9-11"), ("hit", "stand"), range(1, 9))
    for das, double, soft17, decks in choices:
        yield f"/strategy?das={das}&double={double}&soft17={soft17}&decks={decks}"


def open_page(port: int, address: str) -> str:
    visitor = Visitor(port)
    with closing(visitor.connection):
        return visitor.ask(address)


def _turn(checkout: Path) -> tuple[list[float], list[float]]:
    """Each move's milliseconds, alone and then beside the charts, on a new server."""
    with TemporaryDirectory() as folder, Server(Path(folder), checkout=checkout) as server:
        mover = Visitor(server.port, "/blackjack").look()
        mover.play(20)
        alone = _moves(mover, SECONDS_ALONE)
        with ThreadPoolExecutor(CHARTS) as tabs:
            pages = tabs.map(_flick, [server.port] * CHARTS, range(CHARTS), cold_charts())
            beside = _moves(mover, CHARTS * CHARTS_APART)
        assert all(pages)
    return alone, beside


def _flick(port: int, number: int, address: str) -> str:
    time.sleep(number * CHARTS_APART)
    return open_page(port, address)


def _moves(mover: Visitor, seconds: float) -> list[float]:
    times, end = [], time.perf_counter() + seconds
    while (start := time.perf_counter()) < end:
        mover.move()
        times.append(1000 * (time.perf_counter() - start))
        time.sleep(MOVES_APART)
    return times


if __name__ == "__main__":
    main()
