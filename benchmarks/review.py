"""How long /review takes with 10,000 rounds of blackjack behind it, against 1,000."""

import shutil
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.pasts import add_rounds, rounds_of
from benchmarks.server import Server
from benchmarks.timing import TURNS, compare
from benchmarks.visitor import Visitor
from blackjack.games.blackjack import BLACKJACK
from blackjack.house import House
from blackjack.house.players import visitor
from blackjack.school.backlog import BATCH
from blackjack.settings import Settings

ROUNDS = (10_000, 1_000)


def main() -> None:
    print(f"/review with {ROUNDS[0]:,} rounds against {ROUNDS[1]:,}, by the clock, {TURNS} turns")
    with TemporaryDirectory() as folder:
        folders = [Path(folder, str(rounds)) for rounds in ROUNDS]
        tokens = list(map(_build, folders, ROUNDS))
        large, small = zip(*(map(_open, folders, tokens) for _ in range(TURNS)), strict=True)
    compare("First opening", [t[0] for t in large], [t[0] for t in small])
    compare("Later openings", [t[1] for t in large], [t[1] for t in small])


def _build(folder: Path, rounds: int) -> str:
    """With the most that play leaves to be summed: one round short of a batch."""
    with closing(House(Settings(instance=folder))) as house:
        player, played = visitor(), rounds_of(BLACKJACK, "review")
        add_rounds(house, player, played, rounds - (BATCH - 1))
        while house.school.backlog.catch_up(player, BLACKJACK):
            time.sleep(1)
        add_rounds(house, player, played, BATCH - 1)
        return house.players.issue_token(player)


def _open(folder: Path, token: str) -> tuple[float, float]:
    """Milliseconds for a new server's first opening, and the median of the later ones."""
    with TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch, "copy"))
        with Server(copy) as server:
            reader, times = Visitor(server.port), []
            reader.recover(token)
            reader.ask("/strategy")  # The chart's one-off cost would hide any difference.
            for _ in range(10):
                start = time.perf_counter()
                reader.ask("/review")
                times.append(1000 * (time.perf_counter() - start))
    return times[0], median(times[1:])


if __name__ == "__main__":
    main()
