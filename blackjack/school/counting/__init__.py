"""Learning to count: drills, and the player's own bet ramp."""

from collections.abc import Callable

from blackjack.school.counting.drills import Drills
from blackjack.school.counting.plans import Plans
from blackjack.storage.database import Database


class Counting:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self.plans = Plans(database)
        self.drills = Drills(database, clock)
