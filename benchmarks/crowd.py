"""How long a move takes while 200 players each make one every two seconds."""

import shutil
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import cycle, islice, product
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.pasts import add_rounds, rounds_of
from benchmarks.server import FLOOR, Server
from benchmarks.visitor import Visitor
from blackjack.games import GAMES
from blackjack.house import House
from blackjack.house.grader import BATCH
from blackjack.house.players import visitor
from blackjack.settings import Settings

PLAYERS = 200
PAUSE = 2.0
MOVES = 15  # For each player.

Move = Callable[[], object]


def main() -> None:
    print(f"{PLAYERS} players, a move every {PAUSE:g} s, {PLAYERS * MOVES:,} moves, coach on")
    with TemporaryDirectory() as folder:
        with Server(Path(folder), FLOOR) as server:
            posts = [partial(Visitor(server.port, "/").look().post, "/") for _ in range(PLAYERS)]
            _measure("The floor", server, posts)
        first, second = Path(folder, "first"), Path(folder, "second")
        regulars = _build(first)
        shutil.copytree(first, second)
        with Server(first) as server:
            _measure("Baize", server, [_seated(server, *each) for each in regulars])
        with Server(second) as server:
            moves = [_seated(server, *each) for each in regulars]
            with ThreadPoolExecutor(1) as aside:
                enough = threading.Event()
                charts = aside.submit(_ask_for_cold_charts, server, enough)
                try:
                    _measure("Baize, computing cold charts", server, moves)
                finally:
                    enough.set()
            times = charts.result()
            print(f"  Those {len(times)} charts, one after another: median {median(times):.1f} s")


def _build(folder: Path) -> list[tuple[str, str]]:
    """Each player's game and token. Their pasts differ, so grading falls due at its usual rate."""
    rng, regulars = Random(1), []
    pasts = {name: rounds_of(game, "crowd") for name, game in GAMES.items()}
    with closing(House(Settings(instance=folder))) as house:
        for game in islice(cycle(GAMES), PLAYERS):
            player = visitor()
            add_rounds(house, player, pasts[game], rng.randrange(BATCH))
            regulars.append((game, house.players.issue_token(player)))
    return regulars


def _seated(server: Server, game: str, token: str) -> Move:
    player = Visitor(server.port, f"/{game}")
    player.recover(token)
    return player.look().move


def _measure(title: str, server: Server, moves: Sequence[Move]) -> None:
    """A refused move ends the benchmark, so a report means that there was no error."""
    rng, start, cpu = Random(1), time.perf_counter() + 0.5, server.cpu_seconds()
    starts = [start + PAUSE * rng.random() for _ in moves]
    with ThreadPoolExecutor(PLAYERS) as players:
        waits = [wait for each in players.map(_play, moves, starts) for wait in each]
    load = (server.cpu_seconds() - cpu) / (time.perf_counter() - start)
    print(
        f"  {title}: p50 {median(waits):.1f} ms, p99 {quantiles(waits, n=100)[-1]:.1f} ms, "
        f"worst {max(waits):.0f} ms, no error, {load:.0%} of a core"
    )


def _play(move: Move, start: float) -> list[float]:
    """Milliseconds from when each move was due, so that a stall counts against all it delays."""
    waits = []
    for due in (start + PAUSE * number for number in range(MOVES)):
        time.sleep(max(due - time.perf_counter(), 0))
        move()
        waits.append(1000 * (time.perf_counter() - due))
    return waits


def _ask_for_cold_charts(server: Server, enough: threading.Event) -> list[float]:
    reader, times = Visitor(server.port), []
    yes_no = ("true", "false")
    for das, surrender, hands, decks in product(yes_no, yes_no, "234", "12458"):
        if enough.is_set():
            break
        start = time.perf_counter()
        reader.ask(
            f"/strategy/edge?das={das}&surrender={surrender}&max_hands={hands}&decks={decks}"
        )
        times.append(time.perf_counter() - start)
    return times


if __name__ == "__main__":
    main()
