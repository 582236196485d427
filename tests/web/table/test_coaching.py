"""Guards the coach in the browser: at the table, in the review and in practice."""

import time
from decimal import Decimal
from unittest.mock import Mock

from itsdangerous import TimestampSigner

from blackjack.analyst import Analyst, Pending
from tests.house.playing import LOSE
from tests.web.browsing import visiting

ELEVEN = "5 6 6 T 5"  # Against a 6, where doubling is best and standing a blunder.


def test_a_hint_comes_on_request_and_makes_no_move(open_app, monkeypatch):
    # Until it is asked for, the page must not give the answer away.
    now = int(time.time())  # A form's token holds the second in which it was signed.
    monkeypatch.setattr(TimestampSigner, "get_timestamp", lambda _: now)
    browser = visiting(open_app(ELEVEN), "/blackjack")
    dealt = browser.press("deal")
    hinted = browser.press("Hint")
    assert (dealt.says("#ruling"), hinted.says("#ruling")) == ([], ["Hint Double is best."])
    assert [worth.split()[0] for worth in hinted.says("#coach li")] == ["Hit", "Stand", "Double"]
    assert hinted.form("hit") == dealt.form("hit")


def test_a_verdict_gives_the_cost_in_bets_or_wins_and_can_be_switched_off(open_app):
    # Switched off, the coach still answers when asked.
    browser = visiting(open_app(ELEVEN, "6 6 6"), "/")
    assert browser.press("stay").says("#ruling")[0].endswith("wins. Why?")
    browser.open("/blackjack")
    browser.press("deal", bet="100")
    page = browser.press("stand")
    _, stand, double = (float(each.replace("−", "-")) for each in page.says("#coach li b")[:3])
    *words, cost, unit, _why = page.says("#ruling")[0].split()
    assert (" ".join(words), unit) == ("Blunder Hard 11 against 6: Double beat Stand by", "bets.")
    assert 0.8 < float(cost) < 0.9
    assert abs(double - stand - float(cost)) < 0.011
    assert browser.press("off").data("grade") == []
    assert browser.play("deal", "Hint").says("#ruling") != []


def test_counting_shows_the_count_of_the_cards_seen_since_the_shuffle(open_app):
    # Here: four tens, then two low cards and an 8. The hole card is a ten that must not count yet.
    browser = visiting(open_app("T T T T 2 8 3 T 9"), "/blackjack")
    assert "Running" not in browser.play("deal", "stand", "deal").text
    assert "Running −2" in browser.press("counting").text
    assert "True −0.3" in browser.page.text


def test_the_review_of_dice_21_speaks_of_no_bets(app):
    browser = visiting(app, "/")
    browser.press("stay")
    text = browser.open("/review").text
    assert ("how unusual" in text, "bet" in text) == (True, False)


def test_the_reviews_figures_add_up_as_they_are_printed(open_app):
    # Readers do check the sum.
    browser = visiting(open_app(f"{ELEVEN} {LOSE}"), "/review")
    assert "Nothing to review yet" in browser.page.text
    browser.open("/blackjack")
    browser.press("deal", bet="7")
    browser.play("stand", "deal", "stand")
    browser.open("/review")
    for window in ("All", "Last 50", "Last 500"):
        page = browser.follow(window)
        printed = (Decimal(each.replace("−", "-")) for each in page.says("[data-part]"))
        parts = dict(zip(page.data("part"), printed, strict=True))
        assert parts.pop("result") == sum(parts.values()) == -14
        assert (parts["mistakes"] < -5, page.data("run")) == (True, ["2"])
    assert page.soup.select_one("svg[role=img]")["aria-label"].startswith(
        "Your result went to −14.00"
    )


def test_the_review_opens_on_the_game_last_played_and_links_each_mistake_to_its_step(open_app):
    # Here the first roll is right and the stay after it is not.
    browser = visiting(open_app(dice="6 6 6 6"), "/")
    browser.play("roll", "stay")
    browser.open("/review")
    page = browser.follow("A total of 6")
    assert (page.totals("player"), page.data("grade")) == ([6], ["blunder"])


def test_only_a_game_with_a_count_offers_the_counting_coach(app):
    # The mode is the browser's, and so follows a counter to the dice.
    browser = visiting(app, "/blackjack")
    browser.press("counting")
    page = browser.open("/dice21")
    assert (page.says("[name=mode]"), page.says("[aria-pressed=true]")) == (["On", "Off"], ["On"])


def test_a_close_call_on_a_bet_of_1_shows_figures_that_differ(open_app):
    # To two decimals, hitting and standing are the same here.
    browser = visiting(open_app("T T 6 9"), "/blackjack")
    browser.press("deal", bet="1")
    page = browser.press("stand")
    assert len(set(page.says("#coach li b"))) == 3
    assert "0.00 chips" not in page.text
    assert browser.follow("Why?").totals("player") == [16]


def test_an_unfinished_review_asks_again_without_a_script(open_app, monkeypatch):
    # Or it would say for ever that the coach is still at it.
    browser = visiting(open_app(ELEVEN), "/blackjack")
    browser.play("deal", "stand")
    with monkeypatch.context() as busy:
        busy.setattr(Analyst, "ask", Mock(side_effect=Pending))
        assert browser.open("/review").says("noscript meta[http-equiv=refresh]")
    page = browser.reload()
    assert (page.says("[data-computing], noscript meta"), "result" in page.data("part")) == (
        [],
        True,
    )
