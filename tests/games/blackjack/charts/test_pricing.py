"""A fixed chart's price agrees with an independent analyser, and with playing it at the table."""

import csv
from pathlib import Path

import pytest

from blackjack import simulate
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.charts import pricing
from blackjack.games.blackjack.charts.files import read_chart
from blackjack.games.blackjack.charts.fixed import best_chart, starts
from blackjack.games.blackjack.charts.pricing import expected_return, price
from blackjack.games.blackjack.odds.grids import CELLS

CASES = Path(__file__).parents[3] / "cases"
VALUES = list(csv.DictReader((CASES / "chart-values.csv").read_text().splitlines()))
HOUSE = BLACKJACK.rules


def case(name):
    with (CASES / "charts" / f"{name}.csv").open("rb") as file:
        return read_chart(file).chart


def reference(row):
    marks = [pytest.mark.slow] if row["rules"] else []
    return pytest.param(row, marks=marks, id=f"{row['chart']} {row['rules']}")


@pytest.mark.parametrize("row", [reference(row) for row in VALUES])
def test_the_return_is_that_of_the_reference(row):
    rules = HOUSE.changed(dict(rule.split("=") for rule in row["rules"].split()))
    tolerance = 1e-4 + 3 * float(row["stderr"]) if row["method"] == "simulated" else 1e-10
    found = expected_return(rules, case(row["chart"]))
    assert found == pytest.approx(float(row["ev"]), abs=tolerance)


def test_the_charts_to_start_from_are_the_reference_s():
    assert {name: case(name) for name in starts(HOUSE)} == starts(HOUSE)


def test_the_dealer_s_chart_hits_soft_17_where_the_dealer_does():
    chart = starts(HOUSE.changed({"soft17": "hit"}))["dealer"]
    assert [chart[f"{row}-9"] for row in ("soft-17", "soft-18", "hard-17")] == ["H", "S", "S"]


def test_the_best_chart_has_no_wrong_cell_and_is_a_little_short_of_perfect_play():
    ev, best_ev, cells = price(HOUSE, best_chart(HOUSE))
    assert (ev, cells) == (best_ev, [])
    assert 0 < BLACKJACK.odds.chart(HOUSE).ev - ev < 1e-4


@pytest.mark.parametrize(
    ("cell", "code", "error"),
    [
        ("pairs-8-6", "S", 1e-9),
        ("pairs-T-6", "P", 1e-9),
        ("soft-18-T", "S", 0.01),
        ("hard-11-6", "H", 0.02),
        ("hard-16-7", "S", 0.02),
    ],
)
def test_a_lone_wrong_cell_costs_all_that_the_chart_is_short_of_the_best(cell, code, error):
    ev, best_ev, [wrong] = price(HOUSE, best_chart(HOUSE).changed({cell: code}))
    assert wrong == (cell, code, best_chart(HOUSE)[cell], pytest.approx(best_ev - ev, rel=error))


def test_a_move_that_the_rules_forbid_is_played_as_its_second_choice():
    chart = best_chart(HOUSE).changed({"hard-16-T": "Rh", "hard-17-A": "Rs", "pairs-8-A": "Rp"})
    assert price(HOUSE, chart) == price(HOUSE, best_chart(HOUSE))


def test_where_nothing_may_be_split_a_pair_reads_its_total_s_row():
    rules, dealer = HOUSE.changed({"max_hands": 1}), starts(HOUSE)["dealer"]
    odd_pairs = dealer.changed({cell: "Ds" for cell in CELLS if cell.startswith("pairs")})
    assert expected_return(rules, odd_pairs) == expected_return(rules, dealer)


def test_the_costliest_cell_comes_first_and_an_edit_solves_only_its_column(monkeypatch):
    chart = case("rule-of-thumb")
    costs = [cell.cost for cell in price(HOUSE, chart).cells]
    assert costs == sorted(costs, reverse=True)
    assert costs[-1] > 0

    solved, follower = set(), pricing._Follower
    monkeypatch.setattr(
        pricing, "_Follower", lambda *given: solved.add(given[1]) or follower(*given)
    )
    price(HOUSE, chart.changed({"hard-19-4": "H"}))
    assert solved == {4}


@pytest.mark.slow
@pytest.mark.parametrize(
    "changes",
    [
        {"decks": 1, "surrender": True, "resplit_aces": True, "insurance": True},
        {"decks": 2, "hole_card": False, "ties": "17-19", "double": "9-11", "max_hands": 2},
    ],
)
def test_playing_a_chart_returns_its_price(changes):
    chart, rules = case("odd-1"), changes | {"penetration": 0}
    [played] = simulate("blackjack", [chart], rounds=100_000, seed=1, rules=rules)
    exact = expected_return(HOUSE.changed(rules), chart)
    assert played.ev == pytest.approx(exact, abs=3 * played.stderr)
