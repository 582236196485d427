"""Guards Dice 21's felt as it is played, and the corner beside the dealer."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import DICE_WIN, button, click, play, probe, settle


@pytest.mark.parametrize("scripts", [True, False])
def test_the_die_itself_rolls(serve, visit, scripts):
    # It is a label of the button, which must keep its own name.
    page = visit(serve(dice21=DICE_WIN), java_script_enabled=scripts)
    expect(button(page, "roll")).to_have_accessible_name("Roll")
    page.locator(".first-die").click()
    expect(page.locator("#mine .total")).to_have_text("6")


def test_nothing_tells_of_a_bust_while_the_die_is_in_the_air(serve, visit):
    # The new hand is laid out before its die is thrown.
    page = visit(serve(dice21="6 6 6 6"), motion=True)
    play(page, "roll", "roll", "roll")
    peg, trail = page.locator("#mine .total"), page.locator("#mine .trail")
    colour = peg.evaluate("(peg) => getComputedStyle(peg).backgroundColor")
    probe(page, "endless")
    button(page, "roll").click()
    page.wait_for_selector(".dealing")
    expect(peg).to_have_text("18")
    expect(peg).to_have_css("background-color", colour)
    expect(trail).to_have_attribute("width", "18em")
    page.keyboard.press("Escape")
    settle(page)
    expect(peg).not_to_have_css("background-color", colour)
    expect(trail).to_have_attribute("width", "24em")


def test_the_count_keeps_clear_of_the_dealers_cards(serve, visit):
    # As many cards as fill the dealer's room. A rigged shoe keeps no count, so one is written in.
    page = visit(serve(blackjack="T 2 T 2 2 2 2 2 2 3") + "/blackjack")
    click(page, "Options")
    click(page, "Counting")
    page.reload()
    play(page, "deal", "stand")
    page.locator(".count").evaluate("(count) => { count.firstChild.data = 'Running +12' }")
    for width in (320, 340, 390):
        page.set_viewport_size({"width": width, "height": 640})
        assert probe(page, "misfits") == []
