"""The practice table."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import StaleTurn
from blackjack.coach.verdict import Verdict
from blackjack.school.practice import Question
from blackjack.web.visitors import house, player

blueprint = Blueprint("practice", __name__)


@blueprint.get("/practice")
def ask() -> str:
    return _render(house().school.practice.question(player(), request.args.get("drill")))


@blueprint.post("/practice")
def answer() -> ResponseReturnValue:
    drill, form = request.args.get("drill"), request.form
    try:
        question, verdict = house().school.practice.answer(
            player(), drill, form.get("turn", -1, int), form.get("card", ""), form.get("action", "")
        )
    except StaleTurn as stale:
        flash(str(stale))
        return redirect(url_for(".ask", drill=drill), 303)
    return _render(question, verdict)


def _render(question: Question, verdict: Verdict | None = None) -> str:
    return render_template(
        "practice.html",
        question=question,
        game=question.card.game,
        view=question.card.view,
        verdict=verdict,
        drill=request.args.get("drill") or None,
        drills=house().school.practice.drills,
    )
