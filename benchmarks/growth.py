"""Whether anything gets slower or larger as the database grows a thousandfold."""

import time
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.pasts import ROUNDS_EACH, add_crowd, add_dailies, add_rounds, rounds_of
from benchmarks.server import Server
from benchmarks.timing import TURNS, Work, compare, cpu_costs
from benchmarks.visitor import Visitor
from blackjack.games import GAMES
from blackjack.house import House
from blackjack.house.players import visitor
from blackjack.settings import Settings

PLAYERS = (30_000, 30)
ONE_IN = 15  # Of them plays every daily: 60,000 entries against 60.


def main() -> None:
    with TemporaryDirectory() as folder, ExitStack() as stack:
        folders = [Path(folder, str(size)) for size in PLAYERS]
        tokens = [_build(*each) for each in zip(folders, PLAYERS, strict=True)]
        large, small = (f"{size * ROUNDS_EACH:,} rounds of {size:,} players" for size in PLAYERS)
        gigabytes = sum(path.stat().st_size for path in folders[0].iterdir()) / 1e9
        print(f"{large} ({gigabytes:.2f} GB) against {small}, {TURNS} turns")

        starts = [[_start_up(each) for each in folders] for _ in range(TURNS)]
        compare("Start-up, by the clock", [s[0] for s in starts], [s[1] for s in starts])

        servers = [stack.enter_context(Server(each)) for each in folders]
        works = [_works(*each) for each in zip(servers, tokens, strict=True)]
        for title in works[0]:
            costs = cpu_costs({"large": works[0][title], "small": works[1][title]}, 60)
            compare(f"{title}, CPU", costs["large"], costs["small"])
        peaks = [server.peak_megabytes() for server in servers]
        compare("Peak memory after all that", peaks[:1], peaks[1:], "MB")


def _build(folder: Path, size: int) -> tuple[str, str]:
    """Returns the recovery tokens of a regular, and of a newcomer far down both rankings."""
    with closing(House(Settings(instance=folder))) as house:
        crowd = add_crowd(house, size)
        regular, newcomer = visitor(), visitor()
        for game in GAMES.values():
            add_rounds(house, regular, rounds_of(game, "regular"), 20)
            losses = ((past, None) for past, _ in rounds_of(game, "new") if past.net < 0)
            add_rounds(house, newcomer, losses, 1)
        add_dailies(house, [regular.id, *crowd[1 : size // ONE_IN]])
        return house.players.issue_token(regular), house.players.issue_token(newcomer)


def _start_up(folder: Path) -> float:
    """Milliseconds until the first page has arrived."""
    start = time.perf_counter()
    with Server(folder) as server:
        Visitor(server.port).look()
        return 1000 * (time.perf_counter() - start)


def _works(server: Server, tokens: tuple[str, str]) -> dict[str, Work]:
    regular, newcomer = Visitor(server.port), Visitor(server.port)
    regular.recover(tokens[0])
    newcomer.recover(tokens[1])
    assert newcomer.ask("/highscore").count('class="own"') == len(GAMES)
    middle = "&".join(f"{game}=1000" for game in GAMES)
    works = {
        "Highscore with own rank": Work(server, partial(newcomer.ask, "/highscore")),
        "Highscore, page 1,000 or the last": Work(
            server, partial(newcomer.ask, f"/highscore?{middle}")
        ),
        "Skill with own rank": Work(server, partial(regular.ask, "/highscore/skill")),
        "The daily's standings": Work(server, partial(newcomer.ask, "/daily")),
        "History": Work(server, partial(regular.ask, "/history")),
    }
    movers = {game: Visitor(server.port, f"/{name}").look() for name, game in GAMES.items()}
    for game, mover in movers.items():  # Last, as moves add rounds.
        works[f"A {game.title} move"] = Work(server, mover.move)
    for each in (regular, newcomer, *movers.values()):
        each.connection.close()  # The server would, before its turn comes. It reconnects.
    return works


if __name__ == "__main__":
    main()
