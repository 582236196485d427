"""Guards what the counting drills do in a browser: keys, answers in place, and the dealt deck."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import PHONES, click, open_shared, play, probe


def test_a_run_is_played_by_keys_without_a_page_load(visit, serve):
    # A load would be part of the time, and would throw a screen reader back to the top.
    page = visit(f"{serve()}/count/drills/tags")
    page.get_by_role("button", name="Begin").click()
    page.wait_for_url("**run=1")
    page.evaluate("window.unloaded = false")
    for number in range(1, 21):
        expect(page.locator(".heading p")).to_have_text(f"{number} of 20")
        assert page.evaluate("window.unloaded") is False
        rank = page.locator("#question use").get_attribute("href")[-2]
        page.keyboard.press("f" if rank in "23456" else "d" if rank in "789" else "s")
    expect(page.locator("#result")).to_contain_text("20 of 20")


def test_a_deck_is_dealt_at_its_pace_without_a_script(visit, serve):
    # Each card shows alone for its time, and after the last there is only the back.
    page = visit(f"{serve()}/count/drills/deck", java_script_enabled=False)
    page.get_by_label("Pace").select_option("2")
    page.get_by_role("button", name="Begin").click()
    showing = """(svg, seconds) => {
        svg.pauseAnimations();
        svg.setCurrentTime(seconds);
        const shows = [...svg.querySelectorAll("g")].map((g) => getComputedStyle(g).visibility);
        return shows.flatMap((each, place) => (each === "visible" ? [place] : []));
    }"""
    picture = page.locator("#question svg")
    assert [picture.evaluate(showing, at) for at in (1, 2, 22, 120)] == [[], [0], [10], []]


def test_what_a_ramp_is_worth_or_what_is_wrong_with_it_comes_into_sight(visit, serve):
    # On a phone both lie below the button, which would seem to have done nothing.
    page = visit(f"{serve()}/count/ramp", PHONES[0])
    for largest, answer in (("lots", ".fault"), ("120", "#verdict")):
        page.get_by_label("Largest bet").fill(largest)
        page.keyboard.press("Enter")
        expect(page.locator(answer)).to_be_in_viewport()
    page.faults[:] = [fault for fault in page.faults if "422" not in fault]


def test_a_count_is_taken_with_the_signs_that_the_pages_print(visit, serve):
    # A number field would drop the minus.
    page = visit(f"{serve()}/count/drills/true")
    page.get_by_role("button", name="Begin").click()
    field = page.locator("input[name=action]")
    for typed, valid in (("three", False), ("+3", True), ("−1", True)):
        field.fill(typed)
        assert field.evaluate("(each) => [each.value, each.validity.valid]") == [typed, valid]
    page.keyboard.press("Enter")
    expect(page.locator(".heading p")).to_contain_text("2 of")


@pytest.mark.slow
@pytest.mark.parametrize("bots", [2, 6])
def test_a_phone_shows_the_rank_of_each_neighbours_card(visit, serve, bots):
    # One has split, and one has a soft total, whose label is long.
    rest = "T " * (bots - 2)
    cards = f"T 8 A {rest} 6 T 8 9 {rest} T 3 9 T T"
    page = open_shared(visit, serve(blackjack=cards), "blackjack")
    for _ in range(bots):
        click(page, "Add a bot")
    play(page, "deal", "stand")
    expect(page.locator(".other .hand")).to_have_count(bots + 1)
    page.set_viewport_size(PHONES[0])
    for hand in page.locator(".other .pieces").all():
        expect(hand).to_have_css("opacity", "1")
    assert min(slot.bounding_box()["width"] for slot in page.locator(".other .slot").all()) >= 8
    assert probe(page, "misfits") == []


@pytest.mark.slow
def test_cards_and_their_places_keep_clear_of_the_edge_on_the_smallest_phone(visit, serve):
    url = serve()
    page = visit(f"{url}/count", PHONES[0])
    mat, fan = (page.locator(part).first.bounding_box() for part in (".tags", ".fan"))
    assert fan["x"] + fan["width"] <= mat["x"] + mat["width"] - 16
    felt = open_shared(visit, url, "blackjack", size=PHONES[0]).locator(".felt:has(.invite)")
    assert felt.evaluate("(each) => each.scrollHeight <= each.clientHeight")
