"""Pages that only show: the highscore, the rules and the health check."""

from flask import Blueprint, current_app, render_template, request
from flask.typing import ResponseReturnValue

from blackjack.storage.database import Unavailable
from blackjack.web.visitors import house, player

blueprint = Blueprint("pages", __name__)


@blueprint.get("/highscore")
def highscore() -> str:
    ranking, page = house().highscore.ranking, request.args.get
    boards = [
        (
            game,
            ranking(name, page(name, 1, int), player()),
            ranking(name, page(f"{name}-machines", 1, int), machine=True),
        )
        for name, game in house().games.items()
    ]
    return render_template("highscore.html", boards=boards, me=player())


@blueprint.get("/rules")
def rules() -> str:
    return render_template("rules.html")


@blueprint.get("/healthz")
def health() -> ResponseReturnValue:
    try:
        house().database.check_health()
    except Unavailable as failure:
        current_app.logger.error("%s", failure)
        return {"status": "unavailable"}, 503
    return {"status": "ok"}
