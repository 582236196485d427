"""/lab: a strategy from the address, its exact return, and its costliest cells."""

from secrets import token_hex
from urllib.parse import urlencode

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import BadInput
from blackjack.casino.game import Game
from blackjack.casino.rules import Rules
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.charts import fixed
from blackjack.games.blackjack.charts.files import MAX_BYTES, chart_rows, read_chart
from blackjack.games.blackjack.charts.fixed import FixedChart
from blackjack.games.blackjack.charts.pricing import price
from blackjack.games.blackjack.round import Action
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.games.dice21 import DICE21
from blackjack.games.dice21.bots import Threshold
from blackjack.games.dice21.odds import threshold_worth
from blackjack.games.dice21.positions import TOTALS, position
from blackjack.games.dice21.round import DiceRules
from blackjack.language import _
from blackjack.web.analysis.addresses import position_url
from blackjack.web.computing import computed_chart, computed_draft
from blackjack.web.downloads import spreadsheet
from blackjack.web.hosting.addresses import reachable_url
from blackjack.web.lab.addresses import asked_chart, lab_url
from blackjack.web.lab.runs import LENGTHS, asked_run
from blackjack.web.my_table import asked_table
from blackjack.web.rules import RulesForm, chosen_game
from blackjack.web.visitors import house, player

blueprint = Blueprint("lab", __name__)

_LOWEST_THRESHOLD = 11  # From 10 no roll reaches 17, so lower ones are worth the same.


@blueprint.url_value_preprocessor
def _make_room_for_a_file(_endpoint: object, _values: object) -> None:
    """Before the check of the token reads the form."""
    request.max_content_length = MAX_BYTES + (request.max_content_length or 0)


@blueprint.get("/lab")
def show() -> str:
    return _dice_page() if chosen_game() is DICE21 else _chart_page("lab/chart.html")


@blueprint.get("/lab/progress")
def progress() -> str:
    """A class that asked for whole pages while it waited would keep the server from the tables."""
    return _chart_page("lab/_progress.html")


@blueprint.post("/lab")
def upload() -> ResponseReturnValue:
    try:
        if not (file := request.files.get("file")):
            raise BadInput(_("Choose a file first."))
        reading = read_chart(file.stream)
    except BadInput as fault:
        return _chart_page("lab/chart.html", fault), 422
    flash(" ".join([_("Your chart is read."), *reading.assumed]))
    return redirect(lab_url(asked_table(), chart=reading.chart.text), 303)


@blueprint.get("/lab/chart.csv")
def download() -> ResponseReturnValue:
    if "chart" not in request.args:
        return redirect(url_for(".show"))
    chart = FixedChart.from_text(request.args["chart"])
    return spreadsheet("chart.csv", chart_rows(chart))


@blueprint.get("/lab/habits")
def habits() -> ResponseReturnValue:
    """They go into the address, so that it shows others the same chart."""
    known = house().school.path.progress(player())
    slips = {cell.id: known.slip(cell) for cell in known.syllabus.cells}
    if not any(slips.values()):
        flash(
            _("You have no wrong moves to show, so this is the best chart. Play or practise first.")
        )
    return redirect(lab_url(asked_table(), moves=slips), 303)


def _chart_page(template: str, fault: BadInput | None = None) -> str:
    rules = asked_table()
    page: dict[str, object] = {"fault": fault, "fixed": fixed, "lab_url": lab_url}
    if solved := computed_chart(BLACKJACK, rules):
        best = FixedChart.of(solved)
        chart = asked_chart(best)
        priced = computed_draft(price, rules, chart)
        page |= {
            "best": best,
            "chart": chart,
            "codes": _brushes(rules, chart),
            "letters_for": _letters_for,
            "most_bytes": MAX_BYTES,
            "price": priced,
            "run": priced and asked_run(BLACKJACK, rules, chart, priced.ev),
            "progress": f"{url_for('.progress')}?{urlencode(request.args)}",
            "link": reachable_url(lab_url(rules, chart=chart.text)),
        }
    return _page(template, BLACKJACK, rules, **page)


def _brushes(rules: BlackjackRules, chart: FixedChart) -> list[str]:
    """The codes for surrender take room, and so are left out where they have no use."""
    return [
        code
        for code, play in fixed.PLAYS.items()
        if rules.surrender or Action.SURRENDER not in play or code in chart.codes
    ]


def _letters_for(kind: str) -> str:
    return "".join(letter for code, letter in fixed.LETTERS.items() if fixed.fits(code, kind))


def _dice_page() -> str:
    worths = {total: threshold_worth(total) for total in TOTALS[_LOWEST_THRESHOLD:]}
    best = max(worths, key=worths.__getitem__)
    typed = request.args.get("stay", str(best))
    stay = position(DiceRules(), {"total": typed}).view.hand.total
    ev = threshold_worth(stay)
    run = asked_run(DICE21, DICE21.rules, Threshold(stay), ev)
    page = {"worths": worths, "best": best, "stay": stay, "ev": ev, "run": run}
    return _page("lab/dice.html", DICE21, DICE21.rules, **page)


def _page(template: str, game: Game, rules: Rules, **parts: object) -> str:
    def analysis(situation: str) -> str:
        assert game.odds
        return position_url(game, game.odds.position_in(rules, situation))

    form, seed = RulesForm(game, rules), token_hex(4)
    return render_template(
        template, game=game, form=form, analysis=analysis, lengths=LENGTHS, seed=seed, **parts
    )
