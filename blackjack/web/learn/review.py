"""The review page and its plot."""

from flask import Blueprint, g, render_template, request

from blackjack.casino.chips import CHIP
from blackjack.casino.errors import BadInput
from blackjack.language import _
from blackjack.school.reviews import Review
from blackjack.web.parts.plot import Across, Plot, Series, Up
from blackjack.web.rules import chosen_game
from blackjack.web.visitors import house, player
from blackjack.wording import worth

blueprint = Blueprint("review", __name__)

WINDOWS = {"50": 50, "500": 500, "all": None}


@blueprint.get("/review")
def review() -> str:
    window = request.args.get("last", "all")
    if window not in WINDOWS:
        raise BadInput(_("A review covers the last 50 rounds, the last 500, or all."))
    reviews = house().school.reviews
    latest = None if "game" in request.args else reviews.latest_game(player())
    game = latest or chosen_game()
    found = reviews.review(player(), game, WINDOWS[window]) if game.odds else None
    g.computing = bool(found and found.left)
    return render_template(
        "learn/review/page.html",
        game=game,
        window=window,
        review=found,
        balances=found and _plot(found),
    )


def _plot(review: Review) -> Plot:
    rounds, results, expected = zip(*review.balances, strict=True)
    return Plot(
        _(
            "Your result went to %(result)s, where best play expects %(expected)s. "
            "The figures follow as a table.",
            result=worth(review.account.result),
            expected=worth(review.account.expected),
        ),
        Across(_("Rounds"), rounds),
        Up("+,.0f", finest=1),
        [
            Series(_("Your result"), [each / CHIP for each in results], "+z,.2f"),
            Series(_("Best play expects"), [each / CHIP for each in expected], "+z,.2f", "dashed"),
        ],
    )
