"""The practice table. An answer is posted, and its verdict then has an address of its own."""

from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from blackjack.school.curriculum import LESSONS
from blackjack.school.planning import DUE, MISTAKES, MIXED
from blackjack.school.practice import Reply
from blackjack.storage.sittings import Answer, Sitting
from blackjack.web.computing import do_kept, do_or_keep
from blackjack.web.in_place import answering
from blackjack.web.learn import drills, names, next_step
from blackjack.web.rules import chosen_game
from blackjack.web.visitors import house, player

blueprint = Blueprint("practice", __name__)


@blueprint.get("/practice")
def ask() -> ResponseReturnValue:
    """With `after`, what follows that answer: its verdict if it was wrong, or the next hand."""
    do_kept(_answer_practice)
    school, drill = house().school, request.args.get("drill", MIXED)
    if drill == "mistakes":
        return redirect(url_for(".ask", drill=MISTAKES + _game_of_mistakes()))
    sitting, after = school.practice.latest(player(), drill), request.args.get("after", type=int)
    answer = sitting.answer_since(after) if sitting and after is not None else None
    if sitting and answer and not answer.right:
        return _table("learn/practice/verdict.html", drill, sitting, answer)
    if sitting and answer and not sitting.queue:
        return redirect(url_for(".summary", drill=drill or None))
    asked = school.practice.question(player(), drill)
    if not asked.sitting.queue and drill == DUE:
        return redirect(url_for(".ask"))
    if not asked.sitting.queue:
        game, others = drill.removeprefix(MISTAKES), school.practice.games_with_mistakes(player())
        return render_template("learn/practice/no_mistakes.html", game=game, others=others)
    return _table("learn/practice/question.html", drill, asked.sitting, answer, asked=asked)


@blueprint.post("/practice")
def answer() -> ResponseReturnValue:
    drill, form = request.args.get("drill", MIXED), request.form
    reply = Reply(
        form.get("sitting", -1, int),
        form.get("turn", -1, int),
        form.get("question", ""),
        form.get("action", ""),
    )
    do_or_keep(_answer_practice, drill, *reply)
    return redirect(url_for(".ask", drill=drill or None, after=reply.turn), 303)


@blueprint.get("/practice/summary")
def summary() -> ResponseReturnValue:
    school, drill = house().school, request.args.get("drill", MIXED)
    sitting = school.practice.latest(player(), drill)
    if not sitting or sitting.queue:
        return redirect(url_for(".ask", drill=drill or None))
    progress = school.path.progress(player())
    return render_template(
        "learn/practice/summary.html",
        drill=drill or None,
        title=names.drill(drill),
        summary=drills.summary(sitting),
        falls_short=drill in LESSONS and drill not in progress.learner.lessons,
        headline=progress.headline,
        onward=next_step.onward(progress),
    )


@blueprint.post("/practice/totals")
def show_totals() -> ResponseReturnValue:
    """For drills and tests alike. The choice belongs to the browser."""
    session["hides_totals"] = request.form.get("totals") == "hide"
    if subject := request.args.get("subject"):
        return redirect(url_for("learn.test", subject=subject), 303)
    return redirect(url_for(".ask", drill=request.args.get("drill")), 303)


def _game_of_mistakes() -> str:
    """The one that is named; or the one last played, unless only the other has any."""
    if "game" in request.args:
        return chosen_game().name
    latest = (house().school.reviews.latest_game(player()) or chosen_game()).name
    having = house().school.practice.games_with_mistakes(player())
    return having[0] if having and latest not in having else latest


def _answer_practice(drill: str, began: int, turn: int, key: str, action: str) -> None:
    with answering():
        house().school.practice.answer(player(), drill, Reply(began, turn, key, action))


def _table(template: str, drill: str, sitting: Sitting, last: Answer | None, **more: object) -> str:
    rules = house().school.syllabuses.rules(player())
    return render_template(
        template,
        drill=drill or None,
        title=names.drill(drill),
        rules=rules,
        tabs=drills.tabs(drill, rules),
        sitting=sitting,
        last=last,
        verdict=last and drills.verdict(last),
        remark=last and drills.remark(last),
        **more,
    )
