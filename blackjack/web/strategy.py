"""The strategy chart, for the player's own table or any other rules."""

from functools import lru_cache

from flask import Blueprint, render_template

from blackjack.casino.game import Game
from blackjack.casino.rules import Rules
from blackjack.web.analysis.addresses import addresses
from blackjack.web.computing import computed, computed_chart
from blackjack.web.my_table import my_table
from blackjack.web.rules import RulesForm, chosen_game, chosen_rules

blueprint = Blueprint("strategy", __name__)


@blueprint.get("/strategy")
def show() -> str:
    game = chosen_game()
    rules = chosen_rules(my_table(game))
    chart, differences = computed_chart(game, rules), None
    if game.odds and chart and (usual := computed(game.odds.chart, game.rules)):
        differences = chart.differences(usual)
    links = (
        cell_links(game, rules, tuple(cell.situation for cell in chart.cells())) if chart else {}
    )
    return render_template(
        "strategy.html",
        game=game,
        form=RulesForm(game, rules),
        chart=chart,
        links=links,
        differences=differences,
    )


@lru_cache(maxsize=32)
def cell_links(game: Game, rules: Rules, situations: tuple[str, ...]) -> dict[str, str]:
    """To each cell's analysis. Making 340 positions costs more than the rest of the page."""
    assert game.odds
    positions = (game.odds.position_in(rules, each).fields for each in situations)
    return dict(zip(situations, addresses(game, rules, positions), strict=True))
