"""The server's CPU time for a move and for an unchanged poll, against the floor app."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.server import FLOOR, Server
from benchmarks.timing import TURNS, Work, compare, cpu_costs
from benchmarks.visitor import Visitor
from blackjack.games import GAMES

REQUESTS = 600


def main() -> None:
    with TemporaryDirectory() as folder, ExitStack() as stack:

        def server(name: str) -> Server:
            # One each, or one player's moves would fill the coach's memory for the next.
            return stack.enter_context(Server(Path(folder, name)))

        works = {"floor": _counting(stack.enter_context(Server(Path(folder), FLOOR)))}
        for name, game in GAMES.items():
            for coach in ("off", "on"):
                works[f"{game.title}, coach {coach}"] = _moving(server(name + coach), name, coach)
        works["Unchanged poll"] = _polling(server("poll"))
        costs = cpu_costs(works, REQUESTS)

    print(f"Server CPU for a request against the floor, {TURNS} turns of {REQUESTS}")
    floor = costs.pop("floor")
    for title, cost in costs.items():
        compare(title, cost, floor)


def _counting(server: Server) -> Work:
    visitor = Visitor(server.port, "/").look()

    def count() -> None:
        before, visitor.page = visitor.page, visitor.post("/")
        assert visitor.page != before

    return Work(server, count)


def _moving(server: Server, game: str, coach: str) -> Work:
    visitor = Visitor(server.port, f"/{game}").look()
    visitor.post(f"/{game}/coach", mode=coach)
    return Work(server, visitor.move)


def _polling(server: Server) -> Work:
    visitor = Visitor(server.port).look()
    visitor.table = visitor.post("/tables", game="dice21")
    address = f"{visitor.table}/poll?version={visitor.look().shown('version')}"

    def poll() -> None:
        assert not visitor.ask(address)

    return Work(server, poll)


if __name__ == "__main__":
    main()
