"""The exam, and the test that stands in for a lesson. One address shows how far each has got."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import NotFound
from blackjack.language import _
from blackjack.school.curriculum import DRILLS
from blackjack.school.exams import HANDS
from blackjack.school.path import EXAM, PASS_MARK
from blackjack.web.computing import do_kept, do_or_keep
from blackjack.web.in_place import answering
from blackjack.web.learn import names, next_step
from blackjack.web.learn.lessons import lessons_with
from blackjack.web.visitors import house, player


def test(subject: str) -> ResponseReturnValue:
    _check(subject)
    do_kept(_begin_test)
    paper, title = house().school.exams.paper(player(), subject), names.drill(subject)
    if paper and paper.sitting.queue:
        return render_template("learn/test.html", title=title, paper=paper, sitting=paper.sitting)
    if paper:
        onward = next_step.onward(house().school.path.progress(player()))
        return render_template("learn/result.html", title=title, paper=paper, onward=onward)
    if subject != EXAM:
        return redirect(url_for(".lesson", name=subject))
    rules = house().school.syllabuses.rules(player())
    return render_template("learn/exam.html", hands=HANDS, mark=PASS_MARK, rules=rules)


def begin(subject: str) -> ResponseReturnValue:
    _check(subject)
    do_or_keep(_begin_test, subject)
    return redirect(url_for(".test", subject=subject), 303)


def answer(subject: str) -> ResponseReturnValue:
    _check(subject)
    began, turn = (request.form.get(name, -1, int) for name in ("sitting", "turn"))
    with answering():
        house().school.exams.answer(player(), subject, began, turn, request.form.get("action", ""))
    return redirect(url_for(".test", subject=subject), 303)


def give_up(subject: str) -> ResponseReturnValue:
    _check(subject)
    with answering():
        house().school.exams.give_up(player(), subject, request.form.get("sitting", -1, int))
    return redirect(url_for(".test", subject=subject), 303)


def _begin_test(subject: str) -> None:
    house().school.exams.begin(player(), subject)


def _check(subject: str) -> None:
    if subject != EXAM:
        lessons_with(subject)
        if subject not in DRILLS:
            raise NotFound(_("That lesson has no test."))
