"""`blackjack odds`: what a decision or a chart is worth, exactly."""

from typing import BinaryIO

import click

from blackjack.casino.errors import BadInput
from blackjack.casino.game import Game
from blackjack.casino.odds import Advice, Chart, Position
from blackjack.casino.rules import Rules
from blackjack.cli.options import GAME_HELP, echo_json, game_argument, json_option, rule_option
from blackjack.games import find_game
from blackjack.games.blackjack.charts.files import chart_rows, read_chart
from blackjack.games.blackjack.charts.fixed import best_chart
from blackjack.games.blackjack.charts.pricing import price
from blackjack.games.blackjack.rules import BlackjackRules


@click.command(epilog=GAME_HELP)
@game_argument
@click.option("--hand", metavar="CARDS", help='Blackjack: your cards, such as "10 6" or A7.')
@click.option("--up", metavar="CARD", help="Blackjack: the dealer's upcard.")
@click.option("--seen", metavar="CARDS", help="Blackjack: other cards that have left the shoe.")
@click.option("--total", metavar="NUMBER", help="Dice 21: your total.")
@click.option(
    "--strategy",
    "chart_file",
    type=click.File("rb"),
    metavar="FILE.csv",
    help="Blackjack: price the chart in this file.",
)
@click.option("--csv", "as_csv", is_flag=True, help="Blackjack: print the best chart as a file.")
@rule_option
@json_option
def odds(
    game_name: str,
    chart_file: BinaryIO | None,
    as_csv: bool,
    changes: dict[str, str],
    as_json: bool,
    **question: str | None,
) -> None:
    """Show what each action or your own chart is worth, or the best chart."""
    game = find_game(game_name)
    rules = game.rules.changed(changes)
    if not game.odds:
        raise BadInput(f"{game.title} has no odds.")
    fields = {name: typed for name, typed in question.items() if typed is not None}
    if strays := sorted(fields.keys() - game.odds.fields):
        options = ", ".join(f"--{name}" for name in game.odds.fields)
        raise BadInput(f"{game.title} takes no --{strays[0]}. Ask with {options}.")
    if as_csv and (as_json or chart_file or fields):
        raise click.UsageError("--csv prints the best chart, and goes only with --rule.")
    if chart_file and fields:
        raise click.UsageError(f"--strategy prices a whole chart, and takes no --{min(fields)}.")
    if as_csv or chart_file:
        if not isinstance(rules, BlackjackRules):
            raise BadInput(f"{game.title} has no chart files.")
        if chart_file:
            _print_price(rules, chart_file, as_json)
        else:
            for row in chart_rows(best_chart(rules)):
                click.echo(",".join(row))
    elif fields:
        position = game.odds.position(rules, fields)
        _print_advice(game, position, game.odds.advise(position.view, counting=True), as_json)
    else:
        _print_chart(game, rules, game.odds.chart(rules), as_json)


def _print_advice(game: Game, position: Position, advice: Advice, as_json: bool) -> None:
    if as_json:
        reason = game.words.reason(advice.reason)
        echo_json({"best": advice.best, "ev": advice.values, "reason": reason})
    else:
        from blackjack.terminal.odds import show_advice

        show_advice(game, position, advice)


def _print_chart(game: Game, rules: Rules, chart: Chart, as_json: bool) -> None:
    if as_json:
        echo_json({"ev": chart.ev})
    else:
        from blackjack.terminal.odds import show_chart

        show_chart(game, rules, chart)


def _print_price(rules: BlackjackRules, file: BinaryIO, as_json: bool) -> None:
    chart, assumed = read_chart(file)
    priced = price(rules, chart)
    if as_json:
        cells = [cell._asdict() for cell in priced.cells]
        echo_json(priced._asdict() | {"cells": cells, "assumed": assumed})
    else:
        from blackjack.terminal.odds import show_price

        show_price(rules, priced, assumed)
