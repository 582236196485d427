"""The analysis board: any position, what each move is worth in it, and why."""

from typing import NamedTuple

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import BadInput, NotFound
from blackjack.casino.game import Game
from blackjack.casino.odds import Odds, Position
from blackjack.casino.rules import Rules
from blackjack.casino.view import View
from blackjack.language import _
from blackjack.web.analysis.addresses import address, analysis_url, position_url
from blackjack.web.analysis.drafts import Draft, read_draft
from blackjack.web.analysis.findings import Findings, findings_of
from blackjack.web.computing import computed
from blackjack.web.my_table import my_table
from blackjack.web.rules import RulesForm, chosen_game, chosen_rules
from blackjack.web.visitors import player

blueprint = Blueprint("analysis", __name__)
blueprint.add_app_template_global(analysis_url)
blueprint.add_app_template_global(position_url)


class Board(NamedTuple):
    """What lies on the felt, and what is said in its middle."""

    view: View
    title: str
    headline: str
    detail: str = ""
    error: str = ""


@blueprint.get("/analysis")
def show() -> ResponseReturnValue:
    player()  # For the masthead.
    game = chosen_game()
    if not (odds := game.odds):
        raise NotFound(_("There are no odds for %(game)s.", game=game.title))
    # An address that says anything must say the same to everybody, so only a bare one is personal.
    usual = my_table(game) if request.args.keys() <= {"game"} else game.rules
    draft = read_draft(game, odds.fields, request.args)
    rules = chosen_rules(draft.implied(usual))
    draft = draft.under(rules)
    if key := request.args.get("key"):
        draft = draft.pressed(key)
        return redirect(address(game, rules, draft.given or draft.fields), 303)
    try:
        position = odds.position(rules, draft.asked)
        findings = findings_of(game, odds.outlook(position))
    except BadInput as fault:
        board = _unfinished(draft, rules, fault)
        examples = _examples(odds, rules, draft)
        return _page(draft, board, examples=examples), 400 if board.error else 200
    board = _judged(game, odds, position, findings)
    changes = computed(odds.nearby, position, store=False)  # They would crowd out the charts.
    return _page(draft, board, findings=findings, changes=changes)


def _page(draft: Draft, board: Board, **more: object) -> str:
    form = RulesForm(draft.game, board.view.rules)
    return render_template(
        "analysis/page.html", game=draft.game, form=form, draft=draft, board=board, **more
    )


def _judged(game: Game, odds: Odds, position: Position, findings: Findings) -> Board:
    situation = game.words.situation(odds.situation(position.view))
    detail = _("%(situation)s: worth %(figure)s", situation=situation, figure=findings.figure)
    headline = _("Best move: %(action)s", action=game.words.action(findings.best))
    return Board(position.view, situation, headline, detail)


def _unfinished(draft: Draft, rules: Rules, fault: BadInput) -> Board:
    if draft.prompt:
        return Board(draft.view(rules), _("Analysis"), draft.prompt)
    return Board(draft.view(rules), _("Analysis"), _("Nothing to analyse"), error=str(fault))


def _examples(odds: Odds, rules: Rules, draft: Draft) -> list[tuple[str, str]]:
    game = draft.game
    return [
        (game.words.situation(each), position_url(game, odds.position_in(rules, each)))
        for each in draft.examples
    ]
