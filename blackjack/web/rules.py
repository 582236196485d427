"""Pages on which table rules are chosen: a new shared table, and the strategy chart."""

from collections.abc import Callable

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from blackjack import wording
from blackjack.casino.game import Game
from blackjack.casino.odds import Chart
from blackjack.casino.rules import Rules
from blackjack.games import find_game
from blackjack.house.errors import NotFound
from blackjack.web.guards import charge, charge_for_chart
from blackjack.web.visitors import house, player, solo_table

blueprint = Blueprint("rules", __name__)


def chosen_game() -> Game:
    """The game named in the request, or else the first that is played for chips."""
    games = house().games
    usual = next((game for game in games.values() if game.staked), next(iter(games.values())))
    return find_game(request.values.get("game", usual.name), games)


def rules_form(
    template: str, game: Game, current: Rules, accept: Callable[[Rules], ResponseReturnValue]
) -> ResponseReturnValue:
    """Show the form with the edge of the rules chosen, until it is sent to be accepted."""
    rules = _chosen_rules(current)
    chart = _chart(game, rules)
    if request.method == "POST" and "preview" not in request.form:
        return accept(rules)
    return render_template(template, game=game, rules=rules, chart=chart)


@blueprint.route("/tables", methods=["GET", "POST"])
def new_table() -> ResponseReturnValue:
    game, host = chosen_game(), player()

    def open_table(rules: Rules) -> ResponseReturnValue:
        charge("tables")
        return redirect(f"/tables/{house().tables.open(game, rules, host).code}", 303)

    return rules_form("new_table.html", game, game.rules, open_table)


@blueprint.get("/strategy")
def strategy() -> str:
    game = chosen_game()
    rules = _chosen_rules(house().tables.look(solo_table(game.name), player()).view.rules)
    return render_template("strategy.html", game=game, rules=rules, chart=_chart(game, rules))


@blueprint.get("/strategy/edge")
def edge() -> ResponseReturnValue:
    game = chosen_game()
    if not (chart := _chart(game, _chosen_rules(game.rules))):
        raise NotFound(f"There are no odds for {game.title}.")
    return wording.edge(chart.ev), {"Content-Type": "text/plain; charset=utf-8"}


def _chosen_rules(current: Rules) -> Rules:
    given = request.form or request.args
    return current.changed({key: given[key] for key in current.options() if key in given})


def _chart(game: Game, rules: Rules) -> Chart | None:
    charge_for_chart(game, rules)
    return game.odds.chart(rules) if game.odds else None
