"""Guards which language a page is in, and what stays the same in all of them."""

import re

import pytest

from blackjack.house.names import default_name
from tests.house.playing import WIN
from tests.web.browsing import Browser
from tests.web.calling import Caller


def speaking(app, accepted, url="/"):
    browser = Browser(app)
    browser.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = accepted
    browser.open(url)
    return browser


def language(page):
    return page.soup.html["lang"]


@pytest.mark.parametrize(
    ("accepted", "chosen"),
    [
        ("sv-SE,sv;q=0.9,en;q=0.8", "sv"),
        ("nb-NO", "nb"),
        ("NO", "nb"),
        ("nn,en;q=0.5", "nb"),
        ("da,sv;q=0.2,en;q=0.7", "en"),
        ("sv;q=0,de", "en"),
        ("*", "en"),
        (";;,", "en"),
    ],
)
def test_a_page_follows_the_browser(app, accepted, chosen):
    # Also one that no route answers.
    browser = speaking(app, accepted)
    assert (language(browser.page), language(browser.open("/nowhere"))) == (chosen, chosen)


def test_a_choice_beats_the_browser_keeps_the_page_and_follows_the_player(app):
    # The phone has never chosen, and later hears of a change made on the laptop.
    laptop = speaking(app, "nb", "/strategy?game=dice21")
    page = laptop.press("sv")
    assert (language(page), page.url.endswith("/strategy?game=dice21")) == ("sv", True)
    token = laptop.open("/me").soup.find("input", {"name": "csrf_token"})["value"]
    made = laptop.open("/me/link", method="POST", data={"csrf_token": token})
    phone = speaking(app, "en", made.soup.select_one("input[readonly]")["value"])
    assert language(phone.press("Continue")) == "sv"
    laptop.press("nb")
    assert language(phone.open("/")) == "nb"


@pytest.mark.parametrize("back", ["//example.org", "/\\example.org", "https://example.org", "/\n/"])
def test_the_switch_leads_only_to_our_own_pages(app, back):
    # A hidden field is no guard.
    browser = speaking(app, "en", "/rules")
    assert browser.press("sv", back=back).url == "http://localhost/"


def test_two_people_at_one_table_each_see_their_own_language(app):
    # Parts of the table are rendered once and remembered.
    host = speaking(app, "en", "/tables?game=dice21")
    friend = speaking(app, "sv", host.press("Open the table").url)
    friend.send(friend.page.form(friend.page.says("#move button")[0][:-1]))
    for browser in (host, friend):
        browser.reload()
        browser.press("again")
    assert host.reload().says("button[value=roll]")[0].startswith("Roll")
    host.press("stay")
    assert [each[:-1] for each in friend.reload().says("[name=action]")] == ["Rulla", "Stanna"]


def test_figures_are_written_and_read_as_the_language_does(open_app):
    # The hook beside the figure is for programs, and stays as it was.
    browser = speaking(open_app("A 9 K 9"), "sv", "/blackjack")
    assert browser.press("deal", bet="1,000").status == 422
    page = browser.press("deal", bet="5")
    assert (page.says("[data-chips]"), page.data("chips")) == (["1 007,5"], ["1007.5"])
    assert browser.press("deal", bet="1 000").chips == 2507.5


@pytest.mark.parametrize(
    "url", ["/learn/lessons/totals", "/analysis?hand=16vT", "/strategy?game=dice21"]
)
def test_english_figures_have_a_true_minus(app, url):
    text = speaking(app, "en", url).page.text
    assert set(re.findall(r"([-−])0\.\d", text)) == {"−"}


def test_exports_and_the_api_are_the_same_in_every_language(open_app):
    # Programs read them.
    app = open_app(WIN)
    browser = speaking(app, "en", "/blackjack")
    browser.play("deal", "stand")
    english = [browser.open(f"/history.{kind}").html for kind in ("jsonl", "csv")]
    browser.open("/")
    browser.press("sv")
    assert [browser.open(f"/history.{kind}").html for kind in ("jsonl", "csv")] == english
    robot = Caller(app)
    robot.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "sv"
    robot.open("blackjack")
    assert robot.attempt("deal", bet=2000).json["message"] == "You have only 1,000 chips."


def test_a_made_up_name_follows_its_players_language_and_a_chosen_one_stays(app):
    def name():
        return browser.open("/me").soup.select_one("#name")["value"]

    browser = speaking(app, "sv")
    assert name() == default_name(me := browser.session["player"], "sv") != default_name(me, "en")
    browser.press("en")
    assert name() == default_name(me, "en")
    browser.press("Save", name="Åsa")
    browser.press("nb")
    assert name() == "Åsa"
