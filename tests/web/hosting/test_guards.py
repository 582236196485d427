"""Guards the limits on size and rate, the security headers, and how static files are cached."""

import gzip

import pytest

from blackjack.casino.errors import BadInput
from tests.house.playing import stored
from tests.web.browsing import Browser, visiting
from tests.web.calling import Caller, refusal


def cold(number):
    """Rules whose chart is new to the server, yet quick: only the cut card has moved."""
    return f"0.{300 + number}"


@pytest.mark.slow
def test_a_class_of_40_behind_one_address_meets_no_limit(app):
    # Each pupil plays, opens a table with a new chart, and starts a bot that opens another.
    pupils = [visiting(app, "/tables") for _ in range(40)]
    for number, pupil in enumerate(pupils):
        form = pupil.page.form("Open the table")
        fields = form.fields | {"penetration": cold(number)}
        assert pupil.client.post(form.url, data=fields).status_code == 303
        Caller(app).open("blackjack")


def test_new_players_are_limited_by_address_and_those_who_are_in_play_on(open_app):
    # A flood from one address must stop neither its earlier players nor anybody elsewhere.
    app = open_app(limit_players="2/hour")
    first, robot = visiting(app, "/"), Caller(app)
    first.press("stay")
    page = visiting(app, "/").press("stay")
    assert (page.status, "the limit is 2 per 1 hour" in page.text) == (429, True)
    assert 0 < int(page.response.headers["Retry-After"]) <= 3600
    assert refusal(robot.call("POST", "/players", json={"name": "R"})) == (429, "rate_limited")
    assert first.play("again", "stay").status == 200
    assert visiting(app, "/", address="127.0.0.2").press("stay").status == 200


def test_no_cookie_or_header_escapes_the_limit_on_players(open_app, house):
    # Cookies are free, so they can be gathered first. A deleted player's makes a new one each time.
    app = open_app(limit_players="1/hour")
    ghost = visiting(app, "/me/delete")
    cookie = ghost.cookie
    ghost.press("Yes, delete")
    for url in ("/tables", "/practice?drill=dice21"):
        visiting(app, url)  # The first look stores a chart, for everybody.
    before = stored(house)
    for url, button in (
        *(("/", "roll"), ("/me", "Save"), ("/me", "Make a new"), ("/me/delete", "Yes, delete")),
        *(("/tables", "Open the table"), ("/practice?drill=dice21", "roll")),
    ):
        browser = visiting(app, url, cookie=cookie)
        form = browser.page.form(button)
        for sender in (browser, Browser(app, cookie)):
            assert sender.send(form, headers={"X-Forwarded-For": "127.0.0.9"}).status == 429, url
    assert stored(house) == before


def test_the_browser_and_the_api_share_one_limit_on_tables(open_app):
    # Showing the form costs nothing.
    app = open_app(limit_tables="1/minute")
    browser, robot = visiting(app, "/tables"), Caller(app)
    robot.open("dice21")
    assert browser.press("Open the table").status == 429
    assert refusal(robot.call("POST", "/tables", json={"game": "dice21"})) == (429, "rate_limited")


def test_only_cold_charts_are_limited_wherever_they_are_asked_for(open_app):
    # A table's rules are charged too, since its bots and its review will need their chart.
    app = open_app(limit_charts="1/hour")
    browser, robot = visiting(app, f"/strategy?penetration={cold(0)}"), Caller(app)
    assert [browser.reload().status, browser.open("/strategy").status] == [200, 200]
    for url in ("/strategy", "/tables", "/blackjack/rules"):
        assert browser.open(f"{url}?penetration={cold(1)}").status == 429, url
    table = {"game": "blackjack", "rules": {"penetration": float(cold(1))}}
    assert robot.call("POST", "/tables", json=table).status_code == 429
    assert browser.open("/blackjack").status == 200


def test_a_setting_changes_the_body_limit_and_a_wrong_one_is_named(open_app):
    # A typing error must stop the start, and not switch a guard off.
    page = visiting(open_app(limit_body="1024"), "/me").press("Save", name="x" * 2000)
    assert (page.status, "1,024 bytes" in page.text) == (413, True)
    for name, value in (("limit_body", "16k"), ("limit_body", "0"), ("limit_tables", "many")):
        with pytest.raises(BadInput, match=f"BLACKJACK_{name.upper()}"):
            open_app(**{name: value})


def test_pages_are_never_cached_framed_or_given_inline_code(app):
    # A cached table would show an old hand on Back.
    page = Browser(app).open("/")
    headers = page.response.headers
    assert (headers["Cache-Control"], headers["X-Content-Type-Options"]) == ("no-store", "nosniff")
    assert headers["Referrer-Policy"] == "same-origin"  # A table's address is its secret.
    policy = headers["Content-Security-Policy"]
    assert all(part in policy for part in ("default-src 'self'", "frame-ancestors 'none'"))
    assert ("unsafe" in policy, page.says("style, [style], script:not([src])")) == (False, [])


def test_the_cookie_lasts_and_is_secure_exactly_on_https(app):
    # A secure cookie on a plain home network would never come back.
    for scheme, secure in (("http", False), ("https", True)):
        client = app.test_client()
        headers = client.get(f"{scheme}://localhost/").headers
        cookie = client.get_cookie(app.config["SESSION_COOKIE_NAME"])
        assert (cookie.secure, "Strict-Transport-Security" in headers) == (secure, secure)
        assert (cookie.http_only, cookie.same_site, bool(cookie.expires)) == (True, "Lax", True)


def test_static_files_are_compressed_and_cached_only_under_their_own_hash(app):
    # During an upgrade, an old page must not pin a new file to its old address.
    browser = Browser(app)
    url = browser.open("/").soup.find("link", rel="stylesheet")["href"]
    plain = browser.client.get(url)
    packed = browser.client.get(url, headers={"Accept-Encoding": "gzip"})
    assert (gzip.decompress(packed.data), plain.mimetype) == (plain.data, "text/css")
    assert (packed.cache_control.immutable, "Accept-Encoding" in packed.vary) == (True, True)
    assert "Set-Cookie" not in packed.headers
    old = browser.client.get(url.replace(url.split("/")[2], "old"))
    assert (old.data, old.cache_control.no_store) == (plain.data, True)
