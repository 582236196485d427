"""Waiting for the analyst. A page that lacks an answer says so, and asks again until it has it.

Its template shows parts/computing.html in the gap. A view with nothing to show lets Pending pass.
"""

from collections.abc import Callable, Hashable
from typing import ParamSpec, TypeVar

from flask import Flask, Response, flash, g, get_flashed_messages, render_template, session

from blackjack.analyst import Pending
from blackjack.casino.game import Game
from blackjack.casino.odds import Chart
from blackjack.casino.rules import Rules
from blackjack.web.hosting.guards import charge_once
from blackjack.web.visitors import house, player

P = ParamSpec("P")
T = TypeVar("T")


def install(app: Flask) -> None:
    app.register_error_handler(Pending, _waiting)
    app.after_request(_keep_notices)


def unless_pending(ask: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T | None:
    """The answer; or None, and the page that is being made will ask again."""
    try:
        return ask(*arguments, **options)
    except Pending:
        g.computing = True
        return None


def computed(function: Callable[..., T], subject: Hashable, *, store: bool = True) -> T | None:
    """The analyst's answer, unless it is pending. New rules are charged for."""
    if isinstance(subject, Rules):
        _charge(function, subject)
    return unless_pending(house().analyst.ask, function, subject, store=store)


def computed_draft(function: Callable[..., T], *arguments: Hashable) -> T | None:
    """For what a visitor is editing. It is not stored or charged, and replaces their last."""
    asker = player().id
    return unless_pending(house().analyst.ask, function, *arguments, store=False, asker=asker)


def computed_chart(game: Game, rules: Rules) -> Chart | None:
    return computed(game.odds.chart, rules) if game.odds else None


def charge_if_new(game: Game, rules: Rules) -> None:
    """For a table's rules, whose chart its bots and its review will need."""
    if game.odds:
        _charge(game.odds.chart, rules)


def do_or_keep(deed: Callable[..., None], *posted: str | float) -> None:
    """Do what a post asks. If that must wait, the page that follows does it, with `do_kept`."""
    session.pop(_slot(deed), None)
    try:
        deed(*posted)
    except Pending:
        session[_slot(deed)] = posted


def do_kept(deed: Callable[..., None]) -> None:
    """Raises Pending for as long as it has to be kept."""
    if _slot(deed) in session:
        do_or_keep(deed, *session[_slot(deed)])
    if _slot(deed) in session:
        raise Pending


def _slot(deed: Callable[..., None]) -> str:
    return f"kept {deed.__name__}"


def _charge(function: Callable[..., object], rules: Rules) -> None:
    """The house rules, which have no notation, are free."""
    if rules.notation and not house().analyst.knows(function, rules):
        charge_once("charts", f"{function.__name__} {rules!r}")


def _waiting(_pending: Pending) -> str:
    g.computing = True
    return render_template("waiting.html")


def _keep_notices(response: Response) -> Response:
    """Or the page that fills this one in would wipe them out."""
    for notice in get_flashed_messages() if g.get("computing") else ():
        flash(str(notice))
    return response
