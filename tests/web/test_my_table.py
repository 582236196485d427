"""Guards that a player has one table, which every page follows and names."""

import pytest

from tests.web.browsing import Browser, visiting
from tests.web.test_account import recovery_link

FOLLOWERS = ("/my-table", "/strategy", "/analysis", "/count", "/tables", "/matches")
SIXTEEN = "/analysis?hand=T+6&up=T"


@pytest.fixture
def browser(app):
    """Of a player whose table has surrender."""
    browser = visiting(app, "/my-table?surrender=true")
    browser.press("choose")
    return browser


def whose(page):
    (table,) = page.data("table")
    return table, *page.says("[data-table] b")


def test_every_page_follows_the_table_and_names_it(browser):
    for address in FOLLOWERS:
        assert whose(browser.open(address)) == ("mine", "Custom rules"), address
    assert "Surrender" in browser.open("/blackjack").says(".print")[0]


def test_each_cell_of_the_chart_has_its_code_in_every_language(browser):
    page = browser.open("/strategy", headers={"Accept-Language": "sv"})
    codes = dict(zip(page.data("cell"), page.data("code"), strict=True))
    assert (len(codes), codes["hard-16-T"], codes["soft-18-3"]) == (340, "Rh", "Ds")


def test_other_rules_are_called_so_and_change_nothing_until_they_are_chosen(browser):
    assert whose(browser.open("/strategy?surrender=false")) == ("other", "House")
    assert whose(browser.follow("Back to mine")) == ("mine", "Custom rules")
    browser.open(SIXTEEN)
    browser.follow("Make it mine")
    page = browser.press("choose")
    assert (page.url.endswith(SIXTEEN), whose(page)) == (True, ("mine", "House"))


def test_a_board_on_the_house_rules_stays_on_them_when_it_is_cleared(browser):
    # Its address would otherwise be the bare one, which is the player's own table.
    assert whose(browser.open(SIXTEEN)) == ("other", "House")
    assert whose(browser.press("clear")) == ("other", "House")


def test_a_board_on_the_players_table_puts_its_rules_in_the_address(app, browser):
    browser.open("/analysis")
    shared = browser.press("Analyse", hand="T 6", up="T").url
    assert "surrender" in Browser(app).open(shared).data("action")


def test_a_drill_keeps_the_rules_that_its_address_names(browser):
    browser.open("/count/drills/tray?decks=2")
    assert "decks=2" in browser.press("Begin").url
    assert whose(browser.open("/count/drills/tray?decks=2"))[0] == "other"


@pytest.mark.parametrize(
    ("address", "back"),
    [
        ("/blackjack/rules", "/blackjack"),
        ("/learn/table", "/learn"),
        ("/my-table?back=/count", "/count"),
        ("/my-table?back=//example.org", "/my-table"),
    ],
)
def test_a_choice_sets_felt_and_course_and_leads_back_within_the_site(app, house, address, back):
    browser = visiting(app, address)
    form = browser.page.form("choose", surrender="True")
    assert browser.client.post(form.url, data=form.fields).location == back
    me = house.players.find(browser.session["player"])
    assert house.my_table.felt(me, house.games["blackjack"]).surrender
    assert house.school.syllabuses.rules(me).surrender


def test_the_table_follows_a_recovery_link_and_goes_with_a_deletion(app, house, browser):
    me = house.players.find(browser.session["player"])
    phone = visiting(app, recovery_link(browser))
    phone.press("Continue")
    assert whose(phone.open("/my-table")) == ("mine", "Custom rules")
    house.players.delete(me)
    assert whose(phone.reload()) == ("mine", "House")
    assert not house.my_table.rules(me, house.games["blackjack"]).surrender
