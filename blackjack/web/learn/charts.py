"""The chart as the learning pages draw it: the map, and a lesson's rows."""

from blackjack.casino.odds import Chart, best_first
from blackjack.games.blackjack.odds import grids
from blackjack.games.blackjack.odds.kinds import Row, cell_id
from blackjack.school.syllabus import Syllabus


def chart_of(syllabus: Syllabus) -> Chart:
    """Its grids only: the topics do not tell the edge."""

    def ranking(row: Row, up: int) -> list[str]:
        return best_first(syllabus.topics[cell_id(row, up)].values)

    return Chart(0, grids.draw(ranking))
