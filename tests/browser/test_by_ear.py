"""Guards what the script does for a screen reader and a keyboard. tests/web has the words."""

from playwright.sync_api import expect

from tests.browser.playing import PHONE, button, click, join, open_shared, play


def heard(page):
    """What has been said since the last time that this was asked."""
    return page.locator("#announcer p").evaluate_all(
        "(lines) => lines.map((line) => (line.remove(), line.textContent))"
    )


def focused(page):
    return page.evaluate("document.activeElement.id")


def test_a_second_blackjack_in_a_row_is_said_like_the_first(serve, visit):
    # Its words are the same, which is no reason to drop them.
    page = visit(serve(blackjack="A 9 K 8 " * 2) + "/blackjack", motion=True)
    for _ in range(2):
        play(page, "deal")
        assert heard(page) == [
            "You bet 10",
            "You: ace of spades.",
            "Dealer: 9 of spades.",
            "You: king of spades, total 21.",
            "Dealer: 8 of spades, total 17.",
            "You win 15",
            "Blackjack!",
        ]


def test_friends_and_the_clock_are_heard_and_focus_stays_put(serve, visit, clock):
    # Nobody who plays by ear sees a seat fill, or a clock run down.
    host = open_shared(visit, serve(blackjack="T " * 20), "blackjack")
    guest = join(visit, host)
    name = host.locator(".other bdi").inner_text()
    assert heard(host) == [f"{name} sits down."]
    host.clock.install()
    host.reload()
    host.locator("#seal").focus()
    play(guest, "deal")
    expect(host.get_by_role("timer")).to_be_visible()
    assert heard(host)[::2] == [f"{name} bets 10.", "You have 30 seconds left."]
    host.clock.run_for(25_000)
    assert (heard(host), focused(host)) == (["You have 10 seconds left."], "seal")

    play(host, "deal", "stand")
    expect(button(guest, "stand")).to_be_enabled()
    assert focused(guest) == "move"
    click(guest, "Leave my seat")
    expect(host.locator("#announcer")).to_contain_text(f"{name} has left.")


def test_focus_stays_inside_an_open_panel(serve, visit):
    # Behind it are buttons that make moves.
    page = visit(serve(), PHONE)
    click(page, "Options")
    for key in ["Tab"] * 8 + ["Shift+Tab"] * 8:
        page.keyboard.press(key)
        expect(page.locator("#settings :focus")).to_have_count(1)


def test_a_bet_is_heard_as_it_is_built_from_chips(serve, visit):
    page = visit(serve() + "/blackjack")
    for name in ("Add 25", "Add 5", "Clear"):
        page.get_by_role("button", name=name).click()
    assert heard(page) == ["Bet 25", "Bet 30", "Bet 0"]
