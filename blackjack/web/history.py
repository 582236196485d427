"""A player's own rounds: the list, the replay and the downloads."""

import json

from flask import Blueprint, Response, render_template, request

from blackjack.casino.steps import Step
from blackjack.coach.verdict import verdict_on
from blackjack.records.facts import PastRound
from blackjack.records.spreadsheet import history_rows
from blackjack.records.verify import Wrong, check
from blackjack.web.analysis.addresses import analysis_url
from blackjack.web.downloads import download, spreadsheet
from blackjack.web.visitors import house, player

blueprint = Blueprint("history", __name__)


@blueprint.get("/history")
def index() -> str:
    page, rounds = house().history.page(player(), request.args.get("page", 1, int))
    proofs = [(past, _proof(past)) for past in rounds]
    return render_template("history.html", page=page, rounds=proofs)


@blueprint.get("/history/<int:number>")
def replay(number: int) -> str:
    past = house().history.round(player(), number)
    steps, odds = past.own_steps(), past.game.odds
    shown = min(max(request.args.get("step", 1, int), 1), len(steps) + 1)
    step = steps[shown - 1] if shown <= len(steps) else None
    return render_template(
        "replay.html",
        past=past,
        game=past.game,
        view=step.view if step else past.final,
        step=step,
        shown=shown,
        last=len(steps) + 1,
        verdict=verdict_on(odds, step) if odds and step and not step.forced else None,
        analysis=step and _analysis(past, step),
        proof=_proof(past),
    )


@blueprint.get("/history.jsonl")
def as_json_lines() -> Response:
    lines = (json.dumps(line) + "\n" for line in house().history.export(player()))
    return download("history.jsonl", lines, "application/x-ndjson")


@blueprint.get("/history.csv")
def as_csv() -> Response:
    return spreadsheet("history.csv", history_rows(house().history.export(player())))


def _analysis(past: PastRound, step: Step) -> str | None:
    """Of the very cards that the step was judged by, or not at all."""
    if not (step.mark and step.mark.counted):
        return analysis_url(past.game, step.view)
    if (earlier := house().history.draws_before(player(), past)) is None:
        return None
    view = step.view._replace(seen=(*earlier, *step.view.seen))
    return analysis_url(past.game, view, counting=True)


def _proof(past: PastRound) -> str:
    try:
        return "checked" if check(past.exported(), house().games) else "waiting"
    except Wrong:
        return "failed"
