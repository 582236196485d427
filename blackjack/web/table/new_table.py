"""Opening a table for friends."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.rules import Rules
from blackjack.web.hosting.guards import charge
from blackjack.web.my_table import my_table
from blackjack.web.rules import chosen_game, rules_form
from blackjack.web.visitors import house, player

blueprint = Blueprint("new_table", __name__)


@blueprint.route("/tables", methods=["GET", "POST"])
def choose() -> ResponseReturnValue:
    game, host = chosen_game(), player()

    def open_table(rules: Rules) -> ResponseReturnValue:
        charge("tables")
        scene = house().tables.open(game, rules, host)
        return redirect(url_for("shared.show", code=scene.code), 303)

    return rules_form("table/new_table.html", game, my_table(game), open_table)
