"""The chart as the learning pages draw it: the map, a lesson's rows, and the headline's course."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from blackjack.casino.odds import Chart
from blackjack.games.blackjack.odds import grids
from blackjack.games.blackjack.odds.kinds import Row, cell_id
from blackjack.school.syllabus import Syllabus
from blackjack.storage.learners import Milestone

_LEAST_TOP = 0.1  # Bets. A course without a slip still needs a scale.


class Course(NamedTuple):
    """Lines in a box of 100 by 100, with an even step from each point to the next."""

    cost: str
    covered: str
    top: float
    points: list[tuple[datetime, Milestone]]


def chart_of(syllabus: Syllabus) -> Chart:
    """Its grids only: the topics do not tell the edge."""

    def ranking(row: Row, up: int) -> list[str]:
        values = syllabus.topics[cell_id(row, up)].values
        return sorted(values, key=values.__getitem__, reverse=True)

    return Chart(0, grids.draw(ranking))


def course(points: Sequence[Milestone]) -> Course | None:
    if len(points) < 2:
        return None
    top = max(_LEAST_TOP, *(point.cost for point in points))
    return Course(
        _line([point.cost / top for point in points]),
        _line([point.covered for point in points]),
        top,
        [(datetime.fromtimestamp(point.at, UTC), point) for point in points],
    )


def _line(shares: Sequence[float]) -> str:
    step = 100 / (len(shares) - 1)
    return " ".join(f"{n * step:.1f},{100 - 100 * share:.1f}" for n, share in enumerate(shares))
