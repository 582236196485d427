"""The computed chart and house edge are right for the rules, and are computed only once."""

import pytest

from blackjack.games.blackjack.odds import book, solver
from blackjack.games.blackjack.odds.decision import unseen_without
from tests.games.blackjack.scripted import play
from tests.games.blackjack.test_odds import HOUSE, ODDS, WORDS, cases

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
        WORDS.kind(grid.kind): {
            label: " ".join(c.text for c in row) for label, row in grid.rows.items()
        }
        for grid in chart.grids
    }


def edges(name):
    """Each takes a whole chart, so only the first is quick."""
    return [
        pytest.param(case, id=" ".join(case.values()), marks=pytest.mark.slow if row else ())
        for row, case in enumerate(cases(name))
    ]


@pytest.mark.parametrize("case", edges("edges.csv") + edges("edges-europe.csv"))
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
    assert {code for _, code in WORDS.legend(ODDS.chart(HOUSE))} == {"H", "S", "D", "Ds", "P"}
    assert [code for _, code in WORDS.legend(ODDS.chart(rules))][-3:] == ["Rh", "Rs", "Rp"]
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
    # Each would otherwise cost a second, and a place in the cache.
    assert ODDS.chart(HOUSE.changed({"insurance": 1, "penetration": 0})) is ODDS.chart(HOUSE)


def test_a_book_in_use_stays_shared_however_many_other_tables_come_and_go():
    in_use = book.book_for(HOUSE)
    for hundredths in range(book.REMEMBERED_BOOKS + 1):
        book.book_for(HOUSE.changed({"decks": 2, "penetration": hundredths / 100}))
        assert book.book_for(HOUSE) is in_use
    assert book.book_for(HOUSE.changed({"payout": "6:5", "penetration": 0.33})) is in_use


def test_playing_a_total_by_the_book_solves_one_upcard_and_no_split(monkeypatch):
    # It runs inside a move, which must not wait for a whole chart.
    solved, worth = [], solver.worth
    monkeypatch.setattr(solver, "worth", lambda *given: solved.append(given) or worth(*given))
    monkeypatch.delattr(solver, "split_worth")
    cold = book.Book(HOUSE, unseen_without(6, "2"))
    assert [cold.play(total, False, 9, ("hit", "stand")) for total in (16, 20)] == ["hit", "stand"]
    assert len(solved) == 1


def test_a_european_chart_differs_where_a_late_natural_would_take_a_second_stake():
    # These four are the well-known changes for a table without a hole card.
    chart = ODDS.chart(HOUSE.changed({"hole_card": False}))
    changed = {"hard-11-T", "pairs-8-T", "pairs-8-A", "pairs-A-A"}
    assert chart.differences(ODDS.chart(HOUSE)) == changed


def test_each_of_the_340_cells_has_its_own_id_and_a_position_in_it():
    # Progress is stored by these ids, and each cell links to its position.
    situations = [cell.situation for cell in ODDS.chart(HOUSE).cells()]
    assert len(set(situations)) == 340
    for situation in situations:
        position = ODDS.position_in(HOUSE, situation)
        assert ODDS.situation(position.view) == situation
        assert ODDS.position(HOUSE, position.fields) == position


def test_a_shoe_of_fractional_counts_lies_between_its_whole_neighbours():
    # A typical shoe for a count has such numbers. Half a five is about half of what one is worth.
    def sixteen(fives):
        shoe = (4, 4, 4, 4, fives, 4, 4, 4, 4, 16)
        return book.Book(HOUSE, shoe).values(("hard", 16), 10)["hit"]

    assert sixteen(3) < sixteen(3.5) < sixteen(4)
    assert sixteen(3.5) == pytest.approx((sixteen(3) + sixteen(4)) / 2, abs=5e-4)


def test_a_shoe_rich_in_tens_and_aces_favours_the_player_and_changes_the_chart():
    # Three decks at a true count of 5, where the published indices stand on 16 and double 10.
    low, high = 12 - 1.5, 12 + 1.5
    chart = book.Book(HOUSE, (high, *[low] * 5, 12, 12, 12, 4 * high)).chart("3:2")
    assert chart.ev == pytest.approx(0.025, abs=0.004)
    assert {"hard-16-T", "hard-10-T"} <= chart.differences(ODDS.chart(HOUSE))
