"""Where the table stands: what is said in the middle of the felt, in the title and by the clock."""

import math
from typing import NamedTuple

from blackjack import wording
from blackjack.casino.chips import STARTING_STACK, format_chips
from blackjack.casino.game import Game
from blackjack.casino.seating import Departure
from blackjack.casino.steps import Forced
from blackjack.casino.view import View, winner
from blackjack.house.scene import Scene
from blackjack.house.seat_views import SeatView
from blackjack.language import _, ngettext

WARNING_SECONDS = 10
_RELOAD_SECONDS = 5
_HEADLINE_NAME = 15  # The longest name that a phone's headline has room for.


class Status(NamedTuple):
    headline: str
    detail: str = ""
    result: str | None = None  # Who won the viewer's round.
    note: str = ""  # About the table, and not about the round.


class Clock(NamedTuple):
    seconds: float
    whole_seconds: int
    purpose: str
    warning: str  # Only for those whom it runs against.


def status(scene: Scene) -> Status:
    if scene.closed:
        return Status(_("This table has closed"), _("It stood idle, so every hand was settled."))
    if scene.mine:
        return _seated(scene, scene.mine)._replace(note=_note(scene, scene.mine))
    final = hand_left_behind(scene)
    stands = result(scene.game, final) if final else _watching(scene)
    return stands._replace(note=_departed(scene.departure)) if scene.departure else stands


def hand_left_behind(scene: Scene) -> View | None:
    """How the round ended for a viewer who went in the middle of it, while that round shows."""
    final = scene.departure.final if scene.departure else None
    return final if final and scene.finished and final.hands == scene.view.hands else None


def result(game: Game, final: View) -> Status:
    who = winner(final.net(final.seat))
    return Status(wording.headline(game, final), wording.why(game, final), who)


def _seated(scene: Scene, mine: SeatView) -> Status:
    view = scene.view
    dealt_in = bool(view.hands_of(view.seat))
    if view.legal and not view.hand.draws:
        invitation, goal = scene.game.words.opening()
        return Status(_("Your turn") if scene.shared else invitation, "" if scene.rounds else goal)
    if view.legal:
        return Status(_("Your turn"), _choice(scene.game, view))
    if scene.finished and dealt_in and not mine.bet:
        return result(scene.game, view)
    if mine.sitting_out:
        why = _("You missed two rounds, so the table goes on without you.")
        return Status(_("You are sitting out"), why)
    if scene.acting:
        return _others_turn(scene.acting)
    if mine.bet:
        return Status(own_bet(scene.game, mine.bet), _waiting_for(scene.awaited))
    if scene.finished:
        return Status(_("Round over"), scene.game.words.dealer(view.dealer))
    if scene.voided:
        return Status(_("Round void"), _(wording.VOID))
    return Status(_("Place your bet") if scene.game.staked else _("Ready when you are"))


def _watching(scene: Scene) -> Status:
    if scene.acting:
        return _others_turn(scene.acting)
    if scene.finished:
        return Status(_("You are watching"), scene.game.words.dealer(scene.view.dealer))
    if scene.voided:
        return Status(_("Round void"), _(wording.VOID))
    full = scene.free_seat is None
    detail = _("Every seat is taken.") if full else _("Take a seat to play.")
    return Status(_("You are watching"), detail)


def _departed(departure: Departure) -> str:
    if departure.why == Forced.REMOVED:
        return _("The host has removed you from your seat.")
    return _("You have left your seat.")


def _choice(game: Game, view: View) -> str:
    hands = view.hands_of(view.seat)
    if len(hands) > 1:
        number = next(n for n, hand in enumerate(hands, 1) if hand is view.hand)
        return _("Play hand %(n)s of %(hands)s.", n=number, hands=len(hands))
    if len(view.legal) == 2:
        one, other = map(game.words.action, view.legal)
        return _("%(one)s or %(other)s?", one=one, other=other)
    return ""


def _note(scene: Scene, mine: SeatView) -> str:
    if mine.leaving == Forced.REMOVED:
        return _("The host has removed you. Your hand still counts.")
    if mine.leaving:
        return _("You leave when this round ends.")
    if mine.bet:
        return ""
    if scene.last_step and scene.last_step.forced:
        return wording.forced(scene.game, scene.last_step)
    if mine.sitting_out:
        return ""
    if mine.missed_bet and not _is_awaited(scene):
        return _("Time ran out, so this round began without you.")
    return _table_note(scene, mine)


def _table_note(scene: Scene, mine: SeatView) -> str:
    if scene.ran_dry:
        return _("The shoe ran out, so the discards were shuffled in.")
    if scene.acting:
        return "" if scene.view.hands_of(mine.seat) else _("You play from the next round.")
    if _is_awaited(scene):
        return _("The others are waiting for you.")
    if mine.rebuys and not mine.last_bet:
        return _("You have %(chips)s new chips.", chips=format_chips(STARTING_STACK))
    if scene.rules_changed:
        return _("The rules have changed.")
    return _("The shoe is shuffled.") if scene.lasts and scene.shuffled and scene.rounds else ""


def own_bet(game: Game, bet: int) -> str:
    return _("You bet %(chips)s", chips=format_chips(bet)) if game.staked else _("You are ready")


def _waiting_for(awaited: list[SeatView]) -> str:
    if len(awaited) == 1:
        return _("Waiting for %(name)s.", name=awaited[0].name)
    return ngettext("Waiting for %(num)s player.", "Waiting for %(num)s players.", len(awaited))


def _turn_of(place: SeatView) -> str:
    return _("%(name)s’s turn", name=place.name)


def _others_turn(place: SeatView) -> Status:
    if len(place.name) <= _HEADLINE_NAME:
        return Status(_turn_of(place))
    return Status(_("Please wait"), _("It is %(name)s’s turn.", name=place.name))


def _is_awaited(scene: Scene) -> bool:
    return scene.seconds_left is not None and scene.mine in scene.awaited


def title(scene: Scene) -> str:
    """For a player who waits in another tab."""
    state = _state(scene) if scene.shared else ""
    return f"{state} · {scene.game.title}" if state else scene.game.title


def _state(scene: Scene) -> str:
    if scene.closed:
        return _("Closed")
    if scene.view.legal:
        return _("Your turn")
    if scene.acting:
        return _turn_of(scene.acting)
    return _("Waiting for you") if _is_awaited(scene) else ""


def clock(scene: Scene) -> Clock | None:
    if scene.seconds_left is None:
        return None
    purpose = _("to move") if scene.acting else _("to bet") if scene.game.staked else _("to start")
    warning = seconds_left(WARNING_SECONDS) if scene.view.legal or _is_awaited(scene) else ""
    return Clock(round(scene.seconds_left, 1), math.ceil(scene.seconds_left), purpose, warning)


def seconds_left(seconds: int) -> str:
    return ngettext("You have %(num)s second left.", "You have %(num)s seconds left.", seconds)


def reload_after(scene: Scene) -> int | None:
    """When a page without JavaScript loads itself again. Never while a bet may be in the typing."""
    if not scene.shared or scene.closed or not scene.mine:
        return None
    if not scene.legal:
        return _RELOAD_SECONDS
    return None if scene.seconds_left is None else math.ceil(scene.seconds_left) + 1
