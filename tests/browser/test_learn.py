"""Guards learning in a real browser: a drill by keys alone, and pages that fit a phone."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"width": 320, "height": 568}


@pytest.mark.parametrize(
    ("address", "headline"),
    [
        ("/practice?drill=pairs-A-A", "Pair of aces against an ace"),
        ("/analysis?hand=16vT&surrender=yes", "Best move: Surrender"),
    ],
)
def test_a_tall_narrow_screen_cuts_no_headline(serve, visit, address, headline):
    # A headline grows with the felt's height.
    shown = visit(serve() + address, PHONE | {"height": 900}).locator("#message strong")
    expect(shown).to_have_text(headline)
    assert shown.evaluate("line => line.scrollWidth <= line.clientWidth")


def test_a_drill_takes_one_key_a_hand_and_speaks_its_verdicts(serve, visit):
    # A wrong answer must outlast the next move key, and a reload.
    page = visit(serve() + "/practice?drill=hard-20-6", PHONE)
    expect(page.locator("#move")).to_be_focused()
    page.keyboard.press("s")
    expect(page.get_by_role("log")).to_contain_text("Right.")
    page.keyboard.press("h")
    expect(page.get_by_role("log")).to_contain_text("Stand beat Hit")
    page.keyboard.press("s")
    page.reload()
    expect(page.get_by_role("button", name="Next hand")).to_be_focused()
    page.keyboard.press("n")
    for left in (4, 3, 2, 1):
        expect(page.locator("#move:has([name=turn])")).to_be_visible()
        expect(page.locator("#to-go")).to_have_text(f"{left} to go")
        page.keyboard.press("s")
    expect(page.get_by_role("link", name="Continue")).to_be_focused()
    expect(page.get_by_role("heading", level=1)).to_be_in_viewport()


def test_the_learning_pages_fit_a_phone_and_pass_axe(serve, visit):
    # The map has eleven columns, and the lessons' pictures up to ten.
    address = serve()
    page = visit(address + "/practice?drill=hard-20-6", PHONE, bypass_csp=True)
    page.keyboard.press("h")
    expect(page.locator("#dismiss")).to_be_visible()
    for path in ("", "/learn", "/learn/lessons/totals", "/learn/lessons/money"):
        if path:
            page.goto(address + path)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], path
        found = Axe().run(page)
        assert not found.violations_count, found.generate_report()


def test_a_lessons_figures_have_room_beside_their_bars(serve, visit):
    # Swedish puts a space before the per cent sign.
    page = visit(serve() + "/learn/lessons/money", PHONE, locale="sv-SE")
    spills = page.locator(".bars li").evaluate_all(
        "rows => rows.map((row) => row.scrollWidth - row.clientWidth)"
    )
    assert set(spills) == {0}


def test_a_question_is_shown_whole_on_a_phone_or_with_no_total_at_all(serve, visit):
    page = visit(serve() + "/practice?drill=pairs-A-A", PHONE)
    question = page.locator("#message strong")
    assert question.evaluate("each => each.scrollWidth <= each.clientWidth")
    page.locator("[popovertarget=seats]").first.click()
    page.locator("[name=totals]").click()
    expect(page.locator("#move")).to_have_accessible_name(
        re.compile("ace of.*ace of.*ace of", re.I)
    )
    expect(page.locator(".total:visible")).to_have_count(0)
