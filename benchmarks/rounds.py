"""How many rounds a second a server deals to players who never stop to think."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import repeat

from benchmarks.commits import BASELINE
from benchmarks.rivals import rivals
from benchmarks.timing import compare
from benchmarks.visitor import Visitor

PLAYERS = 16
SECONDS = 1.5  # For each server in each turn.
TURNS = 21  # Many and short, so that the machine's drift falls on all alike.


def main() -> None:
    print(f"Rounds a second with {PLAYERS} players flat out, against {BASELINE}, {TURNS} turns")
    with rivals(PLAYERS) as crowds:
        turns = [{name: _rate(crowd) for name, crowd in crowds.items()} for _ in range(TURNS)]
    rates = {name: [turn[name] for turn in turns] for name in crowds}
    base = rates.pop(BASELINE)
    for name, rate in rates.items():
        compare(name, rate, base, "rounds")


def _rate(crowd: list[Visitor]) -> float:
    start = time.perf_counter()
    with ThreadPoolExecutor(len(crowd)) as threads:
        rounds = sum(threads.map(_play, crowd, repeat(start + SECONDS)))
    return rounds / (time.perf_counter() - start)


def _play(player: Visitor, until: float) -> int:
    rounds = 0
    with closing(player.connection):
        while time.perf_counter() < until:
            player.play(1)
            rounds += 1
    return rounds


if __name__ == "__main__":
    main()
