"""The path's stops, and where Continue leads."""

from typing import NamedTuple

from flask import url_for

from blackjack.games.blackjack.counting.survey import surveyed
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.language import _
from blackjack.school.counting.questions import Drill
from blackjack.school.path import EXAM, Next, Progress
from blackjack.school.planning import DUE
from blackjack.school.scheduler import State
from blackjack.web.learn import names
from blackjack.web.visitors import house, player


class Onward(NamedTuple):
    url: str
    what: str


class Stop(NamedTuple):
    url: str
    title: str
    teaser: str
    finished: str  # How, if it is.
    current: bool
    counts: dict[State, int]


def onward(progress: Progress) -> Onward:
    exam, practice = url_for("learn.test", subject=EXAM), url_for("practice.ask")
    if (paper := house().school.exams.paper(player(), EXAM)) and paper.sitting.queue:
        return Onward(exam, _("Finish the exam that you began."))
    match progress.next, progress.open_lesson:
        case Next.DUE, _lesson:
            due = url_for("practice.ask", drill=DUE)
            return Onward(due, _("Go over the hands that are due, before you forget them."))
        case Next.LESSON, str(lesson):
            what = _("Next lesson: %(lesson)s.", lesson=names.drill(lesson))
            return Onward(url_for("learn.lesson", name=lesson), what)
        case Next.EXAM, _lesson:
            return Onward(exam, _("You have met nearly every hand. Take the exam."))
        case Next.NEW, _lesson:
            return Onward(practice, _("Meet the hands that matter most of those that are new."))
    if _has_counting_left(progress.syllabus.rules):
        return Onward(url_for("count.drills"), _("You know the chart. Learn to count the cards."))
    if progress.syllabus.rules.penetration and not has_passed_shoe_test():
        return Onward(
            url_for("count.shoe_test"), _("You have done every drill. Take the shoe test.")
        )
    table = url_for("solo.show", game="blackjack")
    return Onward(table, _("Nothing is due. Keep it fresh at the table."))


def has_passed_shoe_test() -> bool:
    return bool(house().shoe_tests.ended(player(), passed=True))


def _has_counting_left(rules: BlackjackRules) -> bool:
    """A fresh shoe for each round has no count, and a shallow one may have no index to drill."""
    records, analyst = house().school.count_drills.records(player()), house().analyst
    if analyst.knows(surveyed, rules) and not analyst.ask(surveyed, rules).taught:
        del records[Drill.INDICES]
    return rules.penetration > 0 and not all(record.best_share for record in records.values())


def stops(progress: Progress) -> list[Stop]:
    finished = progress.learner.lessons
    return [
        Stop(
            url_for("learn.lesson", name=lesson),
            names.drill(lesson),
            names.teaser(lesson),
            names.finish(finished[lesson]) if lesson in finished else "",
            lesson == progress.open_lesson,
            progress.counts(progress.topics_of(lesson)),
        )
        for lesson in progress.lessons
    ]
