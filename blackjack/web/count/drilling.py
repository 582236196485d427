"""The list of counting drills, and each drill's page."""

from contextlib import suppress

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import BadInput, StaleTurn
from blackjack.language import _
from blackjack.school.counting.drills import PACES, run_of
from blackjack.school.counting.questions import Drill
from blackjack.web.count import words
from blackjack.web.count.surveying import surveyed
from blackjack.web.visitors import house, player
from blackjack.wording import counting


def drills() -> str:
    records = house().school.counting.drills.records(player())
    return render_template("count/drills.html", records=records, words=words)


def drill(name: str) -> str:
    """A run is shown only if the address asks for it, so that coming back later begins anew."""
    chosen, rules = Drill(name), house().school.syllabuses.rules(player())
    record = house().school.counting.drills.records(player())[chosen]
    run = run_of(record) if "run" in request.args else None
    asking = bool(run and run.question)
    return render_template(
        "count/question.html" if asking else "count/drill.html",
        drill=chosen,
        record=record,
        run=run,
        rules=rules,
        ready=asking or chosen != Drill.INDICES or surveyed(rules),
        paces=PACES if chosen == Drill.DECK else (),
        words=words,
        say=counting,
    )


def begin(name: str) -> ResponseReturnValue:
    rules, pace = house().school.syllabuses.rules(player()), request.form.get("pace", 0.0, float)
    if pace not in PACES:
        raise BadInput(_("Choose one of the paces."))
    survey = None
    if name == Drill.INDICES and not (survey := surveyed(rules)):
        return redirect(url_for(".drill", name=name), 303)
    if survey and not survey.taught:
        flash(_("At your table the count hardly moves, so no index is worth learning."))
        return redirect(url_for(".drills"), 303)
    taught = survey.taught if survey else ()
    house().school.counting.drills.begin(player(), Drill(name), rules, taught=taught, pace=pace)
    return _to_the_run(name)


def answer(name: str) -> ResponseReturnValue:
    turn, typed = request.form.get("turn", ""), request.form.get("action", "")
    try:
        with suppress(StaleTurn):  # The page shows where the run stands.
            house().school.counting.drills.answer(player(), Drill(name), turn, typed)
    except BadInput as fault:
        flash(str(fault))
    return _to_the_run(name)


def _to_the_run(name: str) -> ResponseReturnValue:
    return redirect(url_for(".drill", name=name, run=1), 303)
