"""Guards what a screen reader is told: each event once, in the order in which it happened."""

import json
from dataclasses import replace

from blackjack.casino.chance import Shoe
from blackjack.games import GAMES
from tests.web.browsing import visiting
from tests.web.table.test_shared import open_table, seated


def listed(page):
    return {identity: text for identity, text, _farewell in json.loads(*page.data("news"))}


def said(browser, act):
    before = listed(browser.page)
    return [text for identity, text in listed(act()).items() if identity not in before]


def hear(browser, action):
    return said(browser, lambda: browser.press(action))


def test_a_round_is_told_in_order_with_the_coachs_reason(open_app):
    # The card that busts the player comes before the hole card.
    browser = visiting(open_app("TH 6C 5D KS 9S"), "/blackjack")
    assert hear(browser, "deal") == [
        "You bet 10",
        "You: 10 of hearts.",
        "Dealer: 6 of clubs.",
        "You: 5 of diamonds, total 15.",
        "Dealer: face-down card.",
        "Your turn",
    ]
    *events, ruling, reason = hear(browser, "hit")
    assert events == [
        "You: 9 of spades, total 24.",
        "Dealer: king of spades, total 16.",
        "Dealer wins 10",
        "You bust with 24.",
        "Blunder",
    ]
    assert (ruling.startswith("Hard 15 against 6"), "busts" in reason) == (True, True)


def test_a_split_hand_is_named_and_so_is_its_bust(open_app):
    # The round goes on, so no result tells of it.
    browser = visiting(open_app("8 6 8 T T T 2"), "/blackjack")
    browser.play("off", "deal")
    assert hear(browser, "split") == [
        "You split, and stake 10 more.",
        "You, hand 1: 10 of spades, total 18.",
        "Play hand 1 of 2.",
    ]
    assert hear(browser, "hit") == [
        "You, hand 1: 10 of spades, total 28.",
        "You, hand 1: bust.",
        "You, hand 2: 2 of spades, total 10.",
        "Play hand 2 of 2.",
    ]


def test_lost_insurance_and_the_count_are_told(open_app):
    # Both are only marks on the felt.
    browser = visiting(open_app("T A 5 5 2"), "/blackjack/rules?insurance=true")
    browser.play("choose", "counting")
    assert hear(browser, "deal")[-1].startswith("The running count is −1,")
    assert hear(browser, "insure")[:2] == ["You stake 5 on insurance.", "Insurance loses 5."]
    assert "Insurance" not in " ".join(hear(browser, "stand"))


def test_declining_doubling_and_going_broke_are_told_with_the_coach_off(open_app):
    browser = visiting(open_app("6 A 5 9 2"), "/blackjack/rules?insurance=true")
    browser.play("choose", "off")
    browser.press("deal", bet="500")
    assert hear(browser, "decline") == ["You decline insurance."]
    first, *_, last = hear(browser, "double")
    assert (first, last) == ("You double, and stake 500 more.", "You are out of chips.")


def test_a_tie_lost_on_a_split_hand_is_explained(open_app):
    browser = visiting(open_app("9 T 9 8 9 T"), "/blackjack/rules?ties=17-19")
    browser.play("choose", "off", "deal", "split", "stand")
    assert hear(browser, "stand")[-2:] == [
        "You both have 18, and at this table the dealer wins that tie.",
        "You win 1 of 2 hands.",
    ]


def test_a_friends_bet_does_not_tell_the_old_result_again(open_app):
    # The message around it changes.
    app = open_app("T " * 20)
    host, link = open_table(app)
    friend = seated(app, link)
    for action in ("deal", "stand"):
        for browser in (host, friend):
            browser.reload()
            browser.press(action)
    host.reload()
    friend.press("deal")
    bet, *rest = said(host, host.reload)
    assert bet.endswith(" bets 10.")
    assert rest == ["The others are waiting for you.", "You have 30 seconds left."]


def test_a_shoe_that_runs_dry_in_mid_round_is_told(open_app):
    # A counter's count starts again. Six cards serve one round, and half of the next.
    short = replace(GAMES["blackjack"], chance=lambda _, seed: Shoe(("TS",) * 6, 1, seed))
    browser = visiting(open_app(games=GAMES | {"blackjack": short}), "/blackjack")
    browser.play("off", "deal", "stand")
    assert "The shoe ran out, so the discards were shuffled in." in hear(browser, "deal")
