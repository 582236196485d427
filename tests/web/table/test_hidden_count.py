"""Guards the table with its count hidden, and how a counter's plays are graded there."""

import pytest

from tests.web.browsing import visiting

LOW = "2 3 4 5 6 3 "  # A round that a stand loses, and that adds 6 to the running count.
HIGH = "T T T T "  # One that a stand draws, and that takes 4 from it.


def hiding(app):
    browser = visiting(app, "/count")
    browser.press("Play with the count hidden")
    return browser


def test_a_hidden_count_is_nowhere_in_the_page_and_the_tray_fills(open_app):
    # A screen reader must not give it away either.
    browser = hiding(open_app(LOW * 3))
    page = browser.play("deal", "stand", "deal")
    assert "Running" not in page.text
    assert "running count is" not in page.html
    assert page.soup.select_one(".discard-tray")["aria-label"] == "The discard tray holds 6 cards."
    assert "Running +9" in browser.press("Show the count").text


def test_nobody_else_pays_for_the_hidden_count(open_app):
    # The newcomer's first load has a budget.
    html = visiting(open_app(), "/blackjack").page.html
    assert "discard" not in html
    assert "tray.css" not in html
    assert "Hide the count" not in html


@pytest.mark.parametrize(("given", "told"), [("-6", "Right"), ("3", "is −6, not +3")])
def test_the_count_is_asked_for_now_and_then(open_app, given, told):
    # After a miss, the player needs the true figure to go on from.
    browser = hiding(open_app(LOW + HIGH * 4))
    for _ in range(4):
        assert not browser.page.says("#check")
        browser.play("deal", "stand")
    assert "whole number" in browser.press("Check", running="many").text
    assert told in browser.press("Check", running=given).says(".remark")[0]
    assert not browser.page.says("#check")


@pytest.mark.parametrize(
    ("ramp", "bet", "told"),
    [
        ("0:1 2:3", "30", None),
        ("0:1 2:3", "10", "You bet 10 at a true count of +2, where your ramp bets 30."),
        pytest.param(
            "0:0 3:1",
            "10",
            "You bet 10 at a true count of +2, where your ramp sits out.",
            marks=pytest.mark.slow,
        ),
        pytest.param("0:0 3:1", "1", None, marks=pytest.mark.slow),
        pytest.param("0:15 1:30 2:100 3:150&minimum=15", "100", None, marks=pytest.mark.slow),
        pytest.param("0:0 3:15&minimum=15", "10", None, marks=pytest.mark.slow),
        pytest.param("0:500 2:2000&minimum=500&largest=2000", "40", None, marks=pytest.mark.slow),
    ],
)
def test_a_bet_is_held_to_the_ramp_at_the_count_before_the_deal(open_app, ramp, bet, told):
    # The three tens that are dealt bring the count down to +1.
    browser = visiting(open_app(LOW * 2 + HIGH * 2), f"/count/ramp?ramp={ramp}")
    browser.press("Save as my ramp")
    browser.open("/count")
    browser.press("Play with the count hidden")
    browser.play("deal", "stand", "deal", "stand")
    assert browser.press("deal", bet=bet).says(".remark") == ([told] if told else [])


@pytest.mark.parametrize(("action", "sound"), [("stand", True), ("hit", False)])
def test_a_missed_index_is_a_mistake_from_the_first_move(open_app, action, sound):
    # 15 against 10 at +8.
    browser = hiding(open_app(LOW * 8 + "T T 5 T T T"))
    [grade] = browser.play(*("deal", "stand") * 8, "deal", action).data("grade")
    assert (grade in ("best", "fine")) == sound
