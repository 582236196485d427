"""The daily's addresses, and the ranking by skill. A day's match is played like any other."""

from datetime import date

from flask import Blueprint, abort, render_template, request

from blackjack.storage.skills import DAYS, FEWEST_DECISIONS
from blackjack.web.matches.pages import front_page
from blackjack.web.visitors import house, player

blueprint = Blueprint("daily", __name__)


@blueprint.get("/daily")
def today() -> str:
    house().matches.sweep(player())  # Yesterday's may be waiting to close.
    return front_page(house().dailies.unfinished(player()) or house().dailies.today())


@blueprint.get("/daily/<day>")
def on(day: str) -> str:
    try:
        wanted = date.fromisoformat(day)
    except ValueError:
        abort(404)
    return front_page(house().dailies.on(wanted))


@blueprint.get("/highscore/skill")
def skill() -> str:
    page, rows = house().dailies.skills(player(), request.args.get("page", 1, int))
    return render_template(
        "matches/skill.html",
        rows=rows,
        page=page,
        me=player(),
        days=DAYS,
        fewest=FEWEST_DECISIONS,
    )
