"""Learning to count: drills, and the player's own bet ramp."""

from collections.abc import Callable

from blackjack.days import Days
from blackjack.school.counting.drills import Drills
from blackjack.school.counting.plans import Plans
from blackjack.storage.database import Database


class Counting:
    def __init__(self, database: Database, clock: Callable[[], float], days: Days) -> None:
        self.plans = Plans(database)
        self.drills = Drills(database, clock, days)
