"""The list of counting drills, and each drill's page."""

from typing import Any

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import BadInput
from blackjack.games.blackjack.counting.survey import surveyed
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.language import _
from blackjack.school.counting.drills import PACES, run_of
from blackjack.school.counting.questions import Drill
from blackjack.web.computing import computed, do_kept, do_or_keep
from blackjack.web.in_place import answering
from blackjack.web.my_table import my_table
from blackjack.web.visitors import house, player


def drills() -> str:
    records = house().school.count_drills.records(player())
    return render_template("count/drills.html", records=records)


def drill(name: str) -> str:
    """A run is shown only if the address asks for it, so that coming back later begins anew."""
    if "run" in request.args:
        do_kept(_begin_run)
    asked, rules = Drill(name), my_table().changed(_named_rules())
    record = house().school.count_drills.records(player())[asked]
    run = run_of(record) if "run" in request.args else None
    asking = bool(run and run.question)
    return render_template(
        "count/question.html" if asking else "count/drill.html",
        drill=asked,
        record=record,
        run=run,
        rules=rules,
        chosen=_named_rules(),
        ready=asking or asked != Drill.INDICES or computed(surveyed, rules),
        paces=PACES if asked == Drill.DECK else (),
    )


def begin(name: str) -> ResponseReturnValue:
    pace, rules = asked_pace(), my_table().changed(_named_rules())
    if name == Drill.INDICES:
        computed(surveyed, rules)  # Which charges for new rules.
    do_or_keep(_begin_run, name, pace, rules.notation)
    return _to_the_run(name)


def answer(name: str) -> ResponseReturnValue:
    turn, typed = request.form.get("turn", ""), request.form.get("action", "")
    try:
        with answering():
            house().school.count_drills.answer(player(), Drill(name), turn, typed)
    except BadInput as fault:
        flash(str(fault))
    return _to_the_run(name)


def asked_pace() -> float:
    pace = request.form.get("pace", 0.0, float)
    if pace not in PACES:
        raise BadInput(_("Choose one of the paces."))
    return pace


def _begin_run(name: str, pace: float, notation: str) -> None:
    rules = BlackjackRules.parsed(notation)
    survey = house().analyst.ask(surveyed, rules) if name == Drill.INDICES else None
    if survey and not survey.taught:
        flash(_("At this table the count hardly moves, so no index is worth learning."))
        return
    taught = survey.taught if survey else ()
    house().school.count_drills.begin(player(), Drill(name), rules, taught=taught, pace=pace)


def _to_the_run(name: str) -> ResponseReturnValue:
    return redirect(url_for(".drill", name=name, run=1, **_named_rules()), 303)


def _named_rules() -> dict[str, Any]:
    """A drill for another table than the player's keeps its rules in every address."""
    return {key: request.args[key] for key in BlackjackRules.options() if key in request.args}
