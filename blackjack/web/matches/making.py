"""Making a match, and finding one's own again."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.rules import Rules
from blackjack.games.blackjack import BLACKJACK
from blackjack.house.matches import terms
from blackjack.web.hosting.guards import charge
from blackjack.web.my_table import my_table
from blackjack.web.rules import chosen_game, rules_form
from blackjack.web.visitors import house, player

blueprint = Blueprint("new_match", __name__)


@blueprint.route("/matches", methods=["GET", "POST"])
def choose() -> ResponseReturnValue:
    game, maker = chosen_game(), player()
    typed = request.values.get("rounds", "").strip()
    rounds = request.values.get("rounds", 0, int) if typed else terms.USUAL_ROUNDS
    chosen = request.values.get("class")
    audience = house().classes.taught(chosen, maker) if chosen else None

    def make(rules: Rules) -> ResponseReturnValue:
        charge("tables")
        match = house().matches.make(
            game, rules, rounds, maker, audience.code if audience else None
        )
        return redirect(url_for("match.show", code=match.code), 303)

    return rules_form(
        "matches/new.html",
        game,
        audience.rules if audience and game.name == BLACKJACK.name else my_table(game),
        make,
        rounds=rounds,
        terms=terms,
        own=house().matches.of_player(maker),
        audience=audience,
    )
