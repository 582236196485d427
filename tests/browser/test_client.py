"""Guards that every page that posts in place meets a double click and a bad line alike."""

import re
import time
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from tests.browser.playing import probe


class Place(NamedTuple):
    """Where a button can lose or err, and what shows how often it has been pressed."""

    page: object
    button: object
    progress: object
    after_one: str

    def is_answered_once(self):
        expect(self.progress).to_have_text(self.after_one)
        expect(self.page.locator("[aria-busy], .notice, #trouble:not(:empty)")).to_have_count(0)
        self.page.reload()
        expect(self.progress).to_have_text(self.after_one)


@pytest.fixture(params=["table", "practice", "exam", "puzzle", "counting"])
def place(request, serve, visit):
    page = visit(serve(blackjack="T T 2 9 2 2") + "/blackjack")
    if request.param == "table":
        page.get_by_role("button", name="Deal").click()
        button, progress, after_one = "#do-hit", "[data-hand=player] .total", "14"
    elif request.param == "practice":
        page.goto(page.url.replace("blackjack", "practice?drill=hard-20-6"))
        button, progress, after_one = "#do-stand", "#to-go", "4 to go"
    elif request.param == "puzzle":
        page.goto(page.url.replace("blackjack", "puzzles"))
        button, progress, after_one = (
            "#do-hit",
            "[data-solved] .kinds b >> nth=0",
            re.compile("of 1"),
        )
    elif request.param == "exam":
        page.goto(page.url.replace("blackjack", "learn/tests/exam"))
        page.get_by_role("button", name="Begin").click()
        button, progress, after_one = (
            "#move button:enabled >> nth=0",
            "#message span",
            "Hand 2 of 50",
        )
    else:
        page.goto(page.url.replace("blackjack", "count/drills/tags"))
        page.get_by_role("button", name="Begin").click()
        page.wait_for_url("**run=1")
        button, progress, after_one = "#answers button >> nth=0", ".heading p", "2 of 20"
    page.locator(button).hover()
    return Place(page, page.locator(button), page.locator(progress), after_one)


def test_a_double_click_answers_once_though_the_next_question_has_come(place):
    # The same button is then in the same place. The clicks have their own clock.
    box, mouse = place.button.bounding_box(), place.page.context.new_cdp_session(place.page)
    spot, start = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left"}, time.time()
    for count in (1, 2):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "clickCount": count, "timestamp": start + count * 0.15}
            mouse.send("Input.dispatchMouseEvent", spot | event)
        expect(place.progress).to_have_text(place.after_one)
    place.is_answered_once()


@pytest.mark.parametrize("arrived", [False, True], ids=["request lost", "answer lost"])
def test_a_press_survives_a_lost_signal_and_counts_once(place, arrived):
    # The page cannot tell which of the two was lost, so it must be right for both.
    def cut(route):
        if arrived:
            route.fetch(max_redirects=0)
        route.abort()

    page = place.page
    page.route("**/*", cut, times=1)
    place.button.click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    place.is_answered_once()
    page.faults[:] = [fault for fault in page.faults if "ERR_FAILED" not in fault]


def test_a_request_that_hangs_is_shown_within_two_seconds_and_takes_no_second_press(place):
    # A page that looks live is pressed again and again.
    page = place.page
    page.clock.install()
    probe(page, "held")
    place.button.click()
    page.clock.run_for(1900)
    assert page.get_by_role("alert").inner_text() == "Waiting for the server…"
    place.button.click()
    page.evaluate("window.release()")
    place.is_answered_once()


def test_a_notice_reaches_a_page_with_other_styles(serve, visit):
    # That page is fetched and then loaded, and only the second time is it seen.
    page = visit(f"{serve()}/count/drills/tags")
    page.get_by_role("button", name="Begin").click()
    page.wait_for_url("**run=1")
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    for number in range(1, 21):
        expect(other_tab.locator(".heading p")).to_have_text(f"{number} of 20")
        other_tab.locator("#answers button").first.dispatch_event("click")
    expect(other_tab.locator("#answers")).to_have_count(0)
    page.locator("#answers button").first.click()
    expect(page.locator("#answers")).to_have_count(0)
    expect(page.locator(".notice")).to_be_visible()
