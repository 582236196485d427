"""Guards a player's own data in the browser: the name, the recovery link and deletion."""

import pytest

from tests.house.playing import WIN, stored
from tests.web.browsing import Browser, visiting


@pytest.fixture
def app(open_app):
    return open_app(WIN)


@pytest.fixture
def winner(app):
    browser = visiting(app, "/blackjack")
    browser.play("deal", "stand")
    return browser


def rename(browser, name):
    browser.open("/me")
    return browser.press("Save", name=name)


def recovery_link(browser):
    browser.open("/me")
    return browser.press("Make a new").soup.select_one("input[readonly]")["value"]


def test_a_name_stays_text_wherever_it_is_shown(app, winner):
    # It reaches other people's pages, in text, attributes and the title.
    name = "\"><blink>李 🎲 {{7*7}}'"
    assert rename(winner, name).soup.find("input", {"name": "name"})["value"] == name
    link = recovery_link(winner)
    winner.open("/tables?game=dice21")
    table = winner.press("Open the table").url
    for url in ("/highscore", table, link):
        page = Browser(app).open(url)
        assert (name in page.text, page.soup.blink) == (True, None), url


def test_a_bad_name_gets_a_message_and_the_old_one_stays(winner):
    # What was typed stays in the field, to be put right.
    rename(winner, "Åsa")
    for name in ("", "x" * 31, "a\0b"):
        page = rename(winner, name)
        assert (page.status, page.says("#name-error")[0][:6]) == (422, "A name")
    assert "Åsa" in winner.open("/highscore").text


def test_anothers_name_does_not_give_their_seat(app, winner):
    # A name is only a label.
    namesake = Browser(app)
    for browser in (winner, namesake):
        rename(browser, "Åsa")
    assert [browser.open("/blackjack").chips for browser in (winner, namesake)] == [1010, 1000]


def test_a_recovery_link_carries_a_player_until_it_is_replaced(app, winner):
    # Replacing it is the remedy for a link that has leaked.
    old = recovery_link(winner)
    phone = visiting(app, old)
    confirmation = phone.page.form("Continue")
    new = recovery_link(winner)
    assert (phone.send(confirmation).status, phone.open(new[:-1]).status) == (404, 404)
    phone.open(new)
    phone.press("Continue")
    assert [browser.open("/blackjack").chips for browser in (winner, phone)] == [1010, 1010]


def test_only_a_post_recovers_or_deletes(app, winner):
    # GET and HEAD pass the CSRF check and the rate limit unasked.
    link, other = recovery_link(winner), Browser(app)
    for method in ("GET", "HEAD"):
        other.open(link, method=method)
        winner.open("/me/delete", method=method, data={"confirm": winner.session["player"]})
    assert [browser.open("/blackjack").chips for browser in (winner, other)] == [1010, 1000]


def test_deletion_ends_the_player_on_every_device(app):
    # An old cookie must not get the first shoe again, whose seed it has seen revealed.
    winner = visiting(app, "/blackjack")
    seen = {winner.page.data("commitment")[0]}
    winner.play("deal", "stand")
    link, cookie = recovery_link(winner), winner.cookie
    winner.open("/me/delete")
    assert "are deleted" in winner.press("Yes, delete").text
    for browser in (winner, Browser(app, cookie)):
        page = browser.open("/blackjack")
        assert (page.chips, browser.open("/history.jsonl").html) == (1000, "")
        seen.add(page.data("commitment")[0])
    assert (len(seen), winner.open(link).status) == (3, 404)
    assert winner.open("/highscore").says("[data-game=blackjack] [data-score=player]") == ["0"]


def test_an_old_tab_cannot_delete_the_player_that_was_recovered_since(app, house, winner):
    # It showed another name when it asked.
    phone = visiting(app, "/me/delete")
    deletion = phone.page.form("Yes, delete")
    phone.open(recovery_link(winner))
    phone.press("Continue")
    before = stored(house)
    phone.send(deletion)
    assert stored(house) == before
