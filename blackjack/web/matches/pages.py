"""A match's pages: the way in, the table, the results and the board for a projector."""

from flask import Blueprint, Response, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import BadInput, IllegalMove, Refusal, StaleTurn, TableFull
from blackjack.house.errors import TableClosed
from blackjack.house.matches.comparison import Crowd
from blackjack.language import _
from blackjack.records.spreadsheet import result_rows
from blackjack.storage.entries import Entry
from blackjack.storage.matches import Match
from blackjack.web.downloads import spreadsheet
from blackjack.web.forms import MoveForm
from blackjack.web.hosting.addresses import reachable_url
from blackjack.web.in_place import arrived_before, in_place
from blackjack.web.matches import entry_page, showing
from blackjack.web.visitors import house, player, take_name

blueprint = Blueprint("match", __name__, url_prefix="/matches/<code:code>")

_MISSES_SHOWN = 6


@blueprint.get("")
def show(code: str) -> str:
    return front_page(_find(code))


def front_page(match: Match) -> str:
    """What the visitor has most use for: their table, their board, or the match as a whole."""
    entry = house().matches.entry(match, player())
    if entry and entry.rounds < match.rounds and not match.closed:
        return entry_page.render(match, house().tables.look(entry.code, player()))
    return _board(match) if match.maker == player().id and not entry else _overview(match, entry)


@blueprint.get("/results")
def results(code: str) -> str:
    match = _find(code)
    return _overview(match, house().matches.entry(match, player()))


@blueprint.get("/class")
def board(code: str) -> str:
    return _board(_find(code))


@blueprint.get("/standings")
def standings(code: str) -> str:
    return render_template("matches/_changing.html", **_about(_find(code)))


@blueprint.get("/results.csv")
def as_csv(code: str) -> Response:
    shown = house().matches.standings(_find(code), machines=_with_machines())
    return spreadsheet("results.csv", result_rows(map(showing.result_row, shown)))


@blueprint.post("/close")
def close(code: str) -> ResponseReturnValue:
    house().matches.close(code, player())
    return redirect(url_for("match.board", code=code, machines=request.args.get("machines")), 303)


@blueprint.get("/table")
def table(code: str) -> ResponseReturnValue:
    """Also once the entry is finished, when it shows how the last round ended."""
    match = _find(code)
    if not (entry := house().matches.entry(match, player())):
        return redirect(showing.home(match), 303)
    return entry_page.render(match, house().tables.look(entry.code, player()))


@blueprint.post("")
def move(code: str) -> ResponseReturnValue:
    match, form = _find(code), MoveForm()
    if not form.turn.data:
        return _start(match)
    if not (entry := house().matches.entry(match, player())):
        return redirect(showing.home(match), 303)  # The browser has become another player.
    refusal: Refusal | None = None
    try:
        scene = house().tables.move(entry.code, player(), form.action.data, form.turn.data)
    except (IllegalMove, StaleTurn, TableClosed) as mishap:
        scene = house().tables.look(entry.code, player())
        refusal = None if arrived_before(mishap) else mishap
    if in_place():
        return entry_page.render(match, scene, refusal)
    if refusal:
        flash(str(refusal))
    return redirect(showing.home(match) if scene.legal else url_for(".table", code=code), 303)


def _find(code: str) -> Match:
    return house().matches.shown_to(code, player())


def _start(match: Match) -> ResponseReturnValue:
    """Enter under the name given, and deal the first round."""
    try:
        scene = house().tables.look(house().matches.enter(match.code, take_name()), player())
        if not scene.view.hands and scene.legal:
            house().tables.move(scene.code, player(), scene.game.opener, scene.turn)
    except StaleTurn:
        pass  # A double click, whose other half has dealt.
    except BadInput as refusal:
        flash(str(refusal))
        return front_page(match), 422
    except (TableClosed, TableFull) as refusal:
        if match.day and showing.is_late(match):
            flash(_("A new day has begun, and this is its daily."))
            return redirect(url_for("daily.today"), 303)
        flash(str(refusal))
    return redirect(showing.home(match), 303)


def _overview(match: Match, entry: Entry | None) -> str:
    me, dailies = player(), house().dailies
    return render_template(
        "matches/daily.html" if match.day else "matches/overview.html",
        entry=entry,
        rounds=house().matches.comparison(match, me, machines=_with_machines()),
        streak=dailies.streak(me, match.day) if match.day else 0,
        days=dailies.days_before(match.day) if match.day else [],
        share_text=showing.share_text,
        **_about(match),
        missed=_most_missed(match),
    )


def _board(match: Match) -> str:
    link, missed = reachable_url(showing.home(match)), _most_missed(match)
    return render_template("matches/board.html", link=link, missed=missed, **_about(match))


def _about(match: Match) -> dict[str, object]:
    return {
        "match": match,
        "late": showing.is_late(match),
        "me": player(),
        "field": showing.field(match, player(), machines=_with_machines()),
    }


def _most_missed(match: Match) -> list[Crowd]:
    return house().matches.most_missed(match, machines=_with_machines())[:_MISSES_SHOWN]


def _with_machines() -> bool:
    return request.args.get("machines") != "hide"
