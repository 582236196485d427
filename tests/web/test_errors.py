"""Guards failures: each is a page of ours that leads back to the table, and tells no secret."""

import pytest

from blackjack.house.tables import Tables
from blackjack.storage.database import Database, Unavailable
from tests.house.playing import WIN
from tests.web.browsing import Browser, visiting
from tests.web.calling import Caller, refusal

ODD = ("", "0", "-1", "x", "9" * 5000, "٣", "²", "nan", "\0", "<b>")


def assert_ours(browser, status, cause):
    page = browser.page
    assert (page.status, cause in page.says("[data-error]")[0]) == (status, True)
    assert "Content-Security-Policy" in page.response.headers


def test_each_mistake_gets_a_page_that_leads_back_to_the_table(open_app):
    # The server's own pages are dead ends.
    browser = visiting(open_app(WIN), "/blackjack")
    deal = browser.page.form("deal").fields
    for status, cause, url, options in (
        (400, "out of date", "/blackjack", {"data": deal | {"csrf_token": "old"}}),
        (400, "no game 'poker'", "/tables", {"data": deal | {"game": "poker"}}),
        (404, "nothing at that address", "/nowhere", {}),
        (405, "does not take", "/highscore", {}),
        (413, "16,384 bytes", "/blackjack", {"data": deal | {"phrase": "x" * 20_000}}),
    ):
        browser.open(url, method="POST", **options)
        assert_ours(browser, status, cause)
        assert browser.follow("Back to the table").legal in ({"deal"}, {"roll", "stay"})
    assert "GET" in browser.open("/highscore", method="POST").response.headers["Allow"]


def test_a_browser_without_cookies_is_told_so(app):
    # Every move would otherwise fail for no reason that it can see.
    roll = visiting(app, "/").page.form("roll")
    browser = Browser(app)
    browser.send(roll)
    assert_ours(browser, 400, "cookies are off")


def test_a_crash_is_logged_without_the_tables_code_and_shown_without_its_cause(
    app, monkeypatch, caplog
):
    # The code is all that keeps strangers out, and logs get passed around.
    robot, browser = Caller(app), Browser(app)
    robot.open("dice21")
    monkeypatch.setattr(Tables, "look", lambda *_: 1 / 0)
    assert "division" not in browser.open(robot.path).html
    assert_ours(browser, 500, "our fault")
    assert refusal(robot.call("GET", robot.path)) == (500, "internal")
    assert ("ZeroDivisionError" in caplog.text, robot.table["code"] in caplog.text) == (True, False)


def test_a_database_that_is_down_gives_503_and_the_same_move_works_afterwards(
    open_app, monkeypatch
):
    # The error page must not need the database itself.
    def down(_database):
        raise Unavailable("disk on fire")

    app = open_app(WIN)
    browser, robot = visiting(app, "/blackjack"), Caller(app)
    deal = browser.page.form("deal")
    with monkeypatch.context() as patch:
        patch.setattr(Database, "read", down)
        patch.setattr(Database, "write", down)
        assert "Retry-After" in browser.send(deal).response.headers
        assert_ours(browser, 503, "nothing was changed")
        assert refusal(robot.call("POST", "/tables", json={"game": "dice21"})) == (
            503,
            "unavailable",
        )
        assert browser.open("/healthz").status == 503
    assert (browser.open("/healthz").status, browser.send(deal).chips) == (200, 990)


@pytest.mark.parametrize(
    ("method", "url", "keys"),
    [
        pytest.param("GET", "/highscore", "dice21 dice21-machines", marks=pytest.mark.slow),
        ("GET", "/history", "page"),
        pytest.param("GET", "/history/1", "step", marks=pytest.mark.slow),
        pytest.param("GET", "/review", "last game", marks=pytest.mark.slow),
        pytest.param("GET", "/strategy", "game decks penetration", marks=pytest.mark.slow),
        ("GET", "/dice21/poll", "version"),
        pytest.param("POST", "/practice", "turn card action", marks=pytest.mark.slow),
        ("POST", "/blackjack/bots", "bot seat"),
        pytest.param("POST", "/blackjack/free", "seat player", marks=pytest.mark.slow),
    ],
)
def test_no_odd_value_crashes_a_page(app, method, url, keys):
    # Addresses get edited and cut short, and a number may be too long for `int` or the database.
    browser = visiting(app, "/")
    token = {"csrf_token": browser.press("stay").form("again").fields["csrf_token"]}
    for key in keys.split():
        for value in ODD:
            sent = {"data" if method == "POST" else "query_string": token | {key: value}}
            assert browser.client.open(url, method=method, **sent).status_code < 500, (key, value)


def test_no_odd_address_crashes_a_page(app):
    # The same values, in the path.
    client = app.test_client()
    for value in filter(None, ODD):
        for start in ("/history/", "/recover/", "/tables/", "/static/x/", "/practice?drill=x"):
            assert client.get(start + value).status_code == 404, (start, value[:9])


def test_a_trailing_slash_changes_nothing_on_any_route(app):
    # People type one, and chat apps add one.
    browser, robot = visiting(app, "/"), Caller(app)
    robot.open("dice21")
    plain = [rule.rule for rule in app.url_map.iter_rules() if not rule.arguments]
    for path in (*plain, "/blackjack", "/dice21/poll", robot.path, f"/api/v1{robot.path}"):
        for method in ("HEAD", "POST"):
            answers = [browser.client.open(url, method=method) for url in (path, f"{path}/")]
            assert answers[0].status_code == answers[1].status_code != 404, (method, path)


def test_a_refused_form_leaves_the_cookie_alone(app):
    # A form on another site is sent without the cookie, and a new one would replace the player.
    for url in ("/", "/me", "/tables", "/nowhere"):
        assert "Set-Cookie" not in app.test_client().post(url).headers, url


@pytest.mark.parametrize("mangled", [str.upper, "{}.".format, "{}).".format])
def test_a_link_opens_in_capitals_or_with_punctuation_after_it(app, mangled):
    # It was read off a wall, or copied from a sentence.
    for maker, button in (("/matches", "Make the match"), ("/tables", "Open the table")):
        path = visiting(app, maker).press(button).response.request.path
        page = Browser(app).open(mangled(path))
        assert (page.status, page.response.request.path) == (200, path)
    assert Browser(app).open(mangled("/nowhere")).status == 404
