"""Odds away from any table: one decision's values, or the whole strategy chart."""

from itertools import cycle

from rich.columns import Columns
from rich.table import Column, Table
from rich.text import Text

from blackjack import wording
from blackjack.casino.game import Game
from blackjack.casino.odds import Advice, Chart, Grid
from blackjack.casino.rules import Rules
from blackjack.terminal.coaching import bars
from blackjack.terminal.screen import Screen

_ACTION_STYLES = ("green", "red", "cyan", "yellow", "magenta")


def show_advice(game: Game, advice: Advice) -> None:
    Screen().say(
        Text.assemble(("Best: ", "bold green"), f"{advice.best}."),
        *bars(advice, lambda value: f"{value:+z.4f} {'bets' if game.staked else 'points'}"),
        advice.reason,
    )


def show_chart(game: Game, rules: Rules, chart: Chart) -> None:
    styles = dict(zip(game.actions, cycle(_ACTION_STYLES)))
    screen = Screen()
    screen.heading(game.title, rules.summary())
    screen.line()
    screen.print(Columns([_grid(grid, styles) for grid in chart.grids], padding=(1, 4)))
    screen.line()
    for cell, meaning in chart.legend.items():
        screen.say(Text.assemble((f"{cell.text:3}", styles[cell.action]), meaning))
    screen.say(
        f"{wording.edge(chart.ev)}: best play returns {chart.ev:+.6f} a round.", style="bold"
    )


def _grid(grid: Grid, styles: dict[str, str]) -> Table:
    table = Table(
        *(Column(header, justify="right", min_width=2) for header in (grid.corner, *grid.columns)),
        title=grid.title,
        title_justify="left",
        title_style="bold",
        box=None,
        padding=(0, 0, 0, 1),
        pad_edge=False,
    )
    for label, cells in grid.rows.items():
        table.add_row(label, *(Text(cell.text, styles.get(cell.action, "dim")) for cell in cells))
    return table
