"""Learning to count: drills, a table's indices, and the player's own bet ramp."""

from collections.abc import Callable

from blackjack.analyst import Analyst
from blackjack.school.counting.drills import Drills
from blackjack.school.counting.plans import Plans
from blackjack.school.counting.surveys import Surveys
from blackjack.storage.database import Database


class Counting:
    def __init__(self, database: Database, analyst: Analyst, clock: Callable[[], float]) -> None:
        self.surveys = Surveys(analyst)
        self.plans = Plans(database)
        self.drills = Drills(database, clock)
