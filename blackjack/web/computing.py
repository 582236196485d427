"""Asking the analyst on a page's behalf. templates/parts/computing.html shows the wait."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from flask import g, request

from blackjack.analyst import Pending
from blackjack.casino.game import Game
from blackjack.casino.odds import Chart
from blackjack.casino.rules import Rules
from blackjack.web.hosting.guards import charge
from blackjack.web.visitors import house

T = TypeVar("T")

PATIENCE = 5.0  # Seconds: enough for a quiet server to start its worker and compute a chart.
_SCRIPTS_PATIENCE = 0.15  # It has a page to show meanwhile, and will ask again.


def computed(function: Callable[..., T], *arguments: Hashable, wait: float = PATIENCE) -> T | None:
    """The analyst's answer; or None, and the page that is being made will ask again."""
    if "X-In-Place" in request.headers:
        wait = min(wait, _SCRIPTS_PATIENCE)
    try:
        return house().analyst.ask(function, *arguments, wait=wait, asker=request.remote_addr or "")
    except Pending:
        g.computing = True
        return None


def computed_chart(game: Game, rules: Rules, wait: float = PATIENCE) -> Chart | None:
    if not game.odds:
        return None
    charge_if_new(game, rules)
    return computed(game.odds.chart, rules, wait=wait)


def charge_if_new(game: Game, rules: Rules) -> None:
    """Count a chart against the visitor's limit once, however often its page asks again."""
    if game.odds and rules != game.rules and not house().analyst.knows(game.odds.chart, rules):
        charge("charts")
