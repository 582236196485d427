"""Guards the JSON API. Every answer here is also held to the OpenAPI document."""

import pytest

from blackjack.house.clocks import IDLE_SECONDS, TURN_SECONDS
from tests.house.playing import LOSE, WIN, stored
from tests.web.browsing import visiting
from tests.web.calling import Caller, refusal


def test_a_machine_plays_blackjack_under_its_own_rules(open_app):
    # Chips are numbers of chips here, and not the hundredths that are used inside.
    robot = Caller(open_app("T A 9 7"))
    table = robot.open("blackjack", insurance=True)
    assert (table["legal"], table["chips"], table["rules"]["insurance"]) == (["deal"], 1000, True)
    assert robot.move("deal", bet=5, phrase="lucky")["legal"] == ["insure", "decline"]
    assert robot.move("insure")["chips"] == 992.5
    table = robot.move("stand")
    assert (table["result"], table["chips"], table["rounds"]) == ("player", 1002.5, 1)
    assert robot.look() == table


def test_a_machine_plays_dice_and_is_ranked_apart(open_app):
    # The totals on the highscore are people's.
    app = open_app(dice="6 6 6 6 6 5")
    robot = Caller(app, "Deep <b>Thought")
    assert robot.open("dice21")["legal"] == ["roll", "stay"]
    table = [robot.move(action) for action in ("roll", "roll", "roll", "stay")][-1]
    assert (table["result"], table["legal"]) == ("player", ["again"])
    page = visiting(app, "/highscore").page
    assert page.says("[data-game=dice21] [data-score=player]") == ["0"]
    assert "Deep <b>Thought" in page.says("#dice21-machines ~ table")[0]


def test_a_machine_rebuys_leaves_and_comes_back_to_its_stack(open_app):
    # The same seat rules hold for it as for a person.
    robot = Caller(open_app(LOSE))
    link = robot.open("blackjack")["url"]
    robot.move("deal", bet=1000)
    assert robot.move("stand")["legal"] == ["rebuy"]
    robot.move("rebuy")
    robot.move("deal", bet=100)
    assert (robot.leave()["seat"], robot.table["legal"]) == (None, [])
    assert (robot.join(link)["chips"], robot.table["seats"][0]["rebuys"]) == (900, 1)


def test_requests_work_as_programs_write_them(open_app):
    # Languages differ on null for "none" and 10.0 for 10, and curl sends no JSON content type.
    robot = Caller(open_app(WIN))
    body = '\ufeff {"game": "Blackjack", "rules": null, "note": "ignored"}\r\n'
    assert robot.call("POST", "/tables", data=body).status_code == 201
    assert robot.move(" DEAL ", bet=10.0, phrase=None)["chips"] == 990
    assert robot.move("stand", bet=None)["chips"] == 1010


def test_only_a_machines_own_token_is_let_in(app, house):
    # The API has no CSRF check, so a person's cookie or link must not work here.
    robot, person = Caller(app), visiting(app, "/me")
    link = person.press("Make a new").soup.select_one("input[readonly]")["value"]
    robot.open("dice21")
    (hashed,) = (row.token for row in stored(house)["players"] if row.machine)
    wrong = ("", "Bearer", "Bearer a=b", "Bearer å", "Basic !", robot.token, f"Bearer {hashed}")
    for value in (*wrong, f"Bearer {link.rpartition('/')[2]}"):
        headers = {"Authorization": value, "Cookie": f"baize={person.cookie}"}
        response = robot.call("GET", robot.path, headers=headers)
        assert refusal(response) == (401, "unauthorized"), value
        assert response.headers["WWW-Authenticate"].startswith("Bearer")
    for method, path in (("POST", "/seats"), ("DELETE", "/seats/me"), ("POST", "/moves")):
        assert robot.call(method, robot.path + path, headers={}).status_code == 401
    assert robot.call("POST", "/tables", headers={}).status_code == 401


