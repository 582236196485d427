"""Guards the analysis board: its address, its figures, and the ways into it."""

from unittest.mock import Mock

import pytest

from blackjack.analyst import Analyst, Pending
from blackjack.games import GAMES
from tests.web.browsing import Browser, visiting

SIXTEEN = "/analysis?game=blackjack&hand=T+6&up=T"


def worths(page):
    return {each["data-action"]: float(each["data-ev"]) for each in page.soup.select("[data-ev]")}


def tap(browser, *keys, to=None):
    """Presses keys of the pad, with the place for cards that is checked, or `to`."""
    for key in keys:
        form = browser.page.form(key)
        form.fields["to"] = to or browser.page.soup.select_one("[name=to][checked]")["value"]
        browser.send(form)
    return browser.page


@pytest.mark.parametrize(
    ("name", "fields", "changes"),
    [
        ("blackjack", {"hand": "T 6", "up": "T", "seen": ""}, {}),
        ("blackjack", {"hand": "8 8", "up": "6", "seen": "5 5 K"}, {"decks": 1, "surrender": 1}),
        ("dice21", {"total": "17"}, {}),
    ],
)
def test_each_legal_action_carries_its_unrounded_worth(app, monkeypatch, name, fields, changes):
    # Programs read these hooks from the first response, however busy the analyst is.
    monkeypatch.setattr(Analyst, "ask", Mock(side_effect=Pending))
    game = GAMES[name]
    page = Browser(app).open("/analysis", query_string={"game": name} | fields | changes)
    view = game.odds.position(game.rules.changed(changes), fields).view
    assert worths(page) == dict(game.odds.advise(view, counting=True).values)
    assert (worths(page).keys(), len(page.says("[data-computing]"))) == (set(view.legal), 1)


def test_rules_left_out_are_the_house_rules_and_not_the_readers_own(app):
    # A shared address must show everybody the same.
    browser = visiting(app, "/blackjack/rules")
    browser.press("choose", surrender="True")
    assert worths(browser.open(SIXTEEN)).keys() == {"hit", "stand", "double"}


def test_taps_build_a_position_and_its_address(app):
    # An unfinished hand is no error, and the rules must survive each tap.
    browser = visiting(app, "/analysis?decks=2")
    tap(browser, "9", to="up")
    page = tap(browser, "7")
    assert (page.status, page.totals("player"), worths(page)) == (200, [7], {})
    page = tap(browser, "A")
    assert ("Soft 18 against 9" in page.text, "decks=2" in page.url) == (True, True)
    assert worths(Browser(app).open(page.url)) == worths(page)
    assert worths(tap(browser, "5", to="seen")) != worths(page)
    assert worths(tap(browser, "undo")) == worths(page)
    assert tap(browser, "clear").totals("player") == []


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ({"hand": "A 7", "to": "hand"}, "9"),
        ({"hand": "A", "up": "9", "to": "up"}, "7"),
        ({"hand": "Av9", "up": "5", "to": "hand"}, "7"),
    ],
)
def test_after_typing_a_tap_gives_the_card_that_the_board_asks_for(app, typed, key):
    browser = visiting(app, "/analysis")
    browser.press("Analyse", **typed)
    assert "Soft 18 against 9" in tap(browser, key).text


@pytest.mark.parametrize(
    "address",
    [
        f"{SIXTEEN}&decks=2",
        pytest.param("/strategy?game=blackjack&decks=2", marks=pytest.mark.slow),
    ],
)
def test_a_look_at_the_other_game_loses_nothing(app, address):
    browser = visiting(app, address)
    before = browser.page.url
    for game in ("dice21", "blackjack"):
        tab = browser.page.soup.select_one(f"main .tabs [href*={game}]")
        assert browser.open(address.partition("?")[0] + tab["href"]).status == 200
    assert browser.page.url == before


def test_a_key_adds_to_a_hand_however_it_was_typed(app):
    # Appending to the text would give `17 2`, which is no hand.
    for typed, total in (("A7", 20), ("17", 19), ("10,6", 18)):
        browser = visiting(app, f"/analysis?hand={typed}&up=5")
        assert tap(browser, "2").totals("player") == [total]


