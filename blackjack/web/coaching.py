"""What the coach has to say about a scene."""

from dataclasses import dataclass

from flask import session

from blackjack.casino.odds import Advice, Count
from blackjack.coach.verdict import Verdict, judge
from blackjack.house.scene import Scene


@dataclass(frozen=True)
class Coaching:
    mode: str
    hint: Advice | None = None
    verdict: Verdict | None = None
    count: Count | None = None


def coaching(scene: Scene, *, hint: bool) -> Coaching:
    mode, odds, view = session.get("coach", "on"), scene.game.odds, scene.view
    if not odds:
        return Coaching(mode)
    counting = mode == "counting"
    count = odds.count(view) if counting else None
    if hint and view.legal:
        return Coaching(mode, hint=odds.advise(view, counting=counting), count=count)
    if scene.last_step and not scene.last_step.forced and mode != "off":
        return Coaching(mode, verdict=judge(odds, scene.last_step, counting=counting), count=count)
    return Coaching(mode, count=count)
