"""What the coach has to say about a scene. Its mode, and a hint asked for, are in the session."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from flask import session

from blackjack import wording
from blackjack.casino.odds import Advice, Count, Odds
from blackjack.casino.view import View
from blackjack.casino.words import percent
from blackjack.coach.verdict import Verdict
from blackjack.house.scene import Scene
from blackjack.language import N_, _, figure
from blackjack.web.table import counting_coach
from blackjack.web.table.showing.felt import draws_made

_MODES = {"on": N_("On"), "counting": N_("Counting"), "off": N_("Off")}


class ShownCount(NamedTuple):
    running: str
    true: str


class Risk(NamedTuple):
    says: str
    draws: tuple[tuple[str, bool], ...]  # Each that may come next, and whether it busts.


@dataclass(frozen=True)
class Coaching:
    mode: str
    modes: tuple[tuple[str, str], ...] = ()  # Those that this game has, with their labels.
    count: ShownCount | None = None
    hidden: counting_coach.Hidden | None = None  # In place of the count.
    risk: Risk | None = None
    hint: Advice | None = None
    verdict: Verdict | None = None
    says: str = ""
    reason: str = ""
    identity: str = ""  # Of what it says, within the round. Empty for small talk.

    @property
    def spoken(self) -> tuple[str, ...]:
        grade = (wording.grade(self.verdict.grade),) if self.verdict else ()
        return (*grade, self.says, self.reason) if self.identity else ()


def choose_mode(mode: str) -> None:
    """`hidden` is `counting` with the count out of sight."""
    if mode in (*_MODES, "hidden"):
        session["coach"] = mode


def is_counting() -> bool:
    return session.get("coach") in ("counting", "hidden")


def ask_for_hint(turn: str) -> None:
    session["hinted"] = turn


def was_hinted(turn: str) -> bool:
    return session.get("hinted") == turn


def coaching(scene: Scene) -> Coaching:
    game, view = scene.game, scene.view
    if not (odds := game.odds) or not scene.coached:
        return Coaching("off")
    modes = {mode: _(label) for mode, label in _MODES.items() if mode != "counting" or odds.counts}
    counting = is_counting() and odds.counts
    mode = "counting" if counting else "off" if session.get("coach") == "off" else "on"
    coach = Coaching(mode, tuple(modes.items()))
    if counting and session["coach"] == "hidden":
        coach = replace(coach, hidden=counting_coach.hidden(scene))
    elif counting:
        coach = replace(coach, count=_shown(odds.count(view)))
    elif mode == "on" and not game.staked and view.legal and view.hand.draws:
        coach = replace(coach, risk=_risk(odds, view))

    if view.legal and was_hinted(scene.turn):
        hint = odds.advise(view, counting=counting)
        says = _("%(action)s is best.", action=game.words.action(hint.best))
        reason = game.words.reason(hint.reason)
        return replace(coach, hint=hint, says=says, reason=reason, identity=f"hint {scene.turn}")
    if mode == "off":
        return replace(coach, says=_("The coach speaks only when you ask for a hint."))
    if verdict := scene.verdict:
        judged = verdict.step
        return replace(
            coach,
            verdict=verdict,
            says=wording.ruling(game, verdict),
            reason=game.words.reason(verdict.advice.reason),
            identity=f"{judged.action} {judged.view.active} {draws_made(judged.view)}",
        )
    return replace(coach, says=_("After each decision, the coach tells you what it was worth."))


def _risk(odds: Odds, view: View) -> Risk:
    outlook = odds.outlook(odds.position_of(view))
    return Risk(
        _("Risk of a bust: %(chance)s", chance=percent(outlook.busts)),
        tuple((onward.draw, onward.position is None) for onward in outlook.onward),
    )


def _shown(count: Count | None) -> ShownCount | None:
    return count and ShownCount(figure(count.running, "+d"), figure(count.true, "+.1f"))
