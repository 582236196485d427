"""A lesson's page. Its sentences are in templates/learn/lessons, and its figures are computed."""

from functools import partial
from random import Random

from babel.lists import format_list
from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import NotFound
from blackjack.casino.topics import Topics
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.odds.deviation import Hour
from blackjack.games.blackjack.odds.grids import UPCARDS, card_label
from blackjack.games.blackjack.odds.kinds import RANKS
from blackjack.language import _, spoken
from blackjack.school.curriculum import DRILLS, lessons_at
from blackjack.school.exams import TEST_HANDS
from blackjack.web.learn import charts, names
from blackjack.web.visitors import house, player


def lesson(name: str) -> str:
    lessons, syllabuses = lessons_with(name), house().school.syllabuses
    syllabus, figures = syllabuses.of(player()), syllabuses.figures(player())
    return render_template(
        f"learn/lessons/{name}.html",
        name=name,
        title=names.drill(name),
        teaser=names.teaser(name),
        number=lessons.index(name) + 1,
        lessons=len(lessons),
        test_hands=min(TEST_HANDS, len(syllabus.drill(name))) if name in DRILLS else 0,
        game=BLACKJACK,
        rules=syllabus.rules,
        topics=syllabus.topics,
        example=lambda topic: syllabus.deal(syllabus.topics[topic], Random(topic)),
        against=partial(_against, syllabus.topics),
        chart=charts.chart_of(syllabus),
        figures=figures,
        hour=Hour.at(syllabus.rules, figures.ev),
    )


def _against(topics: Topics, row: str, action: str) -> str:
    """The dealer's cards against which the chart has this action, in words."""
    plays = {card_label(up): topics[f"{row}-{RANKS[up]}"].play for up in UPCARDS}
    others = [up for up, play in plays.items() if play != action]
    if not others:
        return _("any card")
    if len(others) <= 3:
        return _("any card but %(cards)s", cards=format_list(others, "or", spoken()))
    return format_list([up for up in plays if up not in others], "or", spoken())


def read(name: str) -> ResponseReturnValue:
    lessons_with(name)
    if name not in DRILLS:  # The others are finished by their drill or their test.
        house().school.path.read(player(), name)
    return redirect(url_for(".show"), 303)


def lessons_with(name: str) -> list[str]:
    """The lessons for the player's table, which must have this one."""
    lessons = lessons_at(house().school.syllabuses.rules(player()))
    if name not in lessons:
        raise NotFound(_("There is no such lesson for the table that you are learning for."))
    return lessons
