"""Play: the use cases that browser, terminal and API share. One command is one transaction."""

import time
from collections.abc import Callable

from blackjack.analyst import Analyst
from blackjack.days import Days
from blackjack.games import GAMES, Games
from blackjack.house.classes import Classes
from blackjack.house.clocks import Clocks
from blackjack.house.doors import Doors
from blackjack.house.highscore import Highscore
from blackjack.house.history import History
from blackjack.house.kinds import Shared, Solo
from blackjack.house.matches import Matches
from blackjack.house.matches.daily import Dailies
from blackjack.house.matches.entry_table import EntryTable
from blackjack.house.my_table import MyTable
from blackjack.house.players import Players
from blackjack.house.shoe_tests import ShoeTests, ShoeTestTable
from blackjack.house.store import TableStore
from blackjack.house.tables import Tables
from blackjack.school import School
from blackjack.settings import Settings
from blackjack.storage.opening import open_database


class House:
    def __init__(
        self,
        settings: Settings,
        games: Games = GAMES,
        clock: Callable[[], float] = time.time,
        *,
        create: bool = True,
    ) -> None:
        self.settings = settings
        self.games = games
        self.clock = clock
        self.days = Days(settings.time_zone)
        self.database = open_database(settings.database_url, settings.instance, create=create)
        self.analyst = Analyst(self.database)
        clocks = Clocks(clock)
        self.matches = Matches(self.database, games, clocks)
        self.school = School(
            self.database, games, self.analyst, clock, self.days, self.matches.file_cut_short
        )
        kinds = (Solo, Shared, EntryTable, ShoeTestTable)
        store = TableStore(self.database, games, kinds, clocks, self.school.backlog.notice)
        self.players = Players(self.database, games, store)
        self.tables = Tables(store)
        self.my_table = MyTable(self.tables, self.school.syllabuses)
        self.shoe_tests = ShoeTests(self.database, games, store)
        self.highscore = Highscore(self.database)
        self.dailies = Dailies(self.database, games, self.matches, self.days, clock)
        self.classes = Classes(self.database, games, clock)
        self.doors = Doors(self.database)
        self.history = History(self.database, games, store, self.matches)

    def close(self) -> None:
        self.school.backlog.stop()
        self.analyst.close()
        self.database.close()
