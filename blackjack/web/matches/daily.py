"""The daily's addresses, and the ranking by skill. A day's match is played like any other."""

from datetime import date

from flask import Blueprint, abort, render_template, request

from blackjack.house.matches.daily import SKILL_DAYS, SKILL_DECISIONS
from blackjack.house.paging import PAGE_SIZE, nearest_page
from blackjack.web.matches.pages import front_page
from blackjack.web.visitors import house, player

blueprint = Blueprint("daily", __name__)


@blueprint.get("/daily")
def today() -> str:
    house().matches.sweep(player())  # Yesterday's may be waiting to close.
    return front_page(house().dailies.today())


@blueprint.get("/daily/<day>")
def on(day: str) -> str:
    try:
        wanted = date.fromisoformat(day)
    except ValueError:
        abort(404)
    return front_page(house().dailies.on(wanted))


@blueprint.get("/highscore/skill")
def skill() -> str:
    skills = house().dailies.skills()
    ranked = [each for each in skills if each.rank]
    page = nearest_page(request.args.get("page", 1, int), len(ranked))
    rows = ranked[page.skip : page.skip + PAGE_SIZE]
    rows += [each for each in skills if each.record.player.id == player().id and each not in rows]
    return render_template(
        "matches/skill.html",
        rows=rows,
        page=page,
        me=player(),
        days=SKILL_DAYS,
        fewest=SKILL_DECISIONS,
    )
