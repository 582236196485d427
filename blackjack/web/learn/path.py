"""The path, its map and its cells, and the choice of the table to learn for."""

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import NotFound
from blackjack.casino.rules import Rules
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.teaching.topics import CELLS
from blackjack.language import _
from blackjack.school.exams import HANDS
from blackjack.school.path import PASS_MARK
from blackjack.web.learn import charts, names, next_step
from blackjack.web.rules import rules_form
from blackjack.web.visitors import house, player


def show() -> str:
    progress = house().school.path.progress(player())
    rules = progress.syllabus.rules
    preset = next((name for name, each in BLACKJACK.presets.items() if each == rules), None)
    return render_template(
        "learn/path.html",
        game=BLACKJACK,
        table=BLACKJACK.words.preset(preset) if preset else _("Your own rules"),
        progress=progress,
        onward=next_step.onward(progress),
        stops=next_step.stops(progress),
        chart=charts.chart_of(progress.syllabus),
        course=charts.course(progress.learner.course),
        exam={"hands": HANDS, "mark": PASS_MARK},
        names=names,
    )


def cell(name: str) -> str:
    if name not in CELLS:
        raise NotFound(_("The chart has no such cell."))
    progress = house().school.path.progress(player())
    assert BLACKJACK.odds
    view = BLACKJACK.odds.position_in(progress.syllabus.rules, name).view
    return render_template(
        "learn/cell.html",
        game=BLACKJACK,
        progress=progress,
        topic=progress.syllabus.topics[name],
        view=view,
        advice=BLACKJACK.odds.advise(view),
        names=names,
    )


def choose_table() -> ResponseReturnValue:
    syllabuses = house().school.syllabuses

    def accept(rules: Rules) -> ResponseReturnValue:
        syllabuses.choose(player(), rules)
        return redirect(url_for(".show"), 303)

    return rules_form("learn/table.html", BLACKJACK, syllabuses.rules(player()), accept)
