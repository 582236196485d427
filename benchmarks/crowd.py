"""How long a move takes while 200 players each make one every two seconds."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import chain, cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.pasts import add_rounds, rounds_of
from benchmarks.server import FLOOR, Server
from benchmarks.visitor import Visitor
from blackjack.games import GAMES
from blackjack.house import House
from blackjack.house.players import visitor
from blackjack.school.backlog import BATCH
from blackjack.settings import Settings

PLAYERS = 200
PAUSE = 2.0
MOVES = 15  # For each player.

Move = Callable[[], object]


def main() -> None:
    print(f"{PLAYERS} players, a move every {PAUSE:g} s, coach on")
    with TemporaryDirectory() as folder:
        with Server(Path(folder), FLOOR) as server:
            posts = [partial(Visitor(server.port, "/").look().post, "/") for _ in range(PLAYERS)]
            floor = _measure("The floor", server, posts, MOVES // 3)
        regulars = _build(Path(folder))
        with Server(Path(folder)) as server:
            moves = [_seated(server, *each) for each in regulars]
            _measure("Baize, half as many players", server, moves[: PLAYERS // 2], MOVES)
            ours = _measure("Baize", server, moves, MOVES)
    print(f"  p99 against the floor's: ratio {ours / floor:.1f}")


def _build(folder: Path) -> list[tuple[str, str]]:
    """Each player's game and token. Their pasts differ, so summing falls due at its usual rate."""
    rng, regulars = Random(1), []
    pasts = {name: cycle(islice(rounds_of(game, "crowd"), BATCH)) for name, game in GAMES.items()}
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


def _measure(title: str, server: Server, moves: Sequence[Move], each: int) -> float:
    """Returns the p99. A refused move ends the benchmark, so a report means that none was."""
    rng, start, cpu = Random(1), time.perf_counter() + 0.5, server.cpu_seconds()
    starts = [start + PAUSE * rng.random() for _ in moves]
    with ThreadPoolExecutor(PLAYERS) as players:
        waits = list(chain(*players.map(partial(_play, each), moves, starts)))
    load = (server.cpu_seconds() - cpu) / (time.perf_counter() - start)
    p99 = quantiles(waits, n=100)[-1]
    print(
        f"  {title}, {len(waits):,} moves: p50 {median(waits):.1f} ms, p99 {p99:.1f} ms, "
        f"worst {max(waits):.0f} ms, no error, {load:.0%} of a core"
    )
    return p99


def _play(times: int, move: Move, start: float) -> list[float]:
    """Milliseconds from when each move was due, so that a stall counts against all it delays."""
    waits = []
    for due in (start + PAUSE * number for number in range(times)):
        time.sleep(max(due - time.perf_counter(), 0))
        move()
        waits.append(1000 * (time.perf_counter() - due))
    return waits


if __name__ == "__main__":
    main()
