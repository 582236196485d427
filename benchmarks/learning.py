"""Whether the learning pages are as quick after 100,000 answers as after 100."""

from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.pasts import add_pupil
from benchmarks.server import Server
from benchmarks.timing import TURNS, Work, compare, cpu_costs
from benchmarks.visitor import Visitor
from blackjack.house import House
from blackjack.settings import Settings

ANSWERS = (100_000, 100)
PAGES = {"The path": "/learn", "A new sitting": "/practice"}


def main() -> None:
    with TemporaryDirectory() as folder, ExitStack() as stack:
        with closing(House(Settings(instance=Path(folder)))) as house:
            tokens = [house.players.issue_token(add_pupil(house, answers)) for answers in ANSWERS]
        server = stack.enter_context(Server(Path(folder)))
        many, few = pupils = [Visitor(server.port) for _ in tokens]
        for pupil, token in zip(pupils, tokens, strict=True):
            pupil.recover(token)
        print(f"After {ANSWERS[0]:,} answers against {ANSWERS[1]:,}, {TURNS} turns")
        for title, path in PAGES.items():
            works = {
                "many": Work(server, partial(many.ask, path)),
                "few": Work(server, partial(few.ask, path)),
            }
            costs = cpu_costs(works, 20)
            compare(f"{title}, CPU", costs["many"], costs["few"])


if __name__ == "__main__":
    main()
