"""Guards the shoe test: what it hides, what it leaves alone, and how it is scored."""

import pytest

from blackjack.games.blackjack.counting.ramp import Ramp
from blackjack.house.players import visitor
from blackjack.school.counting.plans import Plan
from tests.storage.books import contents
from tests.web.browsing import Browser, visiting

# Rounds in which everybody stands, for the three seats and the dealer.
EVEN = "9 9 9 9 8 8 8 8 "
LOW = "T T 9 6 9 9 9 2 2 2 2 2 2 "  # Adds 5: the dealer draws to 18.
FIFTEEN = "9 T 9 T 9 5 9 9 T "  # The player has 15 against a 10, and a 10 to come.


def begun(open_app, cards, ramp=None, minimum=10):
    app = open_app(cards)
    browser = visiting(app, "/count/test")
    if ramp:
        me = visitor(browser.session["player"])
        app.extensions["house"].school.plans.save(me, Plan(Ramp.parse(ramp), minimum=minimum))
    browser.press("Begin")
    return browser


def stand(browser, *bets):
    for bet in bets:
        browser.play(f"bet-{bet * 10}", "stand")


def give(browser, count):
    return browser.press("count", running=str(count))


def scores(browser):
    return browser.follow("See the results").says("#scores dd:not(.short)")


def test_a_faultless_shoe_passes_and_is_marked_on_the_path(open_app):
    browser = begun(open_app, LOW * 3 + EVEN * 2)
    stand(browser, 1, 1, 1, 4)
    assert browser.page.legal == {"count", "give-up"}
    give(browser, "+15")
    stand(browser, 4)
    assert "last round" in browser.page.text
    give(browser, 15)
    assert scores(browser) == ["2 of 2", "5 of 5", "5 of 5"]
    assert browser.page.says("#cost") == ["No error cost you anything."]
    assert browser.open("/count/test").says("#tests tbody th") == ["Passed"]
    assert browser.open("/learn").says("#shoe-test .tag") == ["Passed"]


@pytest.mark.slow
@pytest.mark.parametrize(("given", "score"), [((1, 1, 1), 2), ((1, 0, 0), 2), ((1, 2, 2), 1)])
def test_a_slip_counts_once_whether_it_is_carried_or_mended(open_app, given, score):
    browser = begun(open_app, EVEN * 9)
    for rounds, count in zip((4, 4, 1), given, strict=True):
        stand(browser, *[1] * rounds)
        give(browser, count)
    assert scores(browser)[0] == f"{score} of 3"
    assert browser.page.says("summary")[1].startswith("Rounds 1 to 4: your count slipped by +1.")


@pytest.mark.parametrize(
    ("given", "bets"), [pytest.param(20, "4 of 5", marks=pytest.mark.slow), (2, "5 of 5")]
)
def test_a_bet_that_follows_a_slip_is_held_against_the_count_alone(open_app, given, bets):
    # Either way it costs what three base bets return at +4.
    browser = begun(open_app, LOW * 4 + EVEN, "0:10 3:40")
    stand(browser, 1, 1, 1, 1)
    give(browser, given)
    stand(browser, 1)
    give(browser, given)
    assert scores(browser)[1] == bets
    assert "at a true count of +4: Bet 40, not Bet 10." in browser.page.says("#lapses")[0]
    assert "% of your ramp’s edge" in browser.page.says("#cost")[0]


@pytest.mark.slow
@pytest.mark.parametrize("bet", [1, 4])
def test_the_tray_may_be_misjudged_by_half_a_deck(open_app, bet):
    # +10 with 5.5 decks left is +1, and with 5 it is +2.
    browser = begun(open_app, LOW * 2 + EVEN)
    stand(browser, 1, 1, bet)
    give(browser, 10)
    assert scores(browser)[1] == "3 of 3"


