"""Guards what no player may read: the hole card, a live seed, and what belongs to another."""

import json

from tests.house.playing import stored
from tests.web.browsing import Browser, visiting
from tests.web.calling import Caller

OWN_PAGES = ("/highscore", "/history", "/history/1", "/history.jsonl", "/history.csv", "/review")


def all_that_is_readable(browser, table):
    urls = (table, f"{table}?hint=1", f"{table}/poll", *OWN_PAGES)
    pages = [browser.open(url) for url in urls]
    return "".join(f"{page.response.headers}{page.html}" for page in pages) + str(browser.session)


def test_the_hole_card_is_nowhere_until_it_is_turned(open_app):
    # It could hide in a picture's name, a label for screen readers, a total or a count.
    app = open_app("9 9 8 7 7 QH 5")
    host = visiting(app, "/tables")
    table = host.press("Open the table").url
    watcher, robot = visiting(app, table), Caller(app)
    robot.join(table)
    host.play("counting", "deal")
    robot.move("deal", bet=10)
    for browser in (host, watcher):
        readable = all_that_is_readable(browser, table)
        assert "card-QH" not in readable
        assert "queen of hearts" not in readable
        assert browser.open(table).totals("dealer") == [8]
    assert "Running +0" in host.page.text
    assert "QH" not in json.dumps(robot.look())
    host.press("stand")
    robot.look()
    assert "QH" in json.dumps(robot.move("stand"))
    assert all(shown in watcher.reload().html for shown in ("card-QH", "queen of hearts"))


def test_a_live_seed_and_another_players_secrets_are_nowhere(app, house):
    # A finished round is in history while its shoe goes on, and its seed tells every card to come.
    host = visiting(app, "/tables")
    table = host.press("Open the table").url
    friend, robot = visiting(app, table), Caller(app)
    friend.press("Take a seat")
    robot.join(table)
    robot.move("deal", bet=10)
    robot.leave()
    for action in ("deal", "stand"):
        for browser in (host, friend):
            if action in browser.reload().legal:
                browser.press(action)
    assert friend.open("/history").data("proof") == ["waiting"]
    (row,) = stored(house)["tables"]
    secrets = (json.loads(row.state)["secret"], host.session["player"], robot.token)
    readable = all_that_is_readable(friend, table) + json.dumps(robot.look())
    assert [secret for secret in secrets if secret in readable] == []
    assert row.code not in friend.open("/history.jsonl").html  # People pass their exports on.


def test_nobody_else_can_read_a_history(app):
    # Round numbers count from 1 for everybody, so guessing one is easy.
    visiting(app, "/").press("stay")
    stranger = Browser(app)
    assert stranger.open("/history/1").status == 404
    assert stranger.open("/history.jsonl").html == ""
    assert "No rounds yet" in stranger.open("/history").text
