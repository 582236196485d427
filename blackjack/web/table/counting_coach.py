"""The coach for somebody who counts: a count that is hidden and checked."""

from typing import NamedTuple

from flask import session

from blackjack.casino.chips import CHIP, STARTING_STACK, format_chips
from blackjack.casino.player import BASE_BET
from blackjack.casino.view import HIDDEN
from blackjack.games.blackjack.counting import hi_lo, true_count
from blackjack.house.scene import Scene
from blackjack.language import _
from blackjack.school.counting.plans import Plan
from blackjack.school.counting.questions import read_count
from blackjack.school.counting.shoe_test import CHECK_EVERY
from blackjack.web.visitors import house, player
from blackjack.wording import counting

_LONGEST_TURN = 64  # A cookie is small.


class Hidden(NamedTuple):
    """What the table shows in place of the count."""

    discards: int
    decks: int
    question: str = ""
    remark: str = ""


def give_count(turn: str, typed: str) -> None:
    session["counted"] = [turn[:_LONGEST_TURN], read_count(typed)]


def hidden(scene: Scene) -> Hidden:
    view = scene.view
    earlier = view.seen[: max(len(view.seen) - _cards_showing(scene), 0)]
    shown = Hidden(len(earlier), view.rules.decks)
    turn, given = session.get("counted", (None, 0))
    if turn == scene.turn:
        return shown._replace(remark=_on_the_count(given, hi_lo(view).running))
    if scene.finished and view.seen and scene.legal and scene.rounds % CHECK_EVERY == 0:
        shown = shown._replace(question=_("What is the running count?"))
    # After a shuffle, the count at which the bet was made is gone.
    if view.hands_of(view.seat) and not (scene.last_step or scene.shuffled or scene.ran_dry):
        return shown._replace(remark=_on_the_bet(scene, true_count(view._replace(seen=earlier))))
    return shown


def _cards_showing(scene: Scene) -> int:
    hands = (scene.view.dealer, *scene.view.hands)
    return sum(card != HIDDEN for hand in hands for card in hand.draws)


def _on_the_count(given: int, running: int) -> str:
    figures = {"given": counting.count(given), "running": counting.count(running)}
    if given == running:
        return _("Right: the running count is %(running)s.", **figures)
    return _("The running count is %(running)s, not %(given)s. Go on from there.", **figures)


def _on_the_bet(scene: Scene, count: int) -> str:
    """Nobody can sit out here, so any bet under a base bet passes for that."""
    assert scene.mine
    bet = scene.mine.last_bet
    plan = house().school.plans.of(player())
    base = _base_bet(plan)
    planned = plan.ramp.rescaled(plan.minimum, base // CHIP).bet(count) * CHIP
    chips = {"bet": format_chips(bet), "planned": format_chips(planned)}
    if planned and bet != planned:
        return _(
            "You bet %(bet)s at a true count of %(count)s, where your ramp bets %(planned)s.",
            count=counting.count(count),
            **chips,
        )
    if not planned and bet >= base:
        return _(
            "You bet %(bet)s at a true count of %(count)s, where your ramp sits out.",
            count=counting.count(count),
            **chips,
        )
    return ""


def _base_bet(plan: Plan) -> int:
    """The player's own, unless their ramp is in base bets, or too large for a stack of chips."""
    largest = max(bet for _count, bet in plan.ramp.steps) * CHIP
    return BASE_BET if plan.minimum == 1 or largest > STARTING_STACK else plan.minimum * CHIP
