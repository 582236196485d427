"""A table's indices, for the player's table or any other."""

from flask import render_template

from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.counting.survey import surveyed
from blackjack.web.computing import computed, computed_chart
from blackjack.web.my_table import asked_table
from blackjack.web.rules import RulesForm
from blackjack.web.strategy import cell_links


def indices() -> str:
    rules = asked_table()
    survey = computed(surveyed, rules)
    chart = computed_chart(BLACKJACK, rules) if survey else None
    situations = tuple(cell.situation for cell in chart.cells()) if chart else ()
    return render_template(
        "count/indices.html",
        form=RulesForm(BLACKJACK, rules),
        survey=survey,
        chart=chart,
        links=cell_links(BLACKJACK, rules, situations),
    )
