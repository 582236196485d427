"""The table. The same routes serve a player's own at /GAME and a shared one at /tables/CODE."""

import secrets
from collections.abc import Callable
from typing import Any

from flask import Blueprint, Flask, flash, g, redirect, render_template, request, session
from flask.typing import ResponseReturnValue
from werkzeug.routing import BaseConverter

from blackjack.casino.errors import BadBet, BadInput, IllegalMove, TableFull
from blackjack.coach.verdict import MODES
from blackjack.games import Games
from blackjack.house.errors import NotFound, NotSeated, StaleTurn, TableClosed
from blackjack.house.scene import Scene
from blackjack.web.addresses import reachable_url
from blackjack.web.coaching import coaching
from blackjack.web.forms import MoveForm
from blackjack.web.rules import rules_form
from blackjack.web.visitors import house, player, solo_table

blueprint = Blueprint("table", __name__)

# What an honest player can run into. The table is shown as it is, with a word on why.
_MISHAPS = (BadInput, IllegalMove, NotSeated, StaleTurn, TableClosed, TableFull)


class _Code(BaseConverter):
    regex = "[0-9a-f]{24}"


def install(app: Flask, games: Games) -> None:
    app.url_map.converters["code"] = _Code
    app.register_blueprint(blueprint, name="solo", url_prefix=f"/<any({','.join(games)}):game>")
    app.register_blueprint(blueprint, name="shared", url_prefix="/tables/<code:code>")
    front = {"game": next(iter(games))}
    app.add_url_rule("/", "solo.show", defaults=front)
    app.add_url_rule("/", "solo.move", defaults=front, methods=["POST"])
    app.url_map.redirect_defaults = False


@blueprint.app_template_global()
def way_back() -> list[tuple[str, str]]:
    """The address of each shared table where the player sits, with the words for its link."""
    code = session.get("shared")
    return [(f"/tables/{code}", "Back to your table with friends")] if code else []


@blueprint.url_value_preprocessor
def _locate(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    assert values
    g.game, g.code = values.pop("game", None), values.pop("code", None)
    g.here = f"/{g.game}" if g.game else f"/tables/{g.code}"


def _code() -> str:
    return str(g.code or solo_table(g.game))


@blueprint.get("")
def show() -> ResponseReturnValue:
    try:
        scene = house().tables.look(_code(), player())
    except NotFound:
        _forget(g.code)
        raise
    if scene.shared:
        _remember(scene)
    return _render(scene)


@blueprint.get("/poll")
def poll() -> ResponseReturnValue:
    if house().tables.is_unchanged(_code(), request.args.get("version", -1, int)):
        return "", 204  # Not 304, after which waitress closes the connection.
    return show()


@blueprint.post("")
def move() -> ResponseReturnValue:
    form = MoveForm()
    return _attempt(
        lambda: house().tables.move(
            _code(), player(), form.action.data, form.turn.data, form.stake, form.chosen_phrase
        )
    )


@blueprint.post("/sit")
def sit() -> ResponseReturnValue:
    return _attempt(lambda: house().tables.sit(_code(), player()))


@blueprint.post("/leave")
def leave() -> ResponseReturnValue:
    return _attempt(lambda: house().tables.leave(_code(), player()))


@blueprint.post("/bots")
def add_bot() -> ResponseReturnValue:
    name, seat = request.form.get("bot", ""), request.form.get("seat", -1, int)
    return _attempt(lambda: house().tables.add_bot(_code(), player(), name, seat))


@blueprint.post("/free")
def free_seat() -> ResponseReturnValue:
    seat = request.form.get("seat", -1, int)
    return _attempt(lambda: house().tables.free_seat(_code(), player(), seat))


@blueprint.post("/shuffle")
def shuffle() -> ResponseReturnValue:
    return _attempt(lambda: house().tables.shuffle(_code(), player()))


@blueprint.route("/rules", methods=["GET", "POST"])
def change_rules() -> ResponseReturnValue:
    scene = house().tables.look(_code(), player())
    if scene.acting and request.method == "GET":
        flash("A round is in play. Finish it before you choose new rules.")
    return rules_form(
        "table/change_rules.html",
        scene.game,
        scene.view.rules,
        lambda rules: _attempt(lambda: house().tables.shuffle(_code(), player(), rules)),
    )


@blueprint.post("/coach")
def set_coach() -> ResponseReturnValue:
    if request.form.get("mode") in MODES:
        session["coach"] = request.form["mode"]
    return show() if _in_place() else redirect(g.here, 303)


def _in_place() -> bool:
    """Whether the page's script is asking, and wants only the table."""
    return "X-Table-Only" in request.headers


def _attempt(command: Callable[[], Scene]) -> ResponseReturnValue:
    try:
        scene = command()
    except BadBet as refusal:
        page = _render(house().tables.look(_code(), player()), bet_error=str(refusal))
        return page, 200 if _in_place() else 422
    except _MISHAPS as refusal:
        if _in_place():
            return _render(house().tables.look(_code(), player()), notice=str(refusal))
        flash(str(refusal))
        return redirect(g.here, 303)
    return _render(scene) if _in_place() else redirect(g.here, 303)


def _remember(scene: Scene) -> None:
    """Keep the way back to a shared table for as long as the player sits there."""
    if scene.closed or not scene.mine:
        _forget(scene.code)
    elif session.get("shared") != scene.code:
        session["shared"] = scene.code


def _forget(code: str) -> None:
    if session.get("shared") == code:
        del session["shared"]


def _render(scene: Scene, **messages: str) -> str:
    return render_template(
        "table/_table.html" if _in_place() else "table/page.html",
        scene=scene,
        game=scene.game,
        view=scene.view,
        here=g.here,
        coach=coaching(scene, hint="hint" in request.args),
        invitation=reachable_url(g.here) if scene.shared else None,
        # Never after a player's own: whoever knows the seed must not have the last word.
        random_phrase=scene.shuffled and not scene.phrases and secrets.token_hex(8),
        **messages,
    )
