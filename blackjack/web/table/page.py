"""A scene as a page, or for the page's script as the table alone."""

import json
from typing import NamedTuple

from flask import g, get_flashed_messages, render_template, request, url_for

from blackjack.casino.errors import BadBet, Refusal
from blackjack.house.scene import Scene
from blackjack.web.hosting.addresses import reachable_url
from blackjack.web.in_place import in_place
from blackjack.web.table import late_bets, phrases
from blackjack.web.table.coaching import coaching
from blackjack.web.table.showing.controls import controls
from blackjack.web.table.showing.fairness import seal
from blackjack.web.table.showing.felt import lay_out
from blackjack.web.table.showing.news import news, round_showing
from blackjack.web.table.showing.seats import seats
from blackjack.web.table.showing.status import clock, hand_left_behind, reload_after, status, title


class Address(NamedTuple):
    """Where a table is: a player's own by its game, and a shared one by its code."""

    game: str | None = None
    code: str | None = None

    def url(self, route: str = "show") -> str:
        if self.code:
            return url_for(f"shared.{route}", code=self.code)
        return url_for(f"solo.{route}", game=self.game)


def render(scene: Scene, refusal: Refusal | None = None) -> str:
    """After a refusal, what was typed is shown again."""
    view = hand_left_behind(scene) or scene.view
    felt, stands = lay_out(scene.game, view, scene.places), status(scene)
    coach, timer, typed = coaching(scene), clock(scene), request.form if refusal else {}
    error = str(refusal) if refusal else ""
    bet_error = error if isinstance(refusal, BadBet) and "deal" in scene.legal else ""
    flashed = [] if in_place() else get_flashed_messages()
    items = news(scene, felt, stands, timer, coach, error)
    return render_template(
        "table/_table.html" if in_place() else "table/page.html",
        scene=scene,
        at=g.table,
        title=title(scene),
        round=round_showing(scene),
        felt=felt,
        status=stands,
        clock=timer,
        coach=coach,
        controls=controls(scene, late_bets.waiting(scene)),
        seats=seats(scene),
        seal=seal(scene),
        news=json.dumps(items, ensure_ascii=False),
        reload_after=reload_after(scene),
        invitation=reachable_url(g.here) if scene.shared else None,
        refused=bool(refusal),
        notices=[*flashed, error] if error and not bet_error else flashed,
        bet_error=bet_error,
        bet=typed.get("bet"),
        phrase=typed.get("phrase", phrases.waiting()),
        seed=phrases.open_seed(scene),
        random_phrase=phrases.random_phrase(scene),
    )