@pytest.mark.slow
@pytest.mark.parametrize(("action", "plays"), [("stand", "9 of 9"), ("hit", "8 of 9")])
def test_a_missed_index_is_a_wrong_play_and_a_flat_ramp_has_no_edge(open_app, action, plays):
    browser = begun(open_app, LOW * 8 + FIFTEEN, "0:10")
    for count in (20, 40):
        stand(browser, 1, 1, 1, 1)
        give(browser, count)
    browser.play("bet-10", action, "give-up")
    assert scores(browser)[2] == plays
    assert "no edge" in browser.page.says("#cost")[0]


def test_it_is_bet_in_the_players_own_money_and_costed_in_base_bets(open_app):
    def cost(ramp, minimum):
        browser = begun(open_app, EVEN * 2, ramp, minimum)
        browser.play(f"bet-{ramp.split(':')[-1]}", "stand", "give-up")
        return browser.follow("See the results").says("#cost")

    assert cost("0:15 3:100", 15) == cost("0:3 3:20", 3) != cost("0:15 3:105", 15)


def test_a_round_that_was_swept_away_does_not_come_back_with_a_reload(open_app, monkeypatch):
    browser = visiting(open_app(EVEN * 2), "/count/test")
    browser.press("Begin", pace="2")
    assert browser.play("bet-10", "stand").soup.select(".sweeps")
    monkeypatch.setattr("blackjack.house.shoe_tests._LIES_FOR", -1)
    assert browser.open("/count/test/table").soup.select(".swept")


def test_a_round_that_is_sat_out_is_dealt_to_the_neighbours(open_app):
    browser = begun(open_app, "T " * 12, "0:0 2:10")
    assert len(browser.press("Sit out").soup.select(".slot")) == 6
    browser.press("Sit out")
    give(browser, -12)
    assert scores(browser) == ["1 of 1", "2 of 2", "–"]


def test_nothing_tells_of_the_count_or_the_answers_until_the_end(open_app):
    browser = begun(open_app, LOW * 6)
    cookie = browser.session
    stand(browser, 1, 8, 1, 1)
    asking = browser.page
    for page in (asking, give(browser, 3), browser.play("bet-10", "hit")):
        assert not page.soup.select("#coach, [data-grade], main a")
        assert "+20" not in page.html
    assert browser.session == cookie
    assert browser.open("/count/test/1").status == 404
    assert not browser.open("/count/test").says("#tests")
    assert not browser.open("/history.jsonl").html


@pytest.mark.slow
def test_it_survives_a_restart_and_a_second_begin_and_no_move_counts_twice(open_app):
    browser = visiting(open_app(EVEN * 5), "/count/test")
    begin = browser.page.form("Begin")
    browser.send(begin)
    stand(browser, 1, 1, 1, 1)
    answer = browser.page.form("count", running="0")
    browser = Browser(open_app(EVEN * 5), browser.cookie)
    assert "count" in browser.send(begin).legal
    assert "whole number" in give(browser, "many").text
    assert "bet-10" in browser.send(answer).legal
    assert "had moved on" in browser.send(answer).text


def test_it_writes_only_its_own_rows_and_those_go_with_the_player(open_app):
    browser = begun(open_app, EVEN * 3)
    house = browser.client.application.extensions["house"]
    stand(browser, 8)
    browser.press("give-up")
    assert browser.open("/count/test").says("#tests tbody th") == ["Given up"]
    assert "Round 1" in browser.press("Begin").text

    assert browser.open("/blackjack").chips == 1000

    def filled():
        names = {name for name, rows in contents(house.database).items() if rows}
        return names - {"settings", "solutions", "players", "totals"}

    assert filled() == {"tables", "shoe_tests"}
    house.players.delete(visitor(browser.session["player"]))
    assert not filled()


def test_there_is_no_test_where_every_round_is_shuffled(app):
    browser = visiting(app, "/count/test")
    begin = browser.page.form("Begin")
    browser.open("/my-table?penetration=0")
    browser.press("choose")
    assert "no count to keep" in browser.send(begin).text
    assert browser.open("/count/test/table").url.endswith("/count/test")


def test_there_is_no_test_for_a_ramp_that_never_bets(open_app):
    assert "never bets" in begun(open_app, EVEN, "0:0").page.text
