"""What only a class's teacher sees and does."""

from collections.abc import Iterator, Sequence

from flask import Response, flash, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import BadInput
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.odds.grids import CELLS
from blackjack.language import _
from blackjack.records.spreadsheet import Row, name_cell
from blackjack.school.curriculum import lessons_at
from blackjack.school.exams import HANDS
from blackjack.school.path import PASS_MARK
from blackjack.school.rosters import Report
from blackjack.storage.classes import Class
from blackjack.storage.matches import Match
from blackjack.web.computing import unless_pending
from blackjack.web.downloads import spreadsheet
from blackjack.web.lab.addresses import lab_url
from blackjack.web.learn import charts, names
from blackjack.web.strategy import cell_links
from blackjack.web.visitors import house, player

_RESULTS_SHOWN = 3


def overview(taught: Class, matches: Sequence[Match]) -> dict[str, object]:
    """For the class's page, whose code and names do not wait for the analyst."""
    members = house().classes.members(taught.code, player())
    roster = unless_pending(house().school.rosters.of, taught, members) if members else None
    if roster and not roster.whole:
        g.computing = True
    return {
        "game": BLACKJACK,
        "links": _links(taught),
        "members": members,
        "roster": roster,
        "lessons": lessons_at(taught.rules),
        "exam": {"hands": HANDS, "mark": PASS_MARK},
        "results": [
            (_("Match %(n)s", n=match.number), match, house().classes.results(match))
            for match in matches[:_RESULTS_SHOWN]
        ],
        "chart": roster and charts.chart_of(roster.syllabus),
        "lab": roster and lab_url(taught.rules, moves=roster.habits),
    }


def as_csv(code: str) -> Response:
    taught = house().classes.taught(code, player())
    members = house().classes.members(code, player())
    reports = house().school.rosters.of(taught, members).reports
    matches = house().classes.matches(taught)[::-1]
    costs = [_final_costs(match) for match in matches]

    def rows() -> Iterator[Row]:
        yield "name", *Report._fields, "active", *(f"match_{each.number}" for each in matches)
        for each in members:
            active, results = house().days.of(each.active), (c.get(each.player) for c in costs)
            yield name_cell(each.name), *reports[each.player], active, *results

    return spreadsheet("roster.csv", list(rows()))


def projector(code: str) -> str:
    taught = house().classes.taught(code, player())
    members = house().classes.members(code, player())
    return render_template("classes/projector.html", group=taught, members=members)


def member(code: str, whose: str, error: str = "") -> str:
    taught = house().classes.taught(code, player())
    found = house().classes.member(code, player(), whose)
    progress = unless_pending(house().school.rosters.progress, taught, found)
    return render_template(
        "classes/member.html",
        group=taught,
        member=found,
        progress=progress,
        chart=progress and charts.chart_of(progress.syllabus),
        names=names,
        error=error,
        game=BLACKJACK,
        links=_links(taught),
    )


def rename(code: str, whose: str) -> ResponseReturnValue:
    try:
        house().classes.rename(code, player(), whose, request.form.get("name", ""))
    except BadInput as refusal:
        return member(code, whose, str(refusal)), 422
    return _done(code, _("The name is saved."))


def remove(code: str, whose: str) -> ResponseReturnValue:
    house().classes.remove(code, player(), whose)
    return _done(code, _("The member is removed. Close the class to keep them from joining again."))


def door(code: str) -> ResponseReturnValue:
    closed = request.form.get("action") == "close"
    house().classes.set_closed(code, player(), closed=closed)
    return redirect(url_for(".show", code=code), 303)


def delete(code: str) -> ResponseReturnValue:
    house().classes.delete(code, player())
    flash(_("The class is deleted. Its members keep their own progress."))
    return redirect(url_for(".index"), 303)


def _done(code: str, message: str) -> ResponseReturnValue:
    flash(message)
    return redirect(url_for(".show", code=code), 303)


def _links(taught: Class) -> dict[str, str]:
    return cell_links(BLACKJACK, taught.rules, tuple(CELLS))


def _final_costs(match: Match) -> dict[str, float]:
    results = house().classes.results(match).items()
    return {whose: each.cost for whose, each in results if each.rounds == match.rounds}
