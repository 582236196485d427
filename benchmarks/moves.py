"""The server's CPU time for a move and for an unchanged poll, against the floor app."""

from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.server import FLOOR, Server
from benchmarks.timing import TURNS, Work, compare, cpu_costs
from benchmarks.visitor import Visitor

REQUESTS = 200


class _NoScript(HTTPConnection):
    def putheader(self, header: str | bytes, *values: Any) -> None:
        if header != "X-Table-Only":
            super().putheader(header, *values)


class _PlainVisitor(Visitor):
    """Sends a plain form, and follows its redirect to the whole page."""

    def __init__(self, port: int, table: str) -> None:
        super().__init__(port, table)
        self.connection = _NoScript("127.0.0.1", port, timeout=30)

    def post(self, path: str, **fields: str) -> str:
        return self.ask(super().post(path, **fields))


def main() -> None:
    with TemporaryDirectory() as folder, ExitStack() as stack:
        floor = stack.enter_context(Server(Path(folder), FLOOR))
        # One each, or one player's moves would fill the coach's memory for the next.
        dice, quiet, coached, plain = (stack.enter_context(Server(Path(folder, n))) for n in "1234")
        works = {
            "floor": _counting(floor, Visitor),
            "Dice 21": _moving(dice, Visitor, "dice21", "off"),
            "Blackjack": _moving(quiet, Visitor, "blackjack", "off"),
            "Blackjack, coach on": _moving(coached, Visitor, "blackjack", "on"),
            "Unchanged poll": _polling(dice),
            "plain floor": _counting(floor, _PlainVisitor),
            "plain": _moving(plain, _PlainVisitor, "blackjack", "off"),
        }
        costs = cpu_costs(works, REQUESTS)

    print(f"CPU of the server and its workers against the floor, {TURNS} turns of {REQUESTS}")
    base, plain_base, plain_cost = map(costs.pop, ("floor", "plain floor", "plain"))
    for title, cost in costs.items():
        compare(title, cost, base)
    compare("Blackjack as a plain form, both sides with their redirect", plain_cost, plain_base)


def _counting(server: Server, browser: type[Visitor]) -> Work:
    visitor = browser(server.port, "/").look()

    def count() -> None:
        before, visitor.page = visitor.page, visitor.post("/")
        assert visitor.page != before

    return Work(server, count)


def _moving(server: Server, browser: type[Visitor], game: str, coach: str) -> Work:
    visitor = browser(server.port, f"/{game}").look()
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
