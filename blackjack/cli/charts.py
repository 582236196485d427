"""What `odds` and `simulate` do with chart files."""

from collections.abc import Iterable
from typing import BinaryIO

import click

from blackjack.casino.game import Game
from blackjack.cli.options import echo_json
from blackjack.games.blackjack.charts.files import chart_rows, read_chart
from blackjack.games.blackjack.charts.fixed import best_chart
from blackjack.games.blackjack.charts.pricing import price
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.simulation.strategies import is_chart_file, open_chart
from blackjack.terminal.characters import without_controls


def print_best_chart(rules: BlackjackRules) -> None:
    for row in chart_rows(best_chart(rules)):
        click.echo(",".join(row))


def print_price(rules: BlackjackRules, file: BinaryIO, as_json: bool) -> None:
    chart, assumed = read_chart(file)
    priced = price(rules, chart)
    if as_json:
        cells = [cell._asdict() for cell in priced.cells]
        echo_json(priced._asdict() | {"cells": cells, "assumed": assumed})
    else:
        from blackjack.terminal.odds import show_price

        show_price(rules, priced, assumed)


def warn_of_assumptions(game: Game, strategies: Iterable[str]) -> None:
    for name in filter(is_chart_file, strategies):
        for sentence in open_chart(game, name).assumed:
            click.echo(without_controls(f"{name}: {sentence}"), err=True)
