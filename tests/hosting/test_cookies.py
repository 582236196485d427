"""Guards a player's cookie against the host's set-up: clocks that differ, and a second Baize."""

import re
import time
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from flask import Flask
from itsdangerous import TimestampSigner

from blackjack.house.players import visitor


def signed_by_1_0(key, player):
    app = Flask(__name__)
    app.secret_key = key
    session = {"_permanent": True, "player": player.id, "tables": {}}
    return app.session_interface.get_signing_serializer(app).dumps(session)


def named(house, name):
    house.players.rename(player := visitor(), name)
    return player


def test_a_cookie_from_any_clock_and_from_1_0_finds_its_player(serve, visit, house, monkeypatch):
    # Servers' clocks differ, and a small computer without a battery wakes up in the past.
    server, ada = serve(secret_key="key"), named(house, "Ada")
    for ahead in (2, 10**8, -(10**8)):
        monkeypatch.setattr(
            TimestampSigner, "get_timestamp", lambda _, s=ahead: int(time.time() + s)
        )
        browser = visit(server, cookie=f"baize={signed_by_1_0('key', ada)}")
        assert browser.cookie.startswith("baize-")  # Out of the way of any 1.0 on this host.
        assert 'value="Ada"' in browser.ask("/me")

    theirs = f"baize={signed_by_1_0('another key', ada)}"
    browser.cookie = f"{theirs}; {browser.cookie}"
    assert 'value="Ada"' in browser.ask("/me")
    stranger = visit(server, cookie=theirs)
    assert stranger.cookie.startswith("baize-")
    assert 'value="Ada"' not in stranger.ask("/me")


def test_two_baizes_on_one_host_each_keep_their_player(serve, tmp_path):
    # Cookies ignore ports, as this jar does too.
    servers = [serve(), serve(instance=tmp_path / "other", database_url="")]
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def player_at(server):
        with browser.open(Request(f"http://127.0.0.1:{server.port}/me/delete")) as page:
            return re.search(r'name="confirm"\s+value="(\w+)"', page.read().decode())[1]

    first = [player_at(server) for server in servers]
    assert [player_at(server) for server in servers] == first
