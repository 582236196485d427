"""The use cases that browser, terminal and API share: one command, one transaction."""

import time
from collections.abc import Callable

from blackjack.analyst import Analyst
from blackjack.games import GAMES, Games
from blackjack.house.grader import Grader
from blackjack.house.highscore import Highscore
from blackjack.house.history import History
from blackjack.house.keeper import Keeper
from blackjack.house.players import Players
from blackjack.house.practice import Practice
from blackjack.house.reviews import Reviews
from blackjack.house.tables import Tables
from blackjack.settings import Settings
from blackjack.storage.opening import open_database


class House:
    def __init__(
        self, settings: Settings, games: Games = GAMES, clock: Callable[[], float] = time.time
    ) -> None:
        self.settings = settings
        self.games = games
        self.database = open_database(settings.database_url, settings.instance)
        self.analyst = Analyst()
        self._grader = Grader(self.database, games)
        keeper = Keeper(self.database, games, clock, self._grader)
        self.players = Players(self.database, games)
        self.tables = Tables(keeper)
        self.highscore = Highscore(self.database)
        self.history = History(self.database, games, keeper)
        self.reviews = Reviews(self.database, games, self._grader)
        self.practice = Practice(self.database, games, self._grader)

    def close(self) -> None:
        self._grader.stop()
        self.analyst.close()
        self.database.close()
