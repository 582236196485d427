"""The baseline's server, our one process and our two workers, each with the same players."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.commits import BASELINE, baseline
from benchmarks.server import Server
from benchmarks.visitor import Visitor
from blackjack.games import GAMES

_TWO_WORKERS = ("blackjack", "serve", "--workers", "2", "--port")


@contextmanager
def rivals(players: int) -> Iterator[dict[str, list[Visitor]]]:
    """The players at each server, by its name. Half of them play each game."""
    with baseline() as old, TemporaryDirectory() as folder, ExitStack() as stack:
        servers = {
            BASELINE: stack.enter_context(Server(Path(folder, "old"), checkout=old)),
            "One process": stack.enter_context(Server(Path(folder, "one"))),
            "Two workers": stack.enter_context(Server(Path(folder, "two"), _TWO_WORKERS)),
        }
        yield {
            name: [_seated(server, game) for game in islice(cycle(GAMES), players)]
            for name, server in servers.items()
        }


def _seated(server: Server, game: str) -> Visitor:
    player = Visitor(server.port, f"/{game}")
    with closing(player.connection):  # So that it is not tied to the worker that was ready first.
        player.look().move()
    return player
