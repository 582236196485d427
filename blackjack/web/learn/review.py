"""The review page and its chart."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from flask import Blueprint, g, render_template, request

from blackjack.analyst import Pending
from blackjack.casino.chips import CHIP
from blackjack.casino.errors import BadInput
from blackjack.language import _
from blackjack.school.reviews import Balance
from blackjack.web.rules import chosen_game
from blackjack.web.visitors import house, player

blueprint = Blueprint("review", __name__)

WINDOWS = {"50": 50, "500": 500, "all": None}


class Plot(NamedTuple):
    """Coordinates in per cent of the chart, from its top left."""

    actual: str
    expected: str
    ticks: dict[int, float]


@blueprint.get("/review")
def review() -> str:
    window = request.args.get("last", "all")
    if window not in WINDOWS:
        raise BadInput(_("A review covers the last 50 rounds, the last 500, or all."))
    reviews = house().school.reviews
    latest = None if "game" in request.args else reviews.latest_game(player())
    game = latest or chosen_game()
    try:
        found = reviews.review(player(), game, WINDOWS[window]) if game.odds else None
        g.computing = bool(found and found.left)
    except Pending:
        found, g.computing = None, True
    return render_template(
        "learn/review/page.html",
        game=game,
        window=window,
        review=found,
        plot=found and _plot(found.course),
    )


def _plot(course: Sequence[Balance]) -> Plot:
    amounts = [amount for point in course for amount in (point.result, point.expected)]
    step = _round_step((max(amounts) - min(amounts)) / 4)
    low = min(amounts) // step * step
    high = max(math.ceil(max(amounts) / step) * step, low + step)

    def y(amount: int) -> float:
        return round(100 * (high - amount) / (high - low), 1)

    def line(part: str) -> str:
        rounds = course[-1].rounds
        return " ".join(f"{100 * p.rounds / rounds:.1f},{y(getattr(p, part))}" for p in course)

    return Plot(line("result"), line("expected"), {a: y(a) for a in range(low, high + 1, step)})


def _round_step(at_least: float) -> int:
    """1, 2 or 5 chips times a power of ten."""
    power: int = 10 ** int(math.log10(max(at_least, CHIP)))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= at_least)
