"""A scene as a page, or for the page's script as the table alone."""

import json
from posixpath import dirname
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
from blackjack.web.table.showing.status import (
    Status,
    clock,
    hand_left_behind,
    reload_after,
    status,
    title,
)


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
    typed = request.form if refusal else {}
    return render_scene(
        "table/page.html",
        scene,
        status(scene),
        refusal,
        bet_error=str(refusal) if isinstance(refusal, BadBet) and "deal" in scene.legal else "",
        at=g.table,
        title=title(scene),
        controls=controls(scene, late_bets.waiting(scene)),
        seats=seats(scene),
        seal=seal(scene),
        reload_after=reload_after(scene),
        invitation=reachable_url(g.here) if scene.shared else None,
        bet=typed.get("bet"),
        phrase=typed.get("phrase", phrases.waiting()),
        seed=phrases.open_seed(scene),
        random_phrase=phrases.random_phrase(scene),
    )


def render_scene(
    page: str,
    scene: Scene,
    stands: Status,
    refusal: Refusal | None,
    *,
    bet_error: str = "",
    **more: object,
) -> str:
    """For every kind of table. The script gets the `_table.html` that lies beside the `page`."""
    felt = lay_out(scene.game, hand_left_behind(scene) or scene.view, scene.places)
    coach, timer, error = coaching(scene), clock(scene), str(refusal or "")
    flashed = [] if in_place() else get_flashed_messages()
    return render_template(
        f"{dirname(page)}/_table.html" if in_place() else page,
        scene=scene,
        round=round_showing(scene),
        felt=felt,
        status=stands,
        clock=timer,
        coach=coach,
        news=json.dumps(news(scene, felt, stands, timer, coach, error), ensure_ascii=False),
        refused=bool(refusal),
        notices=[*flashed, error] if error and not bet_error else flashed,
        bet_error=bet_error,
        **more,
    )