def test_a_refused_move_has_a_stable_code_and_changes_nothing(open_app):
    # A bot decides by the code whether to look again or to give up.
    app = open_app("T T T 9 9 9")
    first, second, watcher = (Caller(app) for _ in range(3))
    second.join(first.open("blackjack")["url"])
    watcher.call("GET", first.path)
    spent = first.table["turn"]
    for bet in (None, 0, -5, 2.5, 1001, 1e25, "10", True, [10]):
        assert refusal(first.attempt("deal", bet=bet)) == (422, "bad_bet"), bet
    first.move("deal", bet=10)
    before = second.move("deal", bet=10)
    first.look()
    assert refusal(first.attempt("deal", bet=10, turn=spent)) == (409, "stale_turn")
    assert refusal(first.attempt("split")) == (422, "illegal_move")
    assert refusal(second.attempt("stand")) == (422, "illegal_move")
    assert refusal(watcher.attempt("stand", turn=first.table["turn"])) == (403, "not_seated")
    assert refusal(watcher.call("DELETE", f"{first.path}/seats/me")) == (403, "not_seated")
    assert second.look() == before
    assert before["seconds_left"] == TURN_SECONDS


def test_a_table_that_is_missing_full_or_closed_says_which(app, clock):
    # All three come as JSON, even where no route matches.
    *seated, eighth = (Caller(app) for _ in range(8))
    link = seated[0].open("blackjack")["url"]
    for robot in seated:
        robot.join(link)
    seats = f"{seated[0].path}/seats"
    for path in ("/tables/" + "0" * 24, "/tables/dice21:1", "/nothing"):
        assert refusal(eighth.call("GET", path)) == (404, "not_found")
    assert refusal(eighth.call("PUT", seats)) == (405, "method_not_allowed")
    assert refusal(eighth.call("POST", seats)) == (409, "table_full")
    clock.now += IDLE_SECONDS
    assert refusal(eighth.call("POST", seats)) == (409, "table_closed")
    assert (seated[0].look()["closed"], seated[0].table["legal"]) == (True, [])


@pytest.mark.parametrize("path", ["/players", "/tables", "/tables/CODE/moves"])
def test_an_unreadable_body_is_a_400_and_an_oversized_one_a_413(app, house, path):
    # Each of these can make a JSON parser raise something other than its own error.
    robot = Caller(app)
    path = path.replace("CODE", robot.open("dice21")["code"])
    before = stored(house)
    for body in (
        *("", "null", "[]", "{}", '{"name": ', "name=Robot", b"\xff\xfe{\0}\0", "{\0}"),
        *("[" * 8000, '{"a":' * 3000, '{"a":' * 50 + "1" + "}" * 50),
        *('{"bet": NaN}', '{"bet": 1e999}', '{"bet": ' + "9" * 5000 + "}"),
        *('{"name": 5, "game": [], "action": {}}', '{"name": "a", "name": "b"}'),
        r'{"name": "\ud800", "game": "\ud800", "action": "\ud800", "turn": ""}',
    ):
        assert refusal(robot.call("POST", path, data=body)) == (400, "bad_input"), body[:20]
    assert refusal(robot.call("POST", path, json={"name": "x" * 20_000})) == (413, "too_large")
    assert stored(house) == before


def test_a_wrong_value_is_named(app):
    # Whoever writes a bot has only this message to go by.
    robot = Caller(app)
    for path, body, named in (
        ("/players", {"name": "x" * 31}, "at most 30"),
        ("/tables", {"game": "poker"}, "'poker'"),
        ("/tables", {"game": "blackjack", "rules": []}, '"rules"'),
        ("/tables", {"game": "blackjack", "rules": {"decks": 9}}, "decks"),
        ("/tables", {"game": "blackjack", "rules": {"das": {"a": 1}}}, "das"),
        ("/tables", {"game": "dice21", "rules": {"decks": 1}}, "has none"),
    ):
        response = robot.call("POST", path, json=body)
        assert (refusal(response), named in response.json["message"]) == ((400, "bad_input"), True)


def test_null_stands_for_a_missing_key_at_any_depth(app):
    # Generated clients send every key that they know.
    assert Caller(app).open("blackjack", decks=None, surrender=True)["rules"]["decks"] == 6
