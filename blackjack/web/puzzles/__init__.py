"""/puzzles: the player's rated puzzle, one that an address names, and the three-minute run."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import BadInput
from blackjack.games.blackjack.odds.positions import FIELDS
from blackjack.language import _
from blackjack.school.puzzles.puzzle import Puzzle
from blackjack.web.hosting.addresses import reachable_url
from blackjack.web.in_place import answering
from blackjack.web.puzzles import showing
from blackjack.web.visitors import house, player

blueprint = Blueprint("puzzles", __name__, url_prefix="/puzzles")


@blueprint.context_processor
def _for_templates() -> dict[str, object]:
    return {"game": house().games["blackjack"], "show": showing, "read": Puzzle.read}


@blueprint.get("")
def ask() -> str:
    """With `after`, the answer to the puzzle of that turn, as long as it is the latest."""
    record = house().school.puzzles.record(player())
    if shared := _shared():
        puzzle, played = shared, request.args.get("played")
    elif record.last and request.args.get("after", type=int) == record.turn - 1:
        puzzle, played = Puzzle.read(record.last.query), record.last.action
    else:
        puzzle, played = Puzzle.read(record.query), None
    return render_template(
        "puzzles/answer.html" if played else "puzzles/question.html",
        record=record,
        puzzle=puzzle,
        rated=not shared,
        played=played,
        solved=played and puzzle.solved_by(played),
        link=reachable_url(showing.address(puzzle)),
    )


@blueprint.post("")
def answer() -> ResponseReturnValue:
    turn, action = request.form.get("turn", ""), request.form.get("action", "")
    if shared := _shared():
        return redirect(showing.address(shared, played=action), 303)
    with answering():
        house().school.puzzles.answer(player(), turn, action)
    return redirect(url_for(".ask", after=turn), 303)


@blueprint.get("/run")
def run() -> str:
    puzzles = house().school.puzzles
    latest = puzzles.run(player())
    if latest and (seconds := puzzles.seconds_left(latest)):
        puzzle = Puzzle.read(latest.query)
        return render_template("puzzles/running.html", run=latest, puzzle=puzzle, seconds=seconds)
    return render_template("puzzles/run.html", run=latest, link=reachable_url(url_for(".run")))


@blueprint.post("/run")
def play_run() -> ResponseReturnValue:
    puzzles, action = house().school.puzzles, request.form.get("action", "")
    with answering():
        if action == "begin":
            puzzles.begin_run(player())
        else:
            puzzles.answer_in_run(player(), request.form.get("turn", ""), action)
    return redirect(url_for(".run"), 303)


def _shared() -> Puzzle | None:
    if request.args.keys().isdisjoint(FIELDS):
        return None
    puzzle = Puzzle.read(request.query_string.decode(errors="replace"))
    if not puzzle.is_fair:
        raise BadInput(
            _("That is no puzzle: no move is clearly best, or too many cards are left to lay out.")
        )
    return puzzle
