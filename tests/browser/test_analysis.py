"""Guards the analysis board under real taps and keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import PHONE
from tests.browser.test_fit_and_access import check


def test_quick_taps_all_count_and_back_takes_one_away(serve, visit):
    # Each tap builds on the one before it, and the next does not wait for the server.
    page = visit(serve() + "/analysis", PHONE)
    page.evaluate("['A', '7', '9'].map((r) => document.querySelector(`[value='${r}']`).click())")
    expect(page.locator("#message")).to_contain_text("Soft 18 against 9", timeout=60_000)
    expect(page.locator("#nearby a").first).to_be_visible(timeout=60_000)
    check(page)
    page.go_back()
    expect(page.locator("#message")).to_contain_text("Pick the dealer's card")
    expect(page.locator("input[name=up]")).to_have_value("")


@pytest.mark.parametrize("scripted", [True, False])
def test_enter_analyses_what_is_typed_and_a_draw_walks_on(serve, visit, scripted):
    # Enter presses a form's first button, which must not be a card.
    page = visit(serve() + "/analysis", java_script_enabled=scripted)
    page.locator("input[name=hand]").fill("10 2")
    page.locator("input[name=up]").fill("k")
    page.keyboard.press("Enter")
    expect(page.locator("#message")).to_contain_text("Hard 12 against 10", timeout=60_000)
    page.locator("#onward a", has_text="makes 16").click()
    expect(page.locator("[data-hand=player] .slot")).to_have_count(3, timeout=60_000)
    assert len(page.locator("input[name=hand]").input_value().split()) == 3


def test_a_tapped_card_goes_to_the_field_that_was_entered_and_not_just_tabbed_through(serve, visit):
    # The way to the keys leads through every field.
    page = visit(serve() + "/analysis")
    page.locator("input[name=up]").click()
    page.locator("#keypad [value='9']").click()
    expect(page.locator("input[name=up]")).to_have_value("9")
    page.locator("input[name=hand]").focus()
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("input[name=hand]")).to_have_value("A")
