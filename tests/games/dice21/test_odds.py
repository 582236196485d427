"""Dice 21's odds match exact arithmetic, and its chart and bots follow from them."""

import csv
from pathlib import Path

import pytest

from blackjack.casino.errors import BadInput
from blackjack.casino.view import DEALER, Hand, View
from blackjack.games.dice21 import DICE21

ODDS = DICE21.odds
CASES = Path(__file__).parents[2] / "cases/dice21.csv"


def position(total):
    return ODDS.position(DICE21.rules, {"total": str(total)})


def ask(total):
    return ODDS.advise(position(total).view)


def view_on(total):
    return View(DICE21.rules, 0, Hand(DEALER), (Hand(0, total=total),), 0, ("roll", "stay"))


@pytest.mark.parametrize("case", list(csv.DictReader(CASES.read_text().splitlines())))
def test_every_reference_value_is_met(case):
    # The figures were worked out apart from this code.
    advice = ask(int(case["total"]))
    expected = {action: float(case[action]) for action in ("roll", "stay")}
    assert dict(advice.values) == pytest.approx(expected, abs=1e-8)
    assert advice == ODDS.advise(view_on(int(case["total"])))
    assert advice.best == case["best"]


@pytest.mark.parametrize("total", [-1, 22, "many", "9" * 5000])
def test_a_total_that_cannot_be_in_play_is_refused(total):
    # A figure for it would mean nothing.
    with pytest.raises(BadInput, match="from 0 to 21"):
        ask(total)


@pytest.mark.parametrize(
    ("total", "reason"),
    [
        (15, "No roll can bust you, and staying loses 95% of the time."),
        (17, "A roll busts 33% of the time, but staying loses 67% of the time."),
        (18, "Staying wins or draws 57% of the time, and a roll busts 50%."),
    ],
)
def test_the_reason_gives_the_figures_behind_the_best_action(total, reason):
    # Rolling on 17 surprises people, so it must be argued.
    assert DICE21.words.reason(ask(total).reason) == reason


def test_the_chart_shows_both_values_and_marks_the_better():
    # The mark gives the cell its colour.
    chart = ODDS.chart(DICE21.rules)
    [grid] = chart.grids
    assert chart.ev == pytest.approx(0.165775, abs=1e-6)
    assert list(grid.rows) == [str(total) for total in range(22)]
    assert grid.rows["17"] == [("roll", "-0.031", "total-17"), ("", "-0.618", "total-17")]
    assert grid.rows["19"] == [("", "-0.405", "total-19"), ("stay", "+0.334", "total-19")]


def test_an_outlook_walks_on_by_every_face_that_does_not_bust():
    # The analysis page links each of them.
    outlook = ODDS.outlook(position(17))
    assert [each.position for each in outlook.onward] == [*map(position, range(18, 22)), None, None]
    assert outlook.busts == pytest.approx(1 / 3)
    assert sum(outlook.dealer.values()) == pytest.approx(1)
    [change] = ODDS.nearby(position(12))
    assert DICE21.words.change(change) == "On 18, the best move is Stay."


def test_only_a_roll_that_cannot_bust_is_safe():
    # Safe moves may be made without asking twice.
    assert (DICE21.safe(view_on(15)), DICE21.safe(view_on(16))) == (("roll",), ())


@pytest.mark.parametrize(("bot", "stays_from"), [("basic", 18), ("dealer", 17), ("cautious", 16)])
def test_each_bot_stays_from_its_own_total(bot, stays_from):
    # One total is all that tells them apart.
    actions = [DICE21.bots[bot](view_on(total)) for total in range(22)]
    assert actions == ["roll"] * stays_from + ["stay"] * (22 - stays_from)
