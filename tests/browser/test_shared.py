"""Guards one table shared by two browsers, a house bot and a network bot."""

import json
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, click, join, open_shared, play, result, total


class NetworkBot:
    def __init__(self, table_url):
        base, self._table = table_url.split("/tables/")
        self._api, self._token = f"{base}/api/v1", ""
        self._token = self._call("/players", {"name": "Robo"})["token"]
        self._call(f"/tables/{self._table}/seats", {})

    def _call(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {self._token}"}
        with urlopen(Request(self._api + path, data, headers)) as answer:
            return json.load(answer)

    def look(self):
        return self._call(f"/tables/{self._table}")

    def move(self, action):
        body = {"action": action, "turn": self.look()["turn"], "bet": 10}
        self._call(f"/tables/{self._table}/moves", body)


@pytest.mark.parametrize(
    ("game", "opener", "stop"), [("dice21", "again", "stay"), ("blackjack", "deal", "stand")]
)
def test_people_and_machines_finish_rounds_and_see_the_same(serve, visit, game, opener, stop):
    # Nobody reloads: each learns of the others' moves by itself.
    host = open_shared(visit, serve(blackjack="T 9 T 8 7 9 7 T 9 T"), game, motion=True)
    guest = join(visit, host)
    robot = NetworkBot(host.url)
    expect(host.locator(".other")).to_have_count(2)
    click(host, "Add a bot")
    for finished in (1, 2):
        play(host, opener)
        play(guest, opener)
        robot.move(opener)
        expect(host).to_have_title(
            f"Your turn · {'Dice 21' if game == 'dice21' else 'Blackjack'} · Baize"
        )
        expect(guest.locator("#message")).to_contain_text("’s turn")
        expect(button(guest, stop)).to_be_disabled()
        play(host, stop)
        play(guest, stop)
        robot.move(stop)

        table = robot.look()
        assert table["rounds"] == finished
        for seat, page in enumerate((host, guest)):
            net = table["view"]["hands"][seat]["net"]
            assert result(page) == ("player" if net > 0 else "dealer")
            assert total(page, "dealer") == table["view"]["dealer"]["total"]
            for hand in table["view"]["hands"][2:]:
                shown = page.locator(f"[data-seat='{hand['seat']}'] [data-total]")
                expect(shown).to_have_attribute("data-total", str(hand["total"]))


def test_others_moves_do_not_disturb_a_bet_being_typed(serve, visit):
    # Text, caret, focus and the message about the last try all stay.
    host = open_shared(visit, serve(), "blackjack")
    guest = join(visit, host)
    guest.locator("#bet").fill("1x0")
    guest.keyboard.press("Enter")
    expect(guest.locator("#bet-error")).to_be_visible()
    guest.keyboard.press("ArrowLeft")
    play(host, "deal")
    expect(guest.locator(".state")).to_have_text("Bets 10")
    expect(guest.locator("#bet-error")).to_be_visible()
    guest.keyboard.press("Backspace")
    guest.keyboard.type("5")
    expect(guest.locator("#bet")).to_have_value("150")


def test_the_clock_shows_and_stands_for_the_absent(serve, visit, clock):
    # The waiting player's own poll is what enforces the deadline.
    host = open_shared(visit, serve(blackjack="T T 7 9 9 T"), "blackjack")
    guest = join(visit, host)
    play(host, "deal")
    play(guest, "deal")
    expect(guest.get_by_role("timer")).to_be_visible()
    host.close()
    clock.now += 31
    expect(button(guest, "stand")).to_be_enabled()
