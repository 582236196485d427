"""A match's figures, standings and links, as its pages show them."""

from datetime import UTC, datetime
from typing import NamedTuple

from flask import url_for

from blackjack import wording
from blackjack.casino.chips import to_number
from blackjack.casino.player import Player
from blackjack.house.matches.terms import MAX_ENTRANTS
from blackjack.language import _, figure, ngettext
from blackjack.records.spreadsheet import ResultRow
from blackjack.storage.matches import Match
from blackjack.storage.standings import Result, Standing
from blackjack.web.dates import day
from blackjack.web.hosting.addresses import reachable_url
from blackjack.web.visitors import house

_SQUARES = 10
_DAILY_ROWS = 20


class Entrants(NamedTuple):
    """Those who have entered, as one visitor sees them."""

    rows: list[Standing]  # The best, and then the visitor's own.
    own: Standing | None
    entrants: int
    finished: int
    switch: tuple[str, str] | None  # The query that hides or shows machines, and its words.
    refresh: str | None  # Where to get them anew, if they are to follow the play.


def field(match: Match, viewer: Player, *, machines: bool) -> Entrants:
    top = _DAILY_ROWS if match.day else MAX_ENTRANTS
    rows = house().matches.standings(match, machines=machines, top=top, also=viewer)
    turnout = house().matches.turnout(match, machines=machines)
    switch = None if machines else ("?machines=show", _("Show machines"))
    if turnout.machines:
        switch = "?machines=hide", _("Hide machines")
    refresh = url_for("match.standings", code=match.code, machines=None if machines else "hide")
    return Entrants(
        rows=rows,
        own=next((each for each in rows if each.player.id == viewer.id), None),
        entrants=turnout.entrants,
        finished=turnout.finished,
        switch=switch,
        refresh=None if match.closed or match.day else refresh,
    )


def home(match: Match) -> str:
    if not match.day:
        return url_for("match.show", code=match.code)
    return url_for("daily.on", day=match.day) if is_late(match) else url_for("daily.today")


def is_late(match: Match) -> bool:
    """Nobody more can enter, though a daily may still be finished."""
    return not house().matches.admits(match)


def closing(match: Match) -> datetime:
    in_grace = is_late(match) and not match.closed
    return datetime.fromtimestamp(int(match.ends if in_grace else match.closes), UTC)


def share_text(match: Match, result: Result, streak: int) -> str:
    """Only sums: a mark for each round would tell others where to take care."""
    assert match.day
    right = 1 - result.misses / max(result.decisions, 1)
    green = int(_SQUARES * right)
    lines = [
        _("Baize daily, %(day)s", day=day(match.day)),
        "🟩" * green + "⬜" * (_SQUARES - green),
        _(
            "%(share)s right. My decisions cost %(cost)s.",
            share=figure(right, ".0%"),
            cost=wording.cost(match.game, result.cost),
        ),
    ]
    if streak > 1:
        lines.append(ngettext("%(num)s day in a row", "%(num)s days in a row", streak))
    return "\n".join([*lines, reachable_url(url_for("daily.today")).url])


def result_row(standing: Standing) -> ResultRow:
    cost, seconds, decisions, misses = standing.result or (None, None, None, None)
    return ResultRow(
        rank=standing.rank,
        name=standing.player.name,
        machine=standing.player.machine,
        rounds=standing.rounds,
        cost=cost,
        seconds=seconds and round(seconds, 3),
        decisions=decisions,
        misses=misses,
        net=to_number(standing.net) if standing.result else None,
    )


def duration(seconds: float) -> str:
    return _("%(seconds)s s", seconds=figure(seconds, ",.1f"))