@pytest.mark.parametrize(
    "query",
    [
        "hand=A+A+A+A+A&up=5&decks=1",
        "hand=K+Q+5&up=5",
        "hand=<b>x</b>&up=5",
        "hand=T+6&up=5+5",
        "hand=T+6&up=5&seen=banana",
        "game=dice21&total=22",
    ],
)
def test_an_impossible_position_is_explained_and_what_was_typed_stays(app, query):
    # An error page would throw away the cards that were right.
    page = Browser(app).open(f"/analysis?{query}")
    first, text = query.removeprefix("game=dice21&").split("&")[0].split("=")
    assert (page.status, worths(page), len(page.says("#problem"))) == (400, {}, 1)
    assert page.soup.find("input", attrs={"name": first})["value"] == text.replace("+", " ")
    assert "<b>x" not in page.html


@pytest.mark.parametrize(
    "address",
    [pytest.param(f"{SIXTEEN}&decks=2", marks=pytest.mark.slow), "/analysis?game=dice21&total=17"],
)
def test_every_draw_and_every_nearby_change_leads_to_a_position(app, address):
    # They must keep the rules, and a change must really change the answer.
    page = Browser(app).open(address)
    for link in page.soup.select("#onward a"):
        onward = Browser(app).open(link["href"])
        assert f"makes {onward.totals('player')[0]}" in link.text
        assert ("decks=2" in onward.url) == ("decks=2" in address)
    assert page.says("#nearby a")
    for link in page.soup.select("#nearby a"):
        assert Browser(app).open(link["href"]).data("action")[0] != page.data("action")[0]


def test_every_chart_cell_links_to_its_position_under_the_charts_rules(app):
    # The link from a surrender cell would otherwise open a table without surrender.
    page = Browser(app).open("/strategy?surrender=true")
    assert len(page.soup.select(".grid td a")) == 340
    for link in page.soup.select("td.differs a"):
        assert Browser(app).open(link["href"]).data("action")[0] == "surrender"


@pytest.mark.parametrize("game", GAMES)
def test_an_empty_board_offers_examples(app, game):
    # It is the first thing that anybody sees there.
    page = Browser(app).open(f"/analysis?game={game}")
    assert (page.status, page.says("#problem")) == (200, [])
    assert worths(Browser(app).open(page.soup.select_one("#welcome a")["href"]))


def test_a_key_keeps_text_that_cannot_be_read(app):
    # One slip in a long list of cards seen must not cost the list.
    page = tap(visiting(app, f"{SIXTEEN}&seen=5+5+x+9"), "2", to="seen")
    assert page.soup.find("input", attrs={"name": "seen"})["value"] == "5 5 x 9 2"


def test_insurance_can_be_asked_about_where_it_is_offered(app):
    # It is a decision of its own, which no cards can name.
    browser = visiting(app, "/analysis?hand=T+6&up=A")
    assert "insurance worth" not in browser.page.text
    playing = worths(browser.open(browser.page.url + "&insurance=true"))
    assert worths(browser.follow("Is insurance worth")).keys() == {"insure", "decline"}
    assert worths(browser.follow("Then how")) == playing


def test_insurance_stays_the_question_while_the_cards_seen_are_added(app):
    # That is how a counter finds out when it pays. Under another upcard there is none to ask about.
    browser = visiting(app, "/analysis?hand=T+6&up=A&decks=1&insurance=true")
    browser.follow("Is insurance worth taking first?")
    assert worths(tap(browser, "2", "3", to="seen")) == {
        "insure": pytest.approx((3 * 15 / 47 - 1) / 2),
        "decline": 0,
    }
    assert "not close" not in browser.reload().text
    assert worths(browser.press("European")).keys() == {"insure", "decline"}
    assert worths(browser.press("Analyse", up="9")).keys() == {"hit", "stand"}


def test_the_board_never_reloads_by_itself(app, monkeypatch):
    # Without a script, that would wipe the next hand while it is being typed.
    monkeypatch.setattr(Analyst, "ask", Mock(side_effect=Pending))
    browser = visiting(app, SIXTEEN)
    assert not browser.page.soup.select("meta[http-equiv=refresh]")
    assert worths(browser.follow("Look again")).keys() == {"hit", "stand", "double"}


def test_insurance_is_the_question_only_at_a_table_that_offers_it(app):
    # An address that asks about it, and names no rule against it, means such a table.
    browser = visiting(app, "/analysis?hand=T+6&up=A&legal=insure+decline")
    assert "Best move: Decline" in browser.page.text
    assert browser.page.says("[name=insurance] [selected]") == ["Yes"]
    assert "Best move: Hit" in browser.press("Analyse", insurance="False").text
