"""Guards the order in which a move plays out, skipping ahead, and a lost connection."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import DICE_WIN, button, chips, click, play, probe, settle, total

SLOW_DEALER = "T 2 9 3 4 2 K"  # The dealer draws three cards to 21.


def test_the_dealer_draws_one_at_a_time_and_the_ending_comes_last(serve, visit):
    # A result or a stack that changes early gives the ending away.
    page = visit(serve(blackjack=SLOW_DEALER) + "/blackjack", motion=True)
    play(page, "deal")
    probe(page, "states")
    play(page, "stand")
    states = page.evaluate("window.states.map(JSON.parse)")
    before, after = "You0Dealer0Draws0Chips990", "You0Dealer1Draws0Chips990"
    assert states == [*([shown, before, False] for shown in (2, 5, 9, 11, 21)), [21, after, True]]


@pytest.mark.parametrize(
    ("motion", "speed", "moves"),
    [(True, "Fast", True), (True, "Instant", False), (False, "Normal", False)],
)
def test_speed_and_reduced_motion_are_honoured(serve, visit, motion, speed, moves):
    # The setting is kept over a reload. Sound is on, to show that it raises no error.
    page = visit(serve(blackjack=SLOW_DEALER) + "/blackjack", motion=motion)
    click(page, "Options")
    expect(page.get_by_label("Sound")).not_to_be_checked()
    page.get_by_label("Sound").check()
    page.get_by_label("Speed").select_option(label=speed)
    page.reload()
    probe(page, "endless")
    for action in ("deal", "stand"):
        button(page, action).click()
        if moves:
            page.wait_for_selector(".dealing")
            page.keyboard.press("Escape")
        settle(page)
    assert (page.evaluate("window.animations") > 0, chips(page)) == (moves, 990)


@pytest.mark.parametrize(("speed", "glides"), [("Normal", True), ("Instant", False)])
def test_pegs_glide_unless_the_speed_is_instant(serve, visit, speed, glides):
    page = visit(serve(), motion=True)
    click(page, "Options")
    page.get_by_label("Speed").select_option(label=speed)
    page.reload()
    page.evaluate("addEventListener('transitionrun', () => { window.glided = true; })")
    for _ in range(2):
        button(page, "roll").click()
        settle(page)
    assert page.evaluate("window.glided ?? false") == glides


def test_trying_again_is_shown_only_while_the_page_tries(serve, visit):
    # A table of one's own does not poll, so nothing else would take the message away.
    page = visit(serve())
    page.context.set_offline(True)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_role("alert")).to_contain_text("Trying again")
    assert probe(page, "misfits") == []
    page.context.set_offline(False)
    expect(page.locator("#trouble")).to_be_empty()
    page.faults[:] = [fault for fault in page.faults if "ERR_INTERNET" not in fault]


def test_a_fault_while_drawing_does_not_freeze_the_table(serve, visit):
    # One was enough to stop every later move.
    page = visit(serve(dice21=DICE_WIN), motion=True)
    page.evaluate("() => { Element.prototype.animate = () => { throw new Error('broken') } }")
    play(page, "roll", "roll")
    assert (total(page), set(page.faults)) == (12, {"broken"})
    page.faults.clear()
