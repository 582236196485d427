"""Guards the shoe test in a browser: its keys, its pace, and that every card can be seen."""

from playwright.sync_api import expect

from tests.browser.playing import PHONES, press, result, settle
from tests.browser.test_fit_and_access import check

ROUND = "T T 9 6 9 9 9 2 2 2 2 2 2 "  # Everybody stands, and the count goes up by 5.


def begin(page, pace):
    page.get_by_label("Pace").select_option(pace)
    page.get_by_role("button", name="Begin").click()
    page.wait_for_url("**/table")


def test_a_whole_test_is_taken_by_keyboard_and_fits_every_screen(serve, visit):
    url = serve(blackjack=ROUND * 2)
    page = visit(url + "/count/test")
    begin(page, "0")
    press(page, "3", "s")
    check(page)
    for size in PHONES:
        page.set_viewport_size(size)
        expect(page.locator(".other .pieces").first).to_have_css("opacity", "1")
    press(page, "1", "s")
    check(page)
    press(page, "9", "Enter")
    expect(page.get_by_role("link", name="See the results")).to_be_focused()
    page.goto(url + "/count/test/1")
    page.get_by_text("your count slipped").click()
    check(page)
    page.goto(url + "/count/test")
    check(page)


def test_at_a_set_pace_a_finished_round_is_swept_away(serve, visit):
    page = visit(serve(blackjack=ROUND * 2) + "/count/test")
    begin(page, "0.5")
    page.keyboard.press("1")
    page.wait_for_function("() => document.querySelectorAll('.slot').length === 3")
    settle(page)
    press(page, "s")
    expect(page.locator(".slot:visible")).to_have_count(13)
    expect(page.locator(".slot:visible")).to_have_count(0)


def test_a_win_is_played_out_although_no_stack_is_shown(serve, visit):
    page = visit(serve(blackjack="T T T 9 T T T 8 2 2 2 2 2 " * 2) + "/count/test", motion=True)
    begin(page, "0")
    press(page, "1", "s")
    assert (result(page), page.faults) == ("player", [])
