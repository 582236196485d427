"""Guards whole rounds of both games: by mouse, by keyboard alone, and without JavaScript."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    DICE_WIN,
    PHONES,
    WIN_ON_19,
    chips,
    choose_preset,
    click,
    play,
    press,
    result,
    total,
)

with_and_without_script = pytest.mark.parametrize("script", [True, False], ids=["js", "no js"])


def focused(page):
    return page.evaluate("document.activeElement.value")


@with_and_without_script
def test_a_round_of_dice_by_mouse(serve, visit, script):
    # The first thing that anybody does.
    page = visit(serve(dice21=DICE_WIN), java_script_enabled=script)
    play(page, "roll", "roll", "roll", "stay")
    assert (total(page), total(page, "dealer"), result(page)) == (18, 17, "player")
    assert page.locator("kbd").first.is_visible() == script
    play(page, "again")
    assert total(page) == 0
    page.get_by_role("link", name="Highscore").click()
    expect(page.locator("[data-game=dice21] [data-score=player]")).to_have_text("1")


@with_and_without_script
def test_a_round_of_blackjack_by_mouse(serve, visit, script):
    # The result stays, and the last bet is offered again but not placed.
    page = visit(serve(blackjack=WIN_ON_19) + "/blackjack", java_script_enabled=script)
    page.get_by_role("textbox", name="Bet").fill(" 25 ")
    play(page, "deal", "hit", "stand")
    assert (total(page), result(page), chips(page)) == (19, "player", 1025)
    expect(page.locator("[data-hand=player] .stamp")).to_have_text("Win +25")
    expect(page.locator("#bet")).to_have_value("25")


def test_a_round_of_dice_by_keyboard(serve, visit):
    # Focus stays on its button, and moves on when that one dims.
    page = visit(serve(dice21=DICE_WIN))
    press(page, "r")
    assert focused(page) == "roll"
    press(page, "Enter", "R", "s")
    assert (result(page), focused(page)) == ("player", "again")
    press(page, "n")
    assert (total(page), focused(page)) == (0, "roll")


def test_a_round_of_blackjack_by_keyboard(serve, visit):
    # Enter in the bet field deals, and must then leave the field, where keys are idle.
    page = visit(serve(blackjack=WIN_ON_19) + "/blackjack")
    press(page, "c", "3", "2")
    expect(page.locator("#bet")).to_have_value("30")
    while page.evaluate("document.activeElement.id") != "bet":
        page.keyboard.press("Tab")
    press(page, "Enter")
    assert focused(page) == "hit"
    press(page, "h", "s")
    assert (result(page), chips(page), focused(page)) == ("player", 1030, "deal")


def test_keys_are_idle_in_a_field_and_when_switched_off(serve, visit):
    # Typing must never make a move, and WCAG asks that single keys can be switched off.
    page = visit(serve(blackjack=WIN_ON_19) + "/blackjack")
    page.locator("#bet").focus()
    press(page, "n")
    expect(page.locator("#bet-error")).to_have_count(0)
    page.locator("#bet").fill("10")
    click(page, "Options")
    page.get_by_label("Single-key shortcuts").uncheck()
    page.reload()
    press(page, "n")
    assert chips(page) == 1000


def test_chips_build_a_bet(serve, visit):
    # The first replaces the bet offered, they stop at the stack, and a rebuy is not staked whole.
    page = visit(serve(blackjack="T T 7 9") + "/blackjack")
    bet = page.locator("#bet")
    for name in ("Add 100", "Add 25", "Add 25"):
        click(page, name)
    expect(bet).to_have_value("150")
    play(page, "deal", "stand")
    click(page, "All in")
    click(page, "Add 100")
    expect(bet).to_have_value("850")
    click(page, "Repeat")
    expect(bet).to_have_value("150")
    click(page, "All in")
    play(page, "deal", "stand", "rebuy")
    assert chips(page) == 1000
    expect(bet).to_have_value("10")


def test_a_bad_bet_is_explained_beside_the_field(serve, visit):
    # What was typed stays, so that it can be mended.
    page = visit(serve() + "/blackjack")
    page.locator("#bet").fill("12,5")
    play(page, "deal")
    expect(page.locator("#bet")).to_have_accessible_description(
        "A bet is a whole number, such as 25."
    )
    expect(page.locator("#bet")).to_have_value("12,5")
    expect(page.locator(".slot")).to_have_count(0)


def test_back_and_a_second_tab_return_to_the_same_hand(serve, visit):
    # A tab that has fallen behind is told so, and changes nothing.
    page = visit(serve(dice21=DICE_WIN))
    play(page, "roll")
    page.get_by_role("link", name="Highscore").click()
    page.go_back()
    assert total(page) == 6
    other = page.context.new_page()
    other.goto(page.url)
    play(other, "roll")
    play(page, "roll")
    assert total(page) == 12
    expect(page.locator("#notice")).to_contain_text("moved on")


def test_the_rules_form_shows_the_edge_as_rules_are_chosen(serve, visit):
    # The price of 6 to 5 should be seen before it is paid.
    page = visit(serve() + "/blackjack/rules")
    page.get_by_label("Blackjack pays").select_option("6:5")
    expect(page.locator("output")).to_have_text("House edge 1.76%", timeout=15_000)


def test_each_phase_has_its_own_controls_in_the_same_box(serve, visit):
    # So the felt never jumps, and within a phase a button that dims keeps its place.
    page = visit(serve(blackjack="8 A 8 7 3 T 9") + "/blackjack", PHONES[0])
    choose_preset(page, "Generous")
    page.reload()
    page.evaluate("window.sameDocument = true")
    felt, offered = page.locator("#felt").bounding_box(), []
    for action in ("deal", "decline", "split", "double", "stand"):
        offered.append(page.locator("[name=action]").count())
        play(page, action)
        assert page.locator("#felt").bounding_box() == felt
    assert (offered, page.evaluate("window.sameDocument")) == ([1, 2, 5, 5, 5], True)


def test_a_tab_left_open_through_a_recovery_shows_the_present_players_table(serve, visit):
    # That table's version is lower, so it could pass for an old answer.
    url = serve(dice21="2 " * 9)
    other = visit(url)
    play(other, "roll")
    other.goto(url + "/me")
    other.get_by_role("button", name="Make a new recovery link").click()
    page = visit(url)
    play(page, "roll", "roll", "roll")
    tab = page.context.new_page()
    tab.goto(other.get_by_label("Recovery link").input_value())
    with tab.expect_navigation():
        tab.get_by_role("button", name="Continue").click()
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator("[data-hand=player]")).to_have_attribute("data-total", "2")


def test_a_page_that_back_restores_has_lost_its_recovery_link(serve, visit):
    # WebKit keeps even a no-store page in memory, and sends these events.
    page = visit(serve() + "/me")
    with page.expect_navigation():
        page.get_by_role("button", name="Make a new recovery link").click()
    expect(page.get_by_label("Recovery link")).to_be_visible()
    event = "(name) => dispatchEvent(new PageTransitionEvent(name, {persisted: true}))"
    page.evaluate(event, "pagehide")
    assert "/recover/" not in page.content()
    with page.expect_navigation():
        page.evaluate(event, "pageshow")
