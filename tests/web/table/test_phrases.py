"""Guards a player's phrase: it waits for a seed, survives a refusal, and is the last word."""

import json

from tests.house.playing import WIN
from tests.web.browsing import visiting


def waiting(page):
    return page.soup.find(id="phrase").get_text()


def test_no_random_phrase_follows_a_typed_one(app):
    # Play again and the first Roll both come before the first draw.
    browser = visiting(app, "/")
    browser.press("stay")
    stay = browser.press("again", phrase="mine").form("stay")
    assert "random_phrase" not in stay.fields
    browser.send(stay._replace(fields=stay.fields | {"random_phrase": "the house's"}))
    assert '"phrases": ' + json.dumps(["mine"]) in browser.open("/history.jsonl").html


def test_a_phrase_waits_for_the_next_shoe_over_a_change_of_rules(open_app):
    # The shoe in play can take no more.
    browser = visiting(open_app(f"{WIN} {WIN}"), "/blackjack")
    browser.press("deal")
    assert waiting(browser.press("stand", phrase="mine")) == "mine"
    browser.open("/blackjack/rules?decks=2")
    assert waiting(browser.press("choose")) == "mine"
    page = browser.press("deal")
    assert (waiting(page), page.says("#mixed q")) == ("", ["mine"])


def test_a_refusal_erases_neither_the_phrase_nor_the_bet(app):
    # Whichever of the two was at fault.
    browser = visiting(app, "/blackjack")
    for typed in ({"bet": "77", "phrase": "x" * 65}, {"bet": "7x", "phrase": "mine"}):
        page = browser.press("deal", **typed)
        assert (page.status, page.chips) == (422, 1000)
        assert typed.items() <= page.form("deal").fields.items()
