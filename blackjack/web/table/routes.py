"""The table. The same routes serve a player's own at /GAME and a shared one at /tables/CODE."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, Flask, flash, g, redirect, request, session
from flask.typing import ResponseReturnValue
from werkzeug.routing import BaseConverter

from blackjack.casino.errors import BadBet, BadInput, IllegalMove, StaleTurn, TableFull
from blackjack.casino.rules import Rules
from blackjack.games import Games
from blackjack.house.codes import handle
from blackjack.house.errors import NotHost, NotSeated, TableClosed
from blackjack.house.names import clean_phrase
from blackjack.house.scene import Scene
from blackjack.language import _
from blackjack.web.analysis.addresses import analysis_url
from blackjack.web.forms import MoveForm
from blackjack.web.in_place import arrived_before, in_place
from blackjack.web.rules import rules_form
from blackjack.web.table import coaching, counting_coach, late_bets, phrases
from blackjack.web.table.page import Address, render
from blackjack.web.table.showing.seats import is_hosting
from blackjack.web.today.ongoing import way_back
from blackjack.web.visitors import house, player, solo_table, take_name

blueprint = Blueprint("table", __name__)

# What an honest player can run into. The table is shown as it is, with a word on why.
_MISTYPINGS = (BadBet, BadInput)
_MISHAPS = (IllegalMove, NotHost, NotSeated, StaleTurn, TableClosed, TableFull)


class _Code(BaseConverter):
    regex = "[0-9a-f]{24}"


def install(app: Flask, games: Games) -> None:
    app.url_map.converters["code"] = _Code
    app.register_blueprint(blueprint, name="solo", url_prefix=f"/<any({','.join(games)}):game>")
    app.register_blueprint(blueprint, name="shared", url_prefix="/tables/<code:code>")
    front = {"game": next(iter(games))}
    app.add_url_rule("/", "solo.front", show, defaults=front)
    app.add_url_rule("/", "solo.front_move", move, defaults=front, methods=["POST"])
    app.add_template_global(way_back)


@blueprint.url_value_preprocessor
def _locate(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    assert values
    g.game, g.code = values.pop("game", None), values.pop("code", None)
    g.table = Address(g.game, g.code)
    g.here = g.table.url()


@blueprint.get("")
def show() -> ResponseReturnValue:
    scene = _look()
    if request.args.get("hint") == scene.turn:
        coaching.ask_for_hint(scene.turn)
    return render(scene)


@blueprint.get("/poll")
def poll() -> ResponseReturnValue:
    # In another tab, the browser may have become another player.
    viewer = request.args.get("viewer")
    replaced = viewer and "player" in session and viewer != handle(session["player"])
    version = request.args.get("version", -1, int)
    if not replaced and house().tables.is_unchanged(_code(), version):
        return "", 204
    return render(_look())


@blueprint.post("")
def move() -> ResponseReturnValue:
    return _attempt(lambda: _move(MoveForm()))


def _move(form: MoveForm) -> Scene:
    typed, turn, seed = clean_phrase(form.phrase.data), form.turn.data, form.seed.data
    phrases.keep(typed)
    phrase = typed or (form.random_phrase.data if phrases.takes_random(seed) else "")
    try:
        scene = house().tables.move(
            _code(),
            player(),
            form.action.data,
            turn,
            form.stake,
            phrase,
            counting=coaching.is_counting(),
            hinted=coaching.was_hinted(turn),
        )
    except StaleTurn as stale:
        if form.stake:
            late_bets.keep(_code(), form.stake)
        if not arrived_before(stale):
            raise
        scene = _look()
    else:
        if form.stake:
            late_bets.drop(scene)
    if seed:
        phrases.mixed_into(seed)
    return scene


@blueprint.post("/sit")
def sit() -> ResponseReturnValue:
    return _attempt(lambda: house().tables.sit(_code(), take_name()))


@blueprint.post("/leave")
def leave() -> ResponseReturnValue:
    return _attempt(lambda: house().tables.leave(_code(), player()))


@blueprint.post("/bots")
def add_bot() -> ResponseReturnValue:
    name, seat = request.form.get("bot", ""), request.form.get("seat", -1, int)
    return _attempt(lambda: house().tables.add_bot(_code(), player(), name, seat))


@blueprint.post("/remove")
def remove() -> ResponseReturnValue:
    handle = request.form.get("handle", "")
    return _attempt(lambda: house().tables.remove(_code(), player(), handle))


@blueprint.post("/shuffle")
def shuffle() -> ResponseReturnValue:
    return _attempt(lambda: house().tables.shuffle(_code(), player()))


@blueprint.route("/rules", methods=["GET", "POST"])
def change_rules() -> ResponseReturnValue:
    scene = _look()
    if not is_hosting(scene):
        flash(_("Only the host can change the rules."))
        return redirect(g.here, 303)
    current = scene.next_rules or scene.view.rules
    return rules_form(
        "table/change_rules.html",
        scene.game,
        current,
        lambda rules: _attempt(lambda: _change_rules(current, rules)),
    )


def _change_rules(current: Rules, rules: Rules) -> Scene:
    scene = house().tables.change_rules(_code(), player(), rules)
    if scene.next_rules:
        flash(_("The new rules wait for the first round on which nobody has bet."))
    elif rules == current:
        flash(_("The table already plays by those rules."))
    else:
        flash(_("The table now plays by the rules that you chose."))
    return scene


@blueprint.get("/why")
def why() -> ResponseReturnValue:
    """The analysis of the latest verdict. Few ask, so its address is not made for every move."""
    scene = _look()
    if not scene.coached or not (verdict := scene.verdict):
        return redirect(g.here)
    counted = verdict.mark.counted is not None
    return redirect(analysis_url(scene.game, verdict.step.view, counted) or g.here)


@blueprint.post("/coach")
def set_coach() -> ResponseReturnValue:
    coaching.choose_mode(request.form.get("mode", ""))
    return _attempt(_look)


@blueprint.post("/count")
def give_count() -> ResponseReturnValue:
    def give() -> Scene:
        counting_coach.give_count(request.form.get("turn", ""), request.form.get("running", ""))
        return _look()

    return _attempt(give)


def _code() -> str:
    return str(g.code or solo_table(g.game))


def _look() -> Scene:
    return house().tables.look(_code(), player())


def _attempt(command: Callable[[], Scene]) -> ResponseReturnValue:
    try:
        scene = command()
    except _MISTYPINGS as refusal:
        return render(_look(), refusal), 200 if in_place() else 422
    except _MISHAPS as refusal:
        if in_place():
            return render(_look(), refusal)
        flash(str(refusal))
        return redirect(g.here, 303)
    return render(scene) if in_place() else redirect(g.here, 303)
