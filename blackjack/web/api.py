"""The JSON API for network players. openapi.json describes it."""

from importlib.resources import files

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from blackjack.casino.chips import parse_bet, to_number
from blackjack.casino.errors import BadBet, BadInput
from blackjack.casino.player import Player
from blackjack.casino.view import winner
from blackjack.games import find_game
from blackjack.house.scene import Scene
from blackjack.house.seat_views import SeatView
from blackjack.records.fields import field
from blackjack.records.lines import parse_object
from blackjack.records.views import Json, view_to_json
from blackjack.web.addresses import reachable_url
from blackjack.web.computing import charge_if_new
from blackjack.web.guards import charge
from blackjack.web.visitors import house

blueprint = Blueprint("api", __name__, url_prefix="/api/v1")


@blueprint.get("/openapi.json")
def openapi() -> Response:
    document = files(__package__).joinpath("openapi.json").read_bytes()
    return Response(document, mimetype="application/json")


@blueprint.post("/players")
def register() -> ResponseReturnValue:
    name = field(_body(), "name", str)
    charge("players")
    return {"token": house().players.register_machine(name)}, 201


@blueprint.post("/tables")
def open_table() -> ResponseReturnValue:
    caller, body = _caller(), _body()
    game = find_game(field(body, "game", str), house().games)
    rules = game.rules.changed(
        _without_nulls(field(body, "rules", dict) if "rules" in body else {})
    )
    charge("tables")
    charge_if_new(game, rules)
    return _table(house().tables.open(game, rules, caller)), 201


@blueprint.get("/tables/<code:code>")
def look(code: str) -> Json:
    return _table(house().tables.look(code, _caller()))


@blueprint.post("/tables/<code:code>/seats")
def sit(code: str) -> Json:
    return _table(house().tables.sit(code, _caller()))


@blueprint.delete("/tables/<code:code>/seats/me")
def leave(code: str) -> Json:
    return _table(house().tables.leave(code, _caller()))


@blueprint.post("/tables/<code:code>/moves")
def move(code: str) -> Json:
    caller, body = _caller(), _body()
    action, turn = field(body, "action", str).strip().lower(), field(body, "turn", str)
    bet = _bet(body.get("bet")) if action == "deal" else 0
    phrase = field(body, "phrase", str) if "phrase" in body else ""
    return _table(house().tables.move(code, caller, action, turn, bet, phrase))


def _caller() -> Player:
    given = request.authorization
    token = given.token if given and given.type == "bearer" else None
    if token and (caller := house().players.by_token(token, machine=True)):
        return caller
    raise Unauthorized(
        "Send `Authorization: Bearer TOKEN`, with a token from POST /api/v1/players.",
        www_authenticate=WWWAuthenticate("bearer"),
    )


def _body() -> Json:
    """The request's JSON, where null stands for a key that is left out."""
    try:
        body = parse_object(request.get_data().decode("utf-8-sig").strip())
    except (BadInput, UnicodeDecodeError) as error:
        cause = error if isinstance(error, BadInput) else "It is not UTF-8."
        raise BadInput(f"The body cannot be read. {cause}") from None
    return _without_nulls(body)


def _without_nulls(given: Json) -> Json:
    return {key: value for key, value in given.items() if value is not None}


def _bet(given: object) -> int:
    if type(given) not in (int, float):
        raise BadBet('A deal needs a "bet": a whole number of chips.')
    return parse_bet(str(given).removesuffix(".0"))


def _table(scene: Scene) -> Json:
    view = scene.view
    played = scene.finished and view.hands_of(view.seat)
    return {
        "code": scene.code,
        "url": reachable_url(f"/tables/{scene.code}").url,
        "game": scene.game.name,
        "rules": view.rules.to_json(),
        "closed": scene.closed,
        "rounds": scene.rounds,
        "seat": view.seat,
        "legal": scene.legal,
        "turn": scene.turn,
        "chips": to_number(scene.mine.chips) if scene.mine else 0,
        "seconds_left": scene.seconds_left,
        "commitment": scene.commitment,
        "result": winner(view.net(view.seat)) if played else None,
        "seats": [_seat(place) for place in scene.places.values()],
        "view": view_to_json(view),
    }


def _seat(place: SeatView) -> Json:
    amounts = {key: to_number(getattr(place, key)) for key in ("chips", "bet", "last_bet")}
    public = {
        key: value for key, value in vars(place).items() if key not in ("handle", "given_name")
    }
    return public | amounts | {"name": place.given_name, "leaving": bool(place.leaving)}
