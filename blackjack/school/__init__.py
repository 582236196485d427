"""Getting good: the use cases that learn from a player's history. They touch no chips or score."""

from collections.abc import Callable

from blackjack.analyst import Analyst
from blackjack.games import Games
from blackjack.school.counting import Counting
from blackjack.school.exams import Exams
from blackjack.school.ledger import Ledger
from blackjack.school.path import Path
from blackjack.school.practice import Practice
from blackjack.school.reviews import Reviews
from blackjack.school.syllabus import Syllabuses
from blackjack.storage.database import Database


class School:
    def __init__(
        self, database: Database, games: Games, analyst: Analyst, clock: Callable[[], float]
    ) -> None:
        self.syllabuses = Syllabuses(database, analyst)
        self.ledger = Ledger(database, games, self.syllabuses)
        self.reviews = Reviews(database, games, self.ledger, analyst)
        self.practice = Practice(database, games, self.ledger, self.syllabuses, clock)
        self.path = Path(database, self.ledger, self.syllabuses, clock)
        self.exams = Exams(database, games, self.syllabuses, clock)
        self.counting = Counting(database, analyst, clock)
