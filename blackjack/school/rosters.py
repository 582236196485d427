"""How a class is getting on, at the class's table: member by member, and cell by cell."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from blackjack.casino.player import Player
from blackjack.casino.topics import Topic
from blackjack.games.blackjack import BLACKJACK
from blackjack.school.backlog import Backlog
from blackjack.school.curriculum import lessons_at
from blackjack.school.path import Gaps, Progress
from blackjack.school.syllabus import Syllabus, Syllabuses
from blackjack.storage import learners, puzzlers, rosters
from blackjack.storage.classes import Class, Member
from blackjack.storage.database import Database

_AT_ONCE = 5  # Members whose latest rounds a page waits for. The others' are entered behind it.


class Report(NamedTuple):
    """One member's line."""

    lessons: int
    covered: float
    cost: float | None  # In bets per 100 rounds, once any hand has been asked.
    exam: int | None
    rating: int | None  # In puzzles.


class CellAnswers(NamedTuple):
    """How the members answer one cell."""

    topic: Topic
    asked: int
    slips: Counter[str]

    @property
    def wrong(self) -> int:
        return self.slips.total()

    @property
    def slip(self) -> str:
        """The commonest wrong answer."""
        return min(self.slips, key=lambda action: (-self.slips[action], action), default="")

    @property
    def mostly_wrong(self) -> bool:
        return 0 < self.asked <= 2 * self.wrong


class Roster(NamedTuple):
    syllabus: Syllabus
    reports: dict[str, Report]  # By player.
    tallies: dict[str, CellAnswers]  # By cell.
    whole: bool  # No member's rounds are still being entered.

    @property
    def most_missed(self) -> list[CellAnswers]:
        """Among those that as many get wrong, the costliest comes first."""
        missed = (each for each in self.tallies.values() if each.wrong)
        return sorted(missed, key=lambda each: (-each.wrong, -each.topic.loss(each.slip)))

    @property
    def habits(self) -> dict[str, str]:
        """How this class plays, in the cells where that is not by the chart."""
        return {cell: each.slip for cell, each in self.tallies.items() if each.mostly_wrong}


class Rosters:
    """All of it may raise Pending."""

    def __init__(
        self,
        database: Database,
        backlog: Backlog,
        syllabuses: Syllabuses,
        clock: Callable[[], float],
    ) -> None:
        self._database = database
        self._backlog = backlog
        self._syllabuses = syllabuses
        self._clock = clock

    def of(self, taught: Class, members: Sequence[Member]) -> Roster:
        syllabus, whole = self._syllabuses.at(taught.rules), self._catch_up(taught)
        ids, cells = [member.player for member in members], syllabus.cells
        with self._database.read() as connection:
            met = rosters.met(connection, taught.code, [cell.key for cell in cells])
            slips = rosters.slips(connection, taught.code)
            records = learners.without_milestones(connection, ids)
            ratings = puzzlers.ratings(connection, ids)
        gaps, lessons = Gaps(cells), set(lessons_at(taught.rules))
        reports = {
            each: Report(
                lessons=len(lessons & records[each].lessons.keys()),
                covered=gaps.covered(met[each]),
                cost=gaps.cost(slips[each]) if met[each] else None,
                exam=records[each].exams.get(taught.rules.course),
                rating=ratings.get(each),
            )
            for each in ids
        }
        return Roster(syllabus, reports, _tallies(cells, met.values(), slips.values()), whole)

    def progress(self, taught: Class, member: Member) -> Progress:
        self._backlog.catch_up(Player(member.player, member.name), BLACKJACK)
        syllabus = self._syllabuses.at(taught.rules)
        with self._database.read() as connection:
            return Progress.read(connection, member.player, syllabus, self._clock())

    def _catch_up(self, taught: Class) -> bool:
        with self._database.read() as connection:
            behind = rosters.behind(connection, taught.code, BLACKJACK.name)
        left = [self._backlog.catch_up(Player(each, ""), BLACKJACK) for each in behind[:_AT_ONCE]]
        for each in behind[_AT_ONCE:]:
            self._backlog.queue(each, BLACKJACK)
        return not (any(left) or behind[_AT_ONCE:])


def _tallies(
    cells: list[Topic], met: Iterable[set[str]], slips: Iterable[dict[str, str]]
) -> dict[str, CellAnswers]:
    asked, wrong = Counter(chain.from_iterable(met)), defaultdict[str, Counter[str]](Counter)
    for (key, slip), members in Counter(chain.from_iterable(map(dict.items, slips))).items():
        wrong[key][slip] = members
    return {cell.id: CellAnswers(cell, asked[cell.key], wrong[cell.key]) for cell in cells}
