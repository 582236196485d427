"""Getting good: the use cases that learn from a player's history. They touch no chips or score."""

from collections.abc import Callable

from blackjack.analyst import Analyst
from blackjack.days import Days
from blackjack.games import Games
from blackjack.school.backlog import Backlog, Collect
from blackjack.school.counting.drills import Drills
from blackjack.school.counting.plans import Plans
from blackjack.school.exams import Exams
from blackjack.school.path import Path
from blackjack.school.practice import Practice
from blackjack.school.puzzles import Puzzles
from blackjack.school.reviews import Reviews
from blackjack.school.rosters import Rosters
from blackjack.school.syllabus import Syllabuses
from blackjack.storage.database import Database


class School:
    def __init__(
        self,
        database: Database,
        games: Games,
        analyst: Analyst,
        clock: Callable[[], float],
        days: Days,
        collect: Collect,
    ) -> None:
        self.syllabuses = Syllabuses(database, analyst)
        self.backlog = Backlog(database, games, self.syllabuses, days, collect)
        self.reviews = Reviews(database, games, self.backlog, analyst)
        self.practice = Practice(database, games, self.backlog, self.syllabuses, clock, days)
        self.path = Path(database, self.backlog, self.syllabuses, clock)
        self.rosters = Rosters(database, self.backlog, self.syllabuses, clock)
        self.exams = Exams(database, games, self.syllabuses, clock, days)
        self.puzzles = Puzzles(database, analyst, clock)
        self.count_drills = Drills(database, clock, days)
        self.plans = Plans(database)
