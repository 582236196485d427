"""Comparing costs. The contenders take turns, so that a busy machine slows them alike."""

import time
from collections.abc import Callable, Mapping
from statistics import median
from typing import NamedTuple

from benchmarks.server import Server

TURNS = 5


class Work(NamedTuple):
    server: Server
    request: Callable[[], object]


def cpu_costs(works: Mapping[str, Work], requests: int) -> dict[str, list[float]]:
    """The server's CPU milliseconds for one request, in each turn but a first that warms it up."""
    turns = [
        {name: _cost(work, requests) for name, work in works.items()} for _ in range(TURNS + 1)
    ]
    return {name: [turn[name] for turn in turns[1:]] for name in works}


def compare(title: str, costs: list[float], base: list[float], unit: str = "ms") -> None:
    print(f"  {title}: {median(costs):.2f} {unit} against {median(base):.2f}, {ratio(costs, base)}")


def ratio(figures: list[float], base: list[float]) -> str:
    """The median and the range of the turns' ratios."""
    ratios = [figure / other for figure, other in zip(figures, base, strict=True)]
    return f"ratio {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"


def _cost(work: Work, requests: int) -> float:
    before = work.server.cpu_seconds()
    for _ in range(requests):
        work.request()
    return 1000 * (_once_idle(work.server) - before) / requests


def _once_idle(server: Server) -> float:
    """What goes on in the background belongs to the requests that caused it."""
    earlier = -1.0
    while earlier != (now := server.cpu_seconds()):
        earlier = now
        time.sleep(0.1)
    return now
