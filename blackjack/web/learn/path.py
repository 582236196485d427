"""The path, its map and its cells."""

from collections.abc import Sequence

from flask import render_template

from blackjack.casino.errors import NotFound
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.odds.grids import CELLS
from blackjack.language import _
from blackjack.school.exams import HANDS
from blackjack.school.path import PASS_MARK
from blackjack.storage.learners import Milestone
from blackjack.web.dates import day_at
from blackjack.web.learn import charts, names, next_step
from blackjack.web.parts.plot import Across, Plot, Series, Up
from blackjack.web.visitors import house, player


def show() -> str:
    progress = house().school.path.progress(player())
    return render_template(
        "learn/path.html",
        game=BLACKJACK,
        progress=progress,
        onward=next_step.onward(progress),
        stops=next_step.stops(progress),
        chart=charts.chart_of(progress.syllabus),
        trend=_trend(progress.learner.milestones),
        exam={"hands": HANDS, "mark": PASS_MARK},
        passed_shoe_test=next_step.has_passed_shoe_test(),
        names=names,
    )


def _trend(milestones: Sequence[Milestone]) -> Plot | None:
    if len(milestones) < 2:
        return None
    times, costs, covered = zip(*milestones, strict=True)
    days = [day_at(at) for at in times]
    return Plot(
        _("The cost over time. The figures follow as a table."),
        Across(_("When"), range(len(days)), days.__getitem__),
        Up(".1f", finest=0.1),
        [Series(_("Cost"), costs, ".2f"), Series(_("Covered"), covered, ".0%", "shade")],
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
