"""An entry's table as a page, or for the page's script as the table alone."""

from blackjack.casino.errors import Refusal
from blackjack.house.matches.terms import BET
from blackjack.house.scene import Scene
from blackjack.language import _
from blackjack.storage.matches import Match
from blackjack.web.matches.showing import is_late
from blackjack.web.table.page import render_scene
from blackjack.web.table.showing.status import Status, status


def render(match: Match, scene: Scene, refusal: Refusal | None = None) -> str:
    page, title = "matches/table.html", _("Daily") if match.day else _("Match")
    stands = _status(match, scene)
    return render_scene(page, scene, stands, refusal, match=match, title=title, bet=BET)


def _status(match: Match, scene: Scene) -> Status:
    if scene.rounds == match.rounds:
        return status(scene)._replace(note=_("That was the last round."))
    if scene.closed:
        return Status(_("This match has closed"))
    if match.day and is_late(match):
        return status(scene)._replace(note=_("This is yesterday’s daily."))
    return status(scene)._replace(note="") if scene.view.hands else Status(_("Ready when you are"))
