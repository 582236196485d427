"""Guards that a press counts, and that nobody draws on a total that they have not seen."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    DESKTOP,
    PHONE,
    button,
    chips,
    click,
    play,
    press,
    probe,
    result,
    settle,
    total,
)


def click_at_pace(page, target, times, ms, between=lambda: None):
    """As a hand does it: on one spot, by the clock, and without waiting for the page."""
    box, mouse = target.bounding_box(), page.context.new_cdp_session(page)
    spot = {"x": box["x"] + box["width"] - 20, "y": box["y"] + box["height"] / 2, "button": "left"}
    start = time.time()
    for count in range(times):
        due = start + count * ms / 1000
        time.sleep(max(due - time.time(), 0))
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "clickCount": count + 1, "timestamp": due}
            mouse.send("Input.dispatchMouseEvent", spot | event)
        between()
    settle(page)


def tap_at_pace(page, spot, times, ms):
    """The clock is the taps' own, so each finds the page that the one before it has brought."""
    finger, start = page.context.new_cdp_session(page), time.time()
    for count in range(times):
        for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": start + count * ms / 1000}
            finger.send("Input.dispatchTouchEvent", event)
        page.evaluate("new Promise(requestAnimationFrame)")
        settle(page)


def spot_on(target, across=0.5, down=0.5):
    box = target.bounding_box()
    return {"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] * down}


def release(page):
    page.evaluate("window.release()")
    settle(page)


@pytest.mark.parametrize("motion", [True, False], ids=["normal", "instant"])
def test_every_safe_roll_counts_at_an_ordinary_pace(serve, visit, motion):
    # None may be taken for a wish to skip the animation.
    page = visit(serve(dice21="1 " * 40), motion=motion)
    for rolls, ms in ((4, 250), (8, 450)):
        click_at_pace(page, button(page, "roll"), 4, ms)
        assert total(page) == rolls
    for _ in range(4):
        page.keyboard.press("r")
        time.sleep(0.25)
    settle(page)
    assert total(page) == 12


def test_presses_made_while_a_request_is_out_count_as_far_as_they_are_safe(serve, visit):
    # On 18 a roll can bust, and the player has not seen that total.
    page = visit(serve(dice21="6 " * 9), motion=True)
    probe(page, "held")
    for _ in range(5):
        page.keyboard.press("r")
    release(page)
    assert total(page) == 18
    play(page, "roll")
    assert result(page) == "dealer"

    # There is no Roll button yet when its key goes down.
    probe(page, "held")
    for key in "nr":
        page.keyboard.press(key)
    release(page)
    assert total(page) == 6


@pytest.mark.parametrize("key", ["Enter", "Space", "h", "s"])
def test_an_early_press_that_can_lose_shows_the_draw_and_is_held_back(serve, visit, key):
    # Once the card is shown, the same press counts.
    page = visit(serve(blackjack="T 2 2 3 2 K K K") + "/blackjack", motion=True)
    play(page, "deal")
    probe(page, "endless")
    button(page, "hit").click()
    page.wait_for_selector(".dealing")
    page.keyboard.press(key)
    settle(page)
    assert total(page) == 14
    assert page.locator(".controls").evaluate("(all) => all.getAnimations({subtree: true}).length")
    page.reload()
    assert (total(page), page.locator("[data-result]").count()) == (14, 0)


def test_a_double_click_that_can_lose_is_one_move_and_never_falls_through(serve, visit):
    # The answer is back before the second click, and has put another button under the pointer.
    page = visit(serve(blackjack="T T 2 9 2 K") + "/blackjack")
    click(page, "All in")
    for action, ms in (("deal", 400), ("hit", 150), ("stand", 400), ("rebuy", 400)):
        click_at_pace(page, button(page, action), 2, ms, between=lambda: settle(page))
        assert total(page) == (12 if action == "deal" else 14)
    assert chips(page) == 1000
    expect(page.locator("#bet")).to_have_value("10")


def test_a_double_tap_is_one_move_and_opens_no_keyboard(serve, visit):
    # The bet field comes where Double was.
    url = serve(blackjack="T T 2 9 2 5 T 6 9 T")
    page = visit(f"{url}/blackjack", PHONE, has_touch=True, is_mobile=True)
    field = spot_on(page.locator("#bet"), across=0.1)
    play(page, "deal")
    tap_at_pace(page, spot_on(button(page, "hit")), 2, 150)
    assert total(page) == 14
    play(page, "stand", "deal")
    tap_at_pace(page, field, 2, 300)
    assert (total(page), chips(page)) == (21, 1010)
    expect(page.locator("#bet")).not_to_be_focused()


def test_a_roll_counts_where_play_again_has_just_been(serve, visit):
    # It cannot lose, and a thumb that plays fast does not move between the two.
    page = visit(serve(dice21="6 " * 9), PHONE, has_touch=True, is_mobile=True)
    roll = spot_on(button(page, "roll"))
    play(page, "stay")
    tap_at_pace(page, roll, 3, 300)
    assert total(page) == 12
    press(page, "s", "n", "Enter")
    assert total(page) == 6


def test_a_move_pressed_while_a_hint_is_on_its_way_counts(serve, visit):
    # Nothing was drawn meanwhile, so the player has seen the total.
    page = visit(serve(blackjack="T T 7 9") + "/blackjack")
    play(page, "deal")
    probe(page, "held")
    for key in "?s":
        page.keyboard.press(key)
    release(page)
    assert result(page) == "dealer"


def test_a_bet_made_while_cards_are_dealt_is_kept_and_enter_deals_it(serve, visit):
    # The field is not on the page all that time.
    page = visit(serve(blackjack="T T 9 7 " * 3) + "/blackjack")
    probe(page, "held")
    button(page, "deal").click()
    page.locator("#bet").fill("77")
    release(page)
    play(page, "stand")
    page.reload()
    expect(page.locator("#bet")).to_have_value("77")
    play(page, "deal")

    probe(page, "held")
    for key in "s32":
        page.keyboard.press(key)
    release(page)
    expect(page.locator("#bet")).to_have_value("30")
    page.keyboard.press("1")
    page.keyboard.press("Enter")
    settle(page)
    assert chips(page) == 1087 - 31


def test_a_typed_phrase_waits_in_sight_and_is_the_last_word(serve, visit):
    # A phrase chosen by the server, which knows the seed, would prove nothing.
    page = visit(serve())
    servers = page.locator("[name=random_phrase]").input_value()
    play(page, "stay")
    page.locator("#seal").click()
    page.get_by_label("Your phrase").fill("min egen 👩‍👩‍👧")
    page.keyboard.press("Enter")
    page.reload()
    expect(page.get_by_text("Phrase waits")).to_be_visible()
    play(page, "again")
    expect(page.get_by_text("Phrase waits")).to_be_hidden()
    play(page, "stay")
    rounds = page.request.get(page.url + "history.jsonl").text().splitlines()
    first, second = (json.loads(line)["proof"]["phrases"] for line in rounds)
    assert (len(first), servers in first, second) == (1, False, ["min egen 👩‍👩‍👧"])


@pytest.mark.parametrize("touch", [True, False], ids=["phone", "desktop"])
def test_a_click_that_closes_a_panel_presses_nothing_behind_it(serve, visit, touch):
    # Nor does the second half of a double one.
    size = PHONE | {"height": 900} if touch else DESKTOP
    page = visit(
        serve(blackjack="T 6 T T 5") + "/blackjack", size, has_touch=touch, is_mobile=touch
    )
    play(page, "deal")
    hit = spot_on(button(page, "hit"), 0.1, 0.9)
    point = page.touchscreen.tap if touch else page.mouse.click
    for opener in page.locator("[popovertarget]:visible").all():
        opener.click()
        for _ in range(2):
            point(**hit)
        expect(page.locator(":popover-open")).to_have_count(0)
        settle(page)
        assert total(page) == 20
    play(page, "hit")
    assert total(page) == 25


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_a_run_of_presses_past_a_bust_leaves_the_result_until_it_has_paused(serve, visit, by):
    # Play again comes where Roll was, and takes its focus. It shakes to show that it held back.
    page = visit(serve(dice21="6 " * 9))
    button(page, "roll").focus()
    click = spot_on(button(page, "roll")) | {"button": "left", "clickCount": 1}
    device, kinds, details = {
        "mouse": ("Mouse", ("mousePressed", "mouseReleased"), click),
        "keyboard": ("Key", ("keyDown", "keyUp"), {"key": "Enter", "text": "\r"}),
    }[by]
    hand, start = page.context.new_cdp_session(page), time.time()

    def press_at(moment):
        time.sleep(max(moment - time.time(), 0))
        for kind in kinds:
            hand.send(f"Input.dispatch{device}Event", details | {"type": kind, "timestamp": moment})
        settle(page)

    probe(page, "endless")
    for count in range(7):
        press_at(start + count * 0.4)
    assert (total(page), result(page)) == (24, "dealer")
    page.wait_for_function("() => document.getElementById('do-again').getAnimations().length")
    press_at(time.time() + 0.8)
    expect(page.locator("[data-result]")).to_have_count(0)


@pytest.mark.parametrize("scripted", [True, False])
def test_a_phrase_neither_makes_a_move_nor_blocks_one(serve, visit, scripted):
    # Its field belongs to the form of the moves, and its panel is closed when one is made.
    page = visit(serve(dice21="6 " * 9), java_script_enabled=scripted)
    page.locator("#seal").click()
    page.get_by_label("Your phrase").fill("x" * 70)
    for key in ("Enter", "Escape"):
        page.keyboard.press(key)
    button(page, "roll").click()
    expect(page.locator("#mixed q")).to_have_text("x" * 64)
    assert total(page) == 6
