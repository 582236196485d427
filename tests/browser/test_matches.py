"""A match in a real browser: a phone plays while the wall follows."""

from playwright.sync_api import expect

from tests.browser.playing import PHONE
from tests.browser.test_fit_and_access import check
from tests.house.matching import SECRET


def test_the_wall_follows_a_phone_without_a_reload(serve, visit, monkeypatch):
    # Nobody touches the projector while a class plays.
    monkeypatch.setattr("blackjack.house.matches.random_secret", lambda: SECRET)
    wall = visit(f"{serve()}/matches?rounds=1")
    wall.get_by_role("button", name="Make the match").click()
    expect(wall.locator(".qr")).to_be_visible()
    phone = visit(wall.url, PHONE, motion=True)
    phone.get_by_label("Your name").fill("Åsa")
    phone.get_by_role("button", name="Play the first round").click()
    check(phone)
    phone.get_by_role("button", name="Stand").click()
    phone.get_by_role("link", name="See the results").click()
    expect(phone.locator("#compared")).to_be_visible()
    expect(wall.locator(".places .done bdi")).to_have_text("Åsa", timeout=15_000)
    check(phone)
    check(wall)
    expect(wall.locator(".unreachable")).to_be_in_viewport()
    wall.get_by_role("button", name="Play the first round").click()
    expect(phone.locator("#place")).to_have_text("1 of 2", timeout=15_000)
