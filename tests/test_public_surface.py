"""Guards what docs/compatibility.md promises. A name may be added here, but never taken away."""

import inspect
from dataclasses import fields

import blackjack
from blackjack.games import GAMES
from blackjack.settings import Settings
from blackjack.web import create_app
from tests.web.calling import DOCUMENT

KEPT_ROUTES = {
    *("GET /", "GET /highscore", "GET /rules", "GET /strategy", "GET /review", "GET /practice"),
    "GET /today",
    *("GET /puzzles", "POST /puzzles", "GET /puzzles/run"),
    *("GET /join", "POST /join", "GET /classes", "POST /classes", "GET /classes/CODE"),
    *("GET /history", "GET /history.jsonl", "GET /history.csv", "GET /recover/X", "GET /healthz"),
    *("GET /dice21", "POST /dice21", "GET /blackjack", "POST /blackjack"),
    *("GET /tables/CODE", "POST /tables/CODE", "GET /api/v1/openapi.json"),
    *("POST /api/v1/players", "POST /api/v1/tables", "GET /api/v1/tables/CODE"),
    *("POST /api/v1/tables/CODE/seats", "DELETE /api/v1/tables/CODE/seats/me"),
    "POST /api/v1/tables/CODE/moves",
    *("GET /analysis", "GET /learn", "GET /count", "GET /daily", "GET /matches/CODE"),
    *("POST /api/v1/matches", "POST /api/v1/matches/CODE/entries", "GET /api/v1/matches/CODE"),
    "POST /api/v1/matches/CODE/close",
    *("GET /my-table", "POST /my-table", "GET /side-bets", "GET /lab"),
    *("GET /learn/tests/exam", "GET /count/indices", "GET /count/drills/tags", "GET /count/test"),
}

KEPT_KEYS = {
    "NewPlayer": "name",
    "Token": "token",
    "NewTable": "game rules",
    "Move": "action turn bet phrase",
    "Table": "code url game rules closed rounds seat legal turn chips seconds_left commitment "
    "result seats view",
    "Seat": "seat name kind host chips bet last_bet rebuys wins losses draws sitting_out leaving",
    "View": "seat dealer hands active legal chips seen side_bets",
    "Hand": "seat stake draws places total soft outcome net",
    "SideBet": "seat name stake net",
    "NewMatch": "game rules rounds",
    "MatchLink": "code url",
    "Match": "game rounds closed commitment seed standings",
    "Standing": "name machine rounds cost seconds net",
    "Error": "error message",
}


def test_the_python_api():
    # Bots read these fields by name, and scripts pass these arguments by name.
    assert blackjack.__all__ == ["Hand", "Refusal", "Result", "Strategy", "View", "simulate"]
    assert " ".join(inspect.signature(blackjack.simulate).parameters) == (
        "game strategies rounds seed jobs rules progress"
    )
    assert " ".join(blackjack.Result._fields) == "strategy rounds ev stderr wins losses draws"
    assert " ".join(blackjack.Hand._fields) == "seat stake draws places total soft outcome net"
    assert " ".join(blackjack.View._fields) == (
        "rules seat dealer hands active legal chips seen side_bets"
    )


def test_the_settings():
    # Each is an environment variable in somebody's service file.
    assert " ".join(each.name for each in fields(Settings)) == (
        "instance database_url secret_key proxy limit_body limit_players limit_tables limit_charts"
        " limit_guesses time_zone"
    )


def test_the_routes(house):
    # Bookmarks, invitations and bots hold these addresses.
    routes = create_app(house).url_map.bind("localhost")
    for route in KEPT_ROUTES:
        method, path = route.split()
        assert routes.test(path.replace("CODE", "0" * 24), method), route


def test_the_keys_of_the_json_api():
    # The other tests check answers against the document, which would follow a renamed key.
    shapes = DOCUMENT["components"]["schemas"]
    for name, keys in KEPT_KEYS.items():
        assert set(shapes[name]["properties"]) == set(keys.split()), name


def test_the_table_rules():
    # They are typed after --rule, and stand in addresses, requests, exports and stored rounds.
    assert " ".join(GAMES["blackjack"].rules.options()) == (
        "decks soft17 payout double das max_hands resplit_aces surrender insurance hole_card ties "
        "penetration"
    )
