"""The computed chart and house edge are right for the rules, and are computed only once."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from blackjack.games.blackjack.odds import book
from tests.games.blackjack.scripted import play
from tests.games.blackjack.test_odds import HOUSE, ODDS, cases

# The well-known chart for six decks, a dealer who stands on soft 17, and doubling after splits.
KNOWN = {
    "Hard hands": {
        "8": "H H H H H H H H H H",
        "9": "H D D D D H H H H H",
        "10": "D D D D D D D D H H",
        "11": "D D D D D D D D D H",
        "12": "H H S S S H H H H H",
        "16": "S S S S S H H H H H",
        "17": "S S S S S S S S S S",
    },
    "Soft hands": {
        "13": "H H H D D H H H H H",
        "17": "H D D D D H H H H H",
        "18": "S Ds Ds Ds Ds S S H H H",
    },
    "Pairs": {
        "4,4": "H H H P P H H H H H",
        "9,9": "P P P P P S P P S S",
        "10,10": "S S S S S S S S S S",
        "A,A": "P P P P P P P P P P",
    },
}


def codes(chart):
    return {
        grid.title: {label: " ".join(c.text for c in row) for label, row in grid.rows.items()}
        for grid in chart.grids
    }


@pytest.mark.parametrize("case", cases("edges.csv"), ids=lambda case: " ".join(case.values()))
def test_every_reference_edge_is_met(case):
    # One figure checks all 550 deals, and every rule.
    rules = HOUSE.changed({key: value for key, value in case.items() if key != "ev"})
    assert ODDS.chart(rules).ev == pytest.approx(float(case["ev"]), abs=1e-5)


def test_the_house_rules_give_the_known_basic_strategy():
    # Players will hold it against the card in their pocket.
    found = codes(ODDS.chart(HOUSE))
    assert {title: {row: found[title][row] for row in KNOWN[title]} for title in KNOWN} == KNOWN


def test_the_legend_explains_the_codes_in_use_and_no_other():
    # With surrender and a dealer who hits soft 17, every code appears.
    rules = HOUSE.changed({"soft17": "hit", "surrender": True, "resplit_aces": True})
    assert {cell.text for cell in ODDS.chart(HOUSE).legend} == {"H", "S", "D", "Ds", "P"}
    assert [cell.text for cell in ODDS.chart(rules).legend][-3:] == ["Rh", "Rs", "Rp"]
    assert codes(ODDS.chart(rules))["Pairs"]["8,8"].endswith("P Rp")


@pytest.mark.parametrize(
    ("view", "action"),
    [
        (play("A 4 7 T"), "double"),
        (play("A 4 7 T", chips=10), "stand"),
        (play("A 4 2 T 5", "hit"), "stand"),
        (play("6 4 5 T", chips=10), "hit"),
        (play("8 T 8 9"), "split"),
        (play("8 T 8 9", chips=10), "hit"),
        (play("A 8 A 9", chips=10), "hit"),
        (play("2 5 2 9", chips=10), "hit"),
        (play("T A 6 9", insurance=True), "decline"),
        (play("T A 6 9", surrender=True), "surrender"),
        (play("A 6 A T A", "split", resplit_aces=True), "split"),
    ],
)
def test_the_book_takes_the_best_action_that_is_legal(view, action):
    # A cell says D or P to hands and seats that cannot.
    assert ODDS.by_the_book(view) == action


def test_rules_that_change_no_play_need_no_new_chart():
    # Each would otherwise cost seconds, and a place in the cache.
    ODDS.chart(HOUSE)
    assert ODDS.chart_is_ready(HOUSE.changed({"payout": "6:5", "insurance": 1, "penetration": 0}))


def test_playing_by_the_book_computes_no_whole_chart():
    # A bot's first move would wait seconds for it.
    view = play("T 9 6 9", decks=5)
    assert ODDS.by_the_book(view) == "hit"
    assert not ODDS.chart_is_ready(view.rules)


def test_a_cold_chart_is_computed_once_and_holds_up_nobody_else(monkeypatch):
    # Visitors who choose new rules must not multiply the work, or stall those at play.
    house_chart, started, release, computed = ODDS.chart(HOUSE), Event(), Event(), []
    complete = book.Book.complete

    def complete_slowly(self):
        computed.append(self)
        started.set()
        release.wait(30)
        complete(self)

    monkeypatch.setattr(book.Book, "complete", complete_slowly)
    with ThreadPoolExecutor(4) as pool:
        charts = pool.map(ODDS.chart, [HOUSE.changed({"decks": 3, "max_hands": 1})] * 3)
        try:
            assert started.wait(30)
            assert pool.submit(ODDS.chart, HOUSE).result(10) is house_chart
            assert pool.submit(ODDS.advise, play("T 6 9 T")).result(10).best == "stand"
        finally:
            release.set()
    assert len({id(chart) for chart in charts}) == len(computed) == 1
