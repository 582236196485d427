"""A player's own rounds: the list, the replay and the downloads."""

import json
from collections.abc import Iterator

from flask import Blueprint, Response, render_template, request

from blackjack.coach.verdict import verdict_on
from blackjack.records.facts import PastRound
from blackjack.records.spreadsheet import csv_lines
from blackjack.records.verify import Wrong, check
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
    steps, odds = house().history.steps(player(), past), past.game.odds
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
        proof=_proof(past),
    )


@blueprint.get("/history.jsonl")
def as_json_lines() -> Response:
    lines = (json.dumps(line) + "\n" for line in house().history.export(player()))
    return _download(lines, "jsonl", "application/x-ndjson")


@blueprint.get("/history.csv")
def as_csv() -> Response:
    return _download(csv_lines(house().history.export(player())), "csv", "text/csv")


def _download(lines: Iterator[str], suffix: str, mimetype: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename=history.{suffix}"}
    return Response(lines, mimetype=mimetype, headers=headers)


def _proof(past: PastRound) -> str:
    try:
        return "checked" if check(past.exported(), house().games) else "waiting"
    except Wrong:
        return "failed"
