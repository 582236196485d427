"""Guards that a puzzle is whole on the smallest phone, and can be played by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_fit_and_access import check

# As many unseen cards as there can be, the longest rule and the longest hand.
PUZZLES = (
    "hand=T+9&up=T&decks=1&seen=AAAA22233344666677778888999" + "T" * 10,
    "hand=A+7&up=8&ties=17-19",
    "hand=2+2+3+4+5&up=T&decks=1",
)


@pytest.mark.parametrize("language", ["en", "nb"])
def test_all_that_decides_a_puzzle_is_in_sight_and_its_answer_fits(serve, visit, language):
    url = serve()
    page = visit(url + "/puzzles", locale=language)
    for query in PUZZLES:
        page.goto(f"{url}/puzzles?{query}")
        page.set_viewport_size({"width": 320, "height": 568})
        for part in ("#dealer", "#message", "#mine", "#move", "#in-force"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        check(page)
        page.keyboard.press("s")
        expect(page.locator("#onward")).to_be_visible()
        check(page)


def test_on_a_desktop_each_rule_has_a_line_of_its_own_where_there_is_room(serve, visit):
    page = visit(f"{serve()}/puzzles?{PUZZLES[1]}")
    page.set_viewport_size({"width": 1024, "height": 720})
    rules = [each.bounding_box() for each in page.locator("#in-force li").all()]
    assert len({each["y"] for each in rules}) == len(rules) > 1
    for height in (720, 600):
        page.set_viewport_size({"width": 1024, "height": height})
        expect(page.locator("#in-force")).to_be_in_viewport(ratio=1)


def test_puzzles_are_played_by_keyboard_and_said_aloud(serve, visit):
    page = visit(serve() + "/puzzles")
    page.keyboard.press("s")
    expect(page.locator("#onward .primary")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("Provisional rating")
    check(page)
    page.keyboard.press("n")
    expect(page.locator("#move")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("Find the best move.")


def test_a_run_counts_down_and_ends_by_itself(serve, visit, clock):
    page = visit(serve() + "/puzzles/run")
    page.get_by_role("button", name="Begin").click()
    expect(page.locator("#clock")).to_have_text(re.compile("1[67][0-9]"))
    page.keyboard.press("s")
    expect(page.locator("#remark")).not_to_be_empty()
    check(page)
    clock.now += 179
    page.reload()
    clock.now += 1
    expect(page.locator("#result")).to_contain_text("Time is up")
    check(page)


@pytest.mark.slow
def test_a_low_window_shows_the_last_line_of_progress(serve, visit):
    page = visit(serve() + "/puzzles", {"width": 1024, "height": 600}, locale="sv")
    expect(page.locator(".kinds li").last).to_be_in_viewport(ratio=1, timeout=60_000)
