"""Whether the page of a class of 100 is as quick after a year's play as after a day's."""

from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.pasts import add_pupil, add_rounds, rounds_of
from benchmarks.server import Server
from benchmarks.timing import TURNS, Work, compare, cpu_costs
from benchmarks.visitor import Visitor
from blackjack.casino.player import Player
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.house import House
from blackjack.house.players import visitor
from blackjack.settings import Settings
from blackjack.storage import entries
from blackjack.storage.entries import Entry
from blackjack.storage.schema import play, school

MEMBERS = 100


class Past(NamedTuple):
    """Of each member."""

    answers: int
    rounds: int
    matches: int


PASTS = {"year": Past(10_000, 4000, 40), "day": Past(50, 20, 1)}


def main() -> None:
    with TemporaryDirectory() as folder:
        with closing(House(Settings(instance=Path(folder)))) as house:
            teacher = visitor()
            codes = {name: _add_class(house, teacher, past) for name, past in PASTS.items()}
            token = house.players.issue_token(teacher)
        with Server(Path(folder)) as server:
            browser = Visitor(server.port)
            browser.recover(token)
            pages = {name: partial(browser.ask, f"/classes/{code}") for name, code in codes.items()}
            assert all(page().count("data-member") == MEMBERS for page in pages.values())
            print(f"{MEMBERS} members, after {PASTS['year']} against {PASTS['day']}, {TURNS} turns")
            costs = cpu_costs({name: Work(server, page) for name, page in pages.items()}, 5)
            compare("The roster and the class's map, CPU", costs["year"], costs["day"])


def _add_class(house: House, teacher: Player, past: Past) -> str:
    """Its members are copies of one pupil."""
    model, members = add_pupil(house, past.answers), [visitor() for _ in range(MEMBERS)]
    add_rounds(house, model, rounds_of(BLACKJACK, model.id), past.rounds)
    while house.school.backlog.catch_up(model, BLACKJACK):
        pass
    code = house.classes.create("9B", BlackjackRules(), teacher).code
    for member in members:
        house.classes.join(code, member)
    with house.database.write() as connection:
        for table in (play.rounds, *school.PERSONAL):
            rows = connection.execute(table.select().filter_by(player=model.id)).mappings().all()
            for member in members if rows else ():
                connection.execute(table.insert(), [{**row, "player": member.id} for row in rows])
    for _ in range(past.matches):
        match = house.matches.make(BLACKJACK, BLACKJACK.rules, 1, teacher, code)
        with house.database.write() as connection:
            for each in members:
                entry = Entry(match.code + each.id, match.code, each.id, 0, rounds=1, filed=True)
                entries.add(connection, entry)
        house.matches.close(match.code, teacher)
    return code


if __name__ == "__main__":
    main()
