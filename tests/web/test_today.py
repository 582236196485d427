"""Guards /today, the way back to what is open, and that a finished match leads on."""

import pytest

from tests.house.matching import Entrant, by_the_book, daily, make, timid
from tests.house.playing import stored
from tests.web.browsing import visiting
from tests.web.table.test_shared import open_table

DAY = 24 * 60 * 60


@pytest.fixture
def house(app):
    return app.extensions["house"]


def player_of(house, browser):
    browser.open("/me")
    browser.press("Save", name="Ada")
    return house.players.find(browser.session["player"])


def test_a_mere_visitor_is_invited_to_begin_and_leaves_nothing_behind(app, house):
    visiting(app, "/learn")  # The analyst's answers are nobody's own.
    before = stored(house)
    page = visiting(app, "/today").page
    assert page.says("h1") == ["Welcome to Baize"]
    assert (len(page.says(".invitation")), page.says(".tiles .big")) == (4, [])
    assert "/learn/lessons/" in page.link("Continue")
    assert stored(house) == before


def test_a_returning_player_sees_their_daily_their_streak_and_what_is_due(app, house, clock):
    ada = visiting(app, "/")
    ada.press("stay")
    entrant = Entrant(house, daily(house), player=player_of(house, ada)).decide(timid, 2)
    assert "2 of 20" in ada.open("/today").says("#daily")[0]
    assert ada.page.says(".tiles .big")[0] == "1"
    entrant.decide(timid)
    assert "1 day in a row Done for today" in ada.open("/today").says("#daily")[0]
    for lesson in house.school.path.progress(entrant.player).lessons:
        house.school.path.read(entrant.player, lesson)  # Until then, mistakes wait.
    clock.now += DAY
    assert "keep your streak" in ada.open("/today").says("#daily")[0]
    assert "due" in ada.page.says("#due")[0]


def test_a_pupil_finds_the_way_back_to_a_match_until_it_is_over(app, house, clock):
    match = make(house)
    pupil = visiting(app, f"/matches/{match.code}")
    pupil.press("deal")
    for url in ("/today", "/", "/highscore"):
        assert pupil.open(url).soup.select(f"main a[href$='{match.code}']"), url
    clock.now += 8 * DAY
    assert not pupil.open("/today").says("#together li a")


def test_a_friend_is_asked_for_a_name_and_tables_are_told_apart(app):
    host, link = open_table(app)
    for _ in range(2):
        host.open("/tables?game=blackjack")
        host.press("Open the table")
    friend = visiting(app, link)
    refused = friend.press("Take a seat", name="x" * 31)
    assert (refused.status, refused.form("Take a seat").fields["name"]) == (422, "x" * 31)
    assert friend.press("Take a seat", name=" Bo ").legal
    host.open(link)
    host.press("Add a bot")
    titles = host.open("/today").says("#together li a")
    assert "Blackjack with Bo" in titles
    assert len(set(titles)) == 3


def test_a_perfect_match_is_praised_and_leads_on(app, house):
    match, ada = make(house), visiting(app, "/")
    Entrant(house, match, player=player_of(house, ada)).decide(by_the_book)
    page = ada.open(f"/matches/{match.code}")
    assert (page.says(".praise"), page.says("#compared > .decision")) == (["Perfect!"], [])
    assert ada.follow("Challenge your friends").status == 200
