"""Guards the side bets' edges, and the paytable as people type it."""

import csv
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from blackjack.games.blackjack.cards import DECK, RANKS
from blackjack.games.blackjack.odds.side_bets import SIDE_GAMES
from tests.web.browsing import Browser, visiting

CASES = (Path(__file__).parents[1] / "cases/side-bets.csv").read_text().splitlines()


def edge(page):
    return float(*page.data("edge"))


def test_each_edge_is_the_reference_figure(app):
    browser = Browser(app)
    for case in csv.DictReader(CASES):
        for decks in "2468":
            page = browser.open(f"/side-bets?bet={case['bet']}&decks={decks}&pays={case['pays']}")
            assert 100 * edge(page) == pytest.approx(float(case[decks]), abs=5e-5)


def test_one_decks_poker_hands_are_those_found_by_dealing_every_one():
    # No reference figure has one deck, where a suited three of a kind cannot come.
    runs = [set((RANKS + "A")[low : low + 3]) for low in range(12)]
    found = Counter()
    for cards in combinations(DECK, 3):
        ranks, suits = map(set, zip(*cards, strict=True))
        found[len(ranks) == 1, ranks in runs, len(suits) == 1] += 1
    kinds = [(1, 0, 1), (0, 1, 1), (1, 0, 0), (0, 1, 0), (0, 0, 1)]
    assert list(SIDE_GAMES["21-plus-3"].ways(1).values()) == [found[kind] for kind in kinds]


@pytest.mark.slow  # Choosing a table solves it.
def test_the_decks_are_those_of_the_players_table_unless_given(app):
    browser = visiting(app, "/my-table?decks=8&soft17=hit&payout=6:5&insurance=true")
    browser.press("choose")
    assert edge(browser.open("/side-bets")) == pytest.approx(0.040964, abs=1e-6)
    assert "Never" in browser.open("/side-bets?decks=1").text


def test_an_address_takes_a_paytable_as_the_page_writes_it(app):
    dashes, commas = (Browser(app).open(f"/side-bets?pays={pays}") for pays in ("30-9-5", "30,9,5"))
    assert edge(dashes) == edge(commas)


def test_a_paytable_is_edited_as_people_type_it_and_kept_when_it_is_refused(app):
    browser = visiting(app, "/side-bets?decks=8")
    page = browser.press("Work it out", **{"perfect-pair": " 1 000", "mixed-pair": "2,5"})
    assert edge(page) == pytest.approx(1 - (7 * 1001 + 8 * 13 + 16 * 3.5) / 415)
    assert page.says("#edge")[0].startswith("Player edge")
    for typed in ("", "-1", "nan", "1e9", "9" * 400):
        page = browser.press("Work it out", **{"coloured-pair": typed})
        assert (page.status, page.data("edge"), len(page.says(".error"))) == (422, [], 1)
        assert page.form("Work it out").fields["mixed-pair"] == "2,5"


@pytest.mark.parametrize(
    ("query", "cause"),
    [("bet=lucky", "21-plus-3"), ("pays=25,12", "takes 3 payouts"), ("decks=9", "decks is one of")],
)
def test_a_bad_address_is_told_its_fault(app, query, cause):
    page = Browser(app).open(f"/side-bets?{query}")
    assert (page.status, cause in page.text) == (400, True)
