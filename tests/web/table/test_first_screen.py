"""Guards what Dice 21 shows a newcomer, and where friends sit."""

import pytest

from tests.web.browsing import visiting
from tests.web.table.test_news import hear

EIGHTEEN = "6 6 6 6 6 5"  # Against 17.


def test_a_newcomer_is_told_the_goal_and_a_regular_is_not(open_app):
    # A screen reader would say it at the start of every round.
    browser = visiting(open_app(dice=EIGHTEEN), "/")
    goal = "Get nearer to 21 than the dealer, without going over."
    assert browser.page.says("#message") == [f"Roll the die {goal}"]
    assert browser.play("stay", "again").says("#message") == ["Roll the die"]


def test_the_coach_shows_which_faces_bust_and_says_so_once_any_does(open_app):
    # With the coach off, the sum is the player's to do.
    browser = visiting(open_app(dice=EIGHTEEN), "/")
    browser.press("roll")
    assert not any("Risk" in text for text in hear(browser, "roll"))
    assert hear(browser, "roll")[-1] == "Risk of a bust: 50%"
    faces = browser.page.soup.select("#next .busts use")
    assert [face["href"][-1] for face in faces] == ["4", "5", "6"]
    assert browser.press("off").says("#next") == [""]


def test_a_line_points_onward_between_rounds_from_the_third(open_app):
    # It must never stand beside Roll.
    browser = visiting(open_app(dice=EIGHTEEN), "/")
    assert not browser.play("stay", "again", "stay").says("#next a")
    assert browser.play("again", "stay").says("#next a") == ["Blackjack", "the daily"]
    assert not browser.press("again").says("#next a")


@pytest.mark.parametrize(("bots", "chairs"), [(1, "-1"), (2, "1 -1"), (6, "1 2 3 -3 -2 -1")])
def test_the_others_sit_on_both_sides_in_the_order_of_play(open_app, bots, chairs):
    # Two seats in one chair would hide each other on a large felt.
    browser = visiting(open_app(), "/blackjack")
    assert browser.play(*["Add a bot"] * bots).data("chair") == chairs.split()
