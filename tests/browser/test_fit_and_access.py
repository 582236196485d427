"""Guards that every page and table state fits each size, and has no fault that axe can find."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.playing import (
    DESKTOP,
    FOUR_EIGHTS,
    FOUR_EIGHTS_PLAYED,
    PHONE,
    PHONES,
    WIN_ON_19,
    choose_preset,
    click,
    join,
    open_shared,
    play,
    probe,
)

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def fits(page):
    for size in (*PHONES, {"width": 740, "height": 360}, DESKTOP):
        page.set_viewport_size(size)
        assert probe(page, "misfits") == [], (page.url, size)


def check(page):
    fits(page)
    found = Axe().run(page, options={"runOnly": WCAG, "resultTypes": ["violations"]})
    assert not found.violations_count, found.generate_report()


def rename(page, url, name):
    page.goto(url + "/me")
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Save").click()


def test_twenty_one_dice(serve, visit):
    # The most dice that a hand can hold, against the most that the dealer can.
    page = visit(serve(dice21="1 " * 38))
    fits(page)
    play(page, *["roll"] * 21, "stay")
    check(page)


def test_a_ten_card_hand_and_every_button(serve, visit):
    # Insurance and surrender make the controls as crowded as they get.
    page = visit(serve(blackjack="A A A 6 A A 2 2 2 2 2 2") + "/blackjack")
    choose_preset(page, "Generous")
    fits(page)
    play(page, "deal", "insure")
    click(page, "Hint")
    check(page)
    play(page, *["hit"] * 8, "stand")
    expect(page.locator("[data-hand=player] .slot")).to_have_count(10)
    fits(page)


def test_four_split_hands(serve, visit):
    # Each hand keeps its own total, stake and result.
    page = visit(serve(blackjack=FOUR_EIGHTS) + "/blackjack")
    play(page, "deal", *FOUR_EIGHTS_PLAYED[:-1])
    expect(page.locator("[data-hand=player][aria-current]")).to_have_count(1)
    fits(page)
    play(page, "stand")
    expect(page.locator("[data-hand=player] .stamp")).to_have_count(4)
    check(page)


def test_errors_panels_and_being_broke(serve, visit):
    # States that lie over the table.
    page = visit(serve(blackjack="T T 7 9") + "/blackjack")
    page.locator("#bet").fill("abc")
    play(page, "deal")
    check(page)
    for opener, panel in (("Options", "settings"), ("Table", "seats"), ("Sealed", "fairness")):
        page.set_viewport_size(PHONE)
        page.locator(f"[popovertarget={panel}]", has_text=opener).click()
        check(page)
        page.locator(f"#{panel}").get_by_role("button", name="Close").click()
    click(page, "All in")
    play(page, "deal", "stand")
    check(page)


@pytest.mark.parametrize("game", ["dice21", "blackjack"])
def test_seven_seats_with_a_long_name(serve, visit, game):
    # The fullest table, for a watcher and for a player, with the clock running.
    url = serve(dice21="5 " * 60, blackjack="T 8 T 8 T T T 6 9 8 9 8 9 9 9 T " + "T " * 12)
    host = open_shared(visit, url, game)
    check(host)
    guest = join(visit, host)
    rename(guest, url, "W" * 30)
    guest.goto(host.url)
    expect(host.locator(".other")).to_have_count(1)
    for _ in range(5):
        click(host, "Add a bot")
    opener, stop = ("deal", "stand") if game == "blackjack" else ("again", "stay")
    play(guest, opener)
    play(host, opener)
    check(host)
    fits(visit(host.url))
    play(host, stop)
    play(guest, stop)
    expect(host.locator("[data-result]")).to_be_visible()
    fits(host)


def test_two_neighbours_leave_room_for_the_coach_on_an_upright_phone(serve, visit):
    # Their cards show too, as a counter needs them.
    page = visit(serve(blackjack="T T T 6 7 8 9 T T") + "/blackjack")
    for _ in range(2):
        click(page, "Add a bot")
    play(page, "deal", "stand")
    for size in PHONES[:2]:
        page.set_viewport_size(size)
        expect(page.locator("#reason")).to_be_in_viewport(ratio=1)
        expect(page.locator(".other .pieces").first).to_have_css("opacity", "1")
    fits(page)


def test_every_other_page_empty_and_full(serve, visit):
    # An empty state is a page too.
    url = serve(blackjack=WIN_ON_19)
    page = visit(url)
    for path in ("/highscore", "/history", "/review", "/practice", "/rules", "/tables"):
        page.goto(url + path)
        check(page)
    rename(page, url, "W" * 30)
    page.get_by_role("button", name="Make a new recovery link").click()
    link = page.get_by_label("Recovery link").input_value()
    check(page)
    page.goto(url + "/blackjack")
    play(page, "deal", "hit", "stand")
    for path in (
        *("/highscore", "/history", "/history/1", "/history/1?step=3", "/review", "/me/delete"),
        *("/strategy", "/strategy?game=dice21", "/blackjack/rules", link.removeprefix(url)),
        *("/lab?moves=hard-12-2.stand&rounds=100", "/lab?game=dice21&rounds=100"),
        *("/side-bets?bet=21-plus-3", "/nowhere", "/practice"),
    ):
        page.goto(url + path)
        check(page)
    page.get_by_role("button", name="Stand").click()
    check(page)
    page.faults[:] = [fault for fault in page.faults if "404" not in fault]


def test_today_for_a_newcomer_and_for_a_host_with_a_long_name(serve, visit):
    url = serve()
    check(visit(url + "/today"))
    host = open_shared(visit, url, "dice21")
    rename(host, url, "W" * 30)
    host.goto(url + "/today")
    check(host)


@pytest.mark.parametrize("path", ["/", "/blackjack"])
def test_a_first_load_is_at_most_50_kb(serve, visit, path):
    # As transferred, headers included.
    url = serve()
    page = visit(url + path)
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 10_000 < sum(sizes) <= 50_000


@pytest.mark.parametrize("language", ["sv", "nb"])
def test_the_rules_form_shows_its_longest_choices_whole(serve, visit, language):
    fits(visit(serve() + "/strategy?ties=17-19", locale=language))


def test_a_new_recovery_link_is_in_sight_on_a_small_phone(serve, visit):
    # It is shown only once.
    page = visit(serve() + "/me", {"width": 320, "height": 568})
    page.get_by_role("button", name="Make a new recovery link").click()
    expect(page.get_by_label("Recovery link")).to_be_in_viewport(ratio=1)


def test_the_planner_with_a_long_ramp_and_large_sums(serve, visit):
    # Sitting out has the most steps, and saving them gives the most fields.
    page = visit(serve() + "/count/ramp?minimum=5000&largest=250000&sit_out=true")
    page.get_by_role("button", name="Make this my ramp").click()
    expect(page.locator("#at10")).to_be_visible()
    check(page)
