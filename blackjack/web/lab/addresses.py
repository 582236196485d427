"""The lab's address holds a strategy and its rules, so that nothing is stored."""

from collections.abc import Mapping
from urllib.parse import urlencode

from flask import request, url_for

from blackjack.casino.errors import BadInput, quoted
from blackjack.casino.rules import Rules
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.charts.fixed import PLAYS, FixedChart, code_for
from blackjack.games.blackjack.odds.grids import CELLS
from blackjack.games.blackjack.round import Action
from blackjack.language import _
from blackjack.web.rules import RulesForm

_MOVES = {first for first, *_rest in PLAYS.values()}


def lab_url(rules: Rules, *, chart: str = "", moves: Mapping[str, str] | None = None) -> str:
    """For a chart's text, or else for the best chart with other `moves` in some of its cells."""
    pairs = (f"{cell}.{move}" for cell, move in (moves or {}).items() if move and cell in CELLS)
    strategy = {"chart": chart, "moves": ",".join(pairs)}
    query = RulesForm(BLACKJACK, rules).query | {key: it for key, it in strategy.items() if it}
    return f"{url_for('lab.show')}?{urlencode(query, safe=',:')}"


def asked_chart(best: FixedChart) -> FixedChart:
    if text := request.values.get("chart", "").strip():
        return FixedChart.from_text(text)
    codes = {}
    for pair in filter(None, request.values.get("moves", "").split(",")):
        cell, _dot, move = pair.partition(".")
        if cell not in CELLS or move not in _MOVES:
            raise BadInput(_("%(typed)s is not a cell and a move.", typed=quoted(pair)))
        codes[cell] = code_for(move, _last_resort(best[cell]))
    return best.changed(codes)


def _last_resort(code: str) -> str:
    """For a wrong double or surrender where it is not allowed: stand, if the best chart does."""
    return Action.STAND if PLAYS[code][-1] == Action.STAND else Action.HIT
