"""Asking for a table's survey on a page's behalf."""

from flask import g, request

from blackjack.games.blackjack.counting.forecast import Survey
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.school.counting.surveys import Surveying
from blackjack.web.hosting.guards import charge
from blackjack.web.visitors import house

_PATIENCE = 0.5  # Seconds. Any longer, and a bar that shows progress is better.


def surveyed(rules: BlackjackRules) -> Survey | None:
    """The survey; or None, and the page shows `g.surveyed_share` and will ask again."""
    surveys = house().school.counting.surveys
    if rules != BlackjackRules() and surveys.is_new(rules):
        charge("charts")
    try:
        return surveys.of(rules, asker=request.remote_addr or "", wait=_PATIENCE)
    except Surveying as pending:
        g.computing, g.surveyed_share = True, pending.share
        return None
