"""/side-bets: what the house keeps of a side bet, for any decks and paytable."""

import re

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import BadInput, quoted
from blackjack.casino.numbers import digits_of
from blackjack.games.blackjack.odds.side_bets import SIDE_GAMES, SideGame
from blackjack.language import _, figure
from blackjack.web.my_table import asked_table

blueprint = Blueprint("side_bets", __name__)

_PAYOUT = re.compile(r"\d{1,5}([.,]\d\d?)?")


@blueprint.get("/side-bets")
def show() -> ResponseReturnValue:
    name = request.args.get("bet", "perfect-pairs").strip().lower()
    if name not in SIDE_GAMES:
        raise BadInput(_("The side bets are %(names)s.", names=", ".join(SIDE_GAMES)))
    bet, rules = SIDE_GAMES[name], asked_table()
    typed = _typed(bet)
    page = {"bets": SIDE_GAMES, "name": name, "rules": rules, "typed": typed}
    try:
        pays = tuple(map(_payout, typed.values()))
    except BadInput as fault:
        return render_template("side_bets.html", **page, fault=fault), 422
    edges = {decks: bet.edge(decks, pays) for decks in rules.options()["decks"].choices}
    return render_template("side_bets.html", **page, pays=pays, edges=edges)


def _typed(bet: SideGame) -> dict[str, str]:
    """Each hand's payout: from its own field in the form, the address's list, or the usual."""
    pays = [figure(paid, "g") for paid in bet.paytables[0]]
    if listed := request.args.get("pays"):
        pays = listed.split("," if "," in listed else "-")  # The page writes 25-12-6.
    if len(pays) != len(bet.hands):
        raise BadInput(
            _("%(bet)s takes %(count)s payouts, best first.", bet=bet.title, count=len(bet.hands))
        )
    return {hand: request.args.get(hand, paid) for hand, paid in zip(bet.hands, pays, strict=True)}


def _payout(typed: str) -> float:
    number = digits_of(typed) or typed.strip()
    if not _PAYOUT.fullmatch(number):
        raise BadInput(
            _(
                "A payout is a number below 100,000, such as 25 or 2.5, not %(typed)s.",
                typed=quoted(typed),
            )
        )
    return float(number.replace(",", "."))
