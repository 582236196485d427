"""How long a move takes while 200 players each make one every two seconds."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from random import Random
from statistics import median, quantiles

from benchmarks.commits import BASELINE
from benchmarks.rivals import rivals
from benchmarks.timing import compare
from benchmarks.visitor import Visitor

PLAYERS = 200
PAUSE = 2.0
MOVES = 3  # For each player in each turn.
TURNS = 7


def main() -> None:
    print(f"{PLAYERS} players, a move every {PAUSE:g} s, against {BASELINE}, {TURNS} turns")
    with rivals(PLAYERS) as crowds:
        turns = [{name: _waits(crowd) for name, crowd in crowds.items()} for _ in range(TURNS)]
    medians = {name: [median(turn[name]) for turn in turns] for name in crowds}
    p99s = {name: [quantiles(turn[name], n=100)[-1] for turn in turns] for name in crowds}
    base_median, base_p99 = medians.pop(BASELINE), p99s.pop(BASELINE)
    for name in medians:
        compare(f"{name}, median", medians[name], base_median)
        compare(f"{name}, p99", p99s[name], base_p99)


def _waits(crowd: list[Visitor]) -> list[float]:
    """A refused move ends the benchmark, so a report means that none was."""
    rng, start = Random(1), time.perf_counter() + 0.5
    starts = [start + PAUSE * rng.random() for _ in crowd]
    with ThreadPoolExecutor(len(crowd)) as threads:
        return list(chain(*threads.map(_play, crowd, starts)))


def _play(player: Visitor, start: float) -> list[float]:
    """Milliseconds from when each move was due, so that a stall counts against all it delays."""
    waits = []
    for due in (start + PAUSE * number for number in range(MOVES)):
        time.sleep(max(due - time.perf_counter(), 0))
        player.move()
        waits.append(1000 * (time.perf_counter() - due))
    player.connection.close()  # Or it would idle through the others' turns.
    return waits


if __name__ == "__main__":
    main()
