"""The strategy chart, for the player's own table or any other rules."""

from flask import Blueprint, render_template

from blackjack.casino.odds import Chart
from blackjack.web.computing import computed, computed_chart
from blackjack.web.rules import RulesForm, chosen_game, chosen_rules
from blackjack.web.visitors import house, player, solo_table

blueprint = Blueprint("strategy", __name__)


@blueprint.get("/strategy")
def show() -> str:
    game = chosen_game()
    rules = chosen_rules(house().tables.look(solo_table(game.name), player()).view.rules)
    chart, differences = computed_chart(game, rules), None
    if game.odds and chart and (usual := computed(game.odds.chart, game.rules)):
        differences = _differences(chart, usual)
    return render_template(
        "strategy.html",
        game=game,
        form=RulesForm(game, rules),
        chart=chart,
        differences=differences,
    )


def _differences(chart: Chart, usual: Chart) -> dict[str, str]:
    """What the house rules' chart says, for each situation in which this one says otherwise."""
    pairs = zip(chart.cells(), usual.cells(), strict=True)
    return {ours.situation: theirs.text for ours, theirs in pairs if ours != theirs}
