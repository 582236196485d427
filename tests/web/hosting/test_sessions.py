"""Guards the session: it leads back to the same hand, and can neither undo nor repeat a move."""

from functools import partial

from blackjack import wording
from tests.house.playing import LOSE, WIN, at_once, stored
from tests.web.browsing import Browser, visiting

BUST = "T T 6 9 T"
STALE = "The table had moved on"


def test_a_visit_that_makes_no_move_writes_no_row(app, house):
    # Crawlers keep no cookie, so each of their requests is a new visitor.
    before, browser = stored(house), Browser(app)
    for rule in app.url_map.iter_rules():
        if "GET" in rule.methods and not rule.arguments and rule.rule != "/healthz":
            assert browser.open(rule.rule).status == 200, rule
    for url in ("/", "/blackjack", "/dice21?hint=1", "/blackjack/rules", "/dice21/poll"):
        assert browser.open(url).status == 200, url
    after = stored(house)
    # These are nobody's own: the day's deal, the day of the skill ranking, and the charts.
    assert len(after.pop("matches")) == 1
    after["settings"] = [row for row in after["settings"] if row.name != "skills_day"]
    assert after | {"matches": [], "solutions": []} == before


def test_a_second_tab_and_a_restart_return_to_the_same_hand_of_each_game(open_app):
    # A form from before the restart must still work, since the tab may have been open all night.
    browser = visiting(open_app(BUST, "4 5"), "/")
    browser.press("roll")
    browser.open("/blackjack")
    hit = browser.press("deal").form("hit")
    later = Browser(open_app(BUST, "4 5"), browser.cookie)
    assert later.open("/dice21").totals("player") == [4]
    assert later.open("/blackjack").totals("player") == [16]
    assert later.send(hit).totals("player") == [26]


def test_an_old_cookie_with_its_old_form_undoes_no_loss(open_app):
    # With the round in the cookie, it would.
    app = open_app(BUST)
    browser = visiting(app, "/blackjack")
    stand, cookie = browser.press("deal").form("stand"), browser.cookie
    browser.press("hit")
    page = Browser(app, cookie).send(stand)
    assert (page.totals("player"), page.result, page.chips) == ([26], "dealer", 990)
    assert STALE in page.text


def test_a_double_click_counts_once(open_app):
    # Both clicks are on their way before either is answered. The first also creates the table.
    app = open_app(dice="2 3 4 5")
    browser = visiting(app, "/")
    for total in (2, 5):
        roll = browser.reload().form("roll")
        pages = at_once(*(partial(Browser(app, browser.cookie).send, roll) for _ in range(4)))
        assert [page.totals("player") for page in pages] == [[total]] * 4
        assert sum(STALE in page.text for page in pages) == 3


def test_a_form_from_an_earlier_round_does_not_play_this_one(open_app):
    # Back shows the same buttons over other cards.
    browser = visiting(open_app(WIN), "/blackjack")
    stand = browser.press("deal").form("stand")
    browser.play("stand", "deal")
    assert (browser.send(stand).result, browser.page.chips) == (None, 1000)


def test_a_forged_cookie_is_a_new_visitor(open_app):
    # The signature is all that ties a browser to a player.
    browser = visiting(open_app(WIN, secret_key="one"), "/blackjack")
    browser.play("deal", "stand")
    for cookie in (browser.cookie, "nonsense"):
        assert Browser(open_app(WIN, secret_key="two"), cookie).open("/blackjack").chips == 1000


def test_a_void_round_is_explained_and_refunded(open_app):
    # A hand that vanished without a word would look like theft.
    browser = visiting(open_app(LOSE), "/blackjack")
    browser.press("deal")
    page = Browser(open_app(WIN), browser.cookie).open("/blackjack")
    assert (wording.VOID in page.text, page.chips, page.legal) == (True, 1000, {"deal"})
