"""An entry's table as a page, or for the page's script as the table alone."""

import json

from flask import get_flashed_messages, render_template

from blackjack.casino.errors import Refusal
from blackjack.house.matches.terms import BET
from blackjack.house.scene import Scene
from blackjack.language import _
from blackjack.storage.matches import Match
from blackjack.web.in_place import in_place
from blackjack.web.table.coaching import Coaching
from blackjack.web.table.showing.felt import lay_out
from blackjack.web.table.showing.news import news, round_showing
from blackjack.web.table.showing.status import Status, status


def render(match: Match, scene: Scene, refusal: Refusal | None = None) -> str:
    felt, stands = lay_out(scene.game, scene.view, scene.places), _status(match, scene)
    error = str(refusal) if refusal else ""
    flashed = [] if in_place() else get_flashed_messages()
    items = news(scene, felt, stands, None, Coaching("off"), error)
    return render_template(
        "matches/_table.html" if in_place() else "matches/table.html",
        match=match,
        scene=scene,
        title=_("Daily") if match.day else _("Match"),
        round=round_showing(scene),
        felt=felt,
        status=stands,
        bet=BET,
        news=json.dumps(items, ensure_ascii=False),
        refused=bool(refusal),
        notices=[*flashed, error] if error else flashed,
    )


def _status(match: Match, scene: Scene) -> Status:
    if scene.rounds == match.rounds:
        return status(scene)._replace(note=_("That was the last round."))
    if scene.closed:
        return Status(_("This match has closed"))
    return status(scene)._replace(note="") if scene.view.hands else Status(_("Ready when you are"))
