"""A fixed chart as a player, and in an address."""

import pytest

from blackjack.casino.errors import BadInput
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.charts.fixed import FixedChart, starts
from blackjack.games.blackjack.odds.positions import dealt_view
from blackjack.games.blackjack.rules import BlackjackRules

STARTS = starts(BlackjackRules())
CHART = STARTS["never-bust"].changed(
    {"hard-5-2": "D", "hard-5-3": "Ds", "hard-5-4": "Rh", "hard-5-5": "Rs", "hard-16-6": "D"}
    | {"pairs-8-6": "Rp", "pairs-2-6": "S", "pairs-A-6": "P"}
)


@pytest.mark.parametrize(
    ("hand", "legal", "action"),
    [
        ("88", "hit stand double split surrender", "surrender"),
        ("88", "hit stand double split", "split"),
        ("88", "hit stand double", "double"),
        ("T42", "hit stand", "hit"),
        ("22", "hit stand split", "stand"),
        ("22", "hit stand", "hit"),
        ("AA", "stand split", "split"),
        ("AA", "hit stand", "hit"),
        ("T6", "insure decline", "decline"),
    ],
)
def test_a_hand_takes_the_first_legal_move_of_the_row_that_it_reads(hand, legal, action):
    view = dealt_view(BLACKJACK.rules, hand, "6")._replace(legal=tuple(legal.split()))
    assert CHART(view) == action


def test_a_chart_comes_back_from_its_text_and_from_its_grids():
    assert CHART.text.startswith("derthhhhhh")
    assert FixedChart.from_text(CHART.text) == CHART
    cells = [cell for grid in CHART.grids() for row in grid.rows.values() for cell in row]
    assert STARTS["dealer"].changed({cell.situation: cell.text for cell in cells}) == CHART


@pytest.mark.parametrize("text", ["", "h" * 339, "h" * 341, "x" * 340, "p" * 340])
def test_a_text_that_is_no_chart_is_refused(text):
    with pytest.raises(BadInput):
        FixedChart.from_text(text)
