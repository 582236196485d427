"""Odds away from any table: one decision's values, or the whole strategy chart."""

from itertools import cycle

from rich.columns import Columns
from rich.table import Column, Table
from rich.text import Text

from blackjack import wording
from blackjack.casino.game import Game
from blackjack.casino.odds import Advice, Chart, Grid, Position
from blackjack.casino.rules import Rules
from blackjack.casino.words import Words
from blackjack.terminal.coaching import bars
from blackjack.terminal.screen import Screen

_ACTION_STYLES = ("green", "red", "cyan", "yellow", "magenta")


def show_advice(game: Game, position: Position, advice: Advice) -> None:
    asked = ", ".join(f"{name} {typed}" for name, typed in position.fields.items())
    Screen().say(
        Text.assemble(("Best: ", "bold green"), f"{advice.best}."),
        *bars(advice, lambda value: f"{value:+z.4f} {wording.unit(game)}"),
        game.words.reason(advice.reason),
        Text(f"Read as: {asked}.", "dim"),
    )


def show_chart(game: Game, rules: Rules, chart: Chart) -> None:
    styles = dict(zip(game.actions, cycle(_ACTION_STYLES)))
    screen = Screen()
    screen.heading(game.title, game.words.all_rules(rules))
    screen.line()
    screen.print(Columns([_grid(game.words, grid, styles) for grid in chart.grids], padding=(1, 4)))
    screen.line()
    for (action, code), meaning in game.words.legend(chart).items():
        screen.say(Text.assemble((f"{code:3}", styles[action]), meaning))
    best_play = "best play off a fresh shoe" if game.staked else "best play"
    screen.say(
        f"{wording.edge(chart.ev)}: {best_play} returns {chart.ev:+.6f} a round.", style="bold"
    )
    if caveat := game.words.caveat(rules):
        screen.say(caveat)


def _grid(words: Words, grid: Grid, styles: dict[str, str]) -> Table:
    headers = (words.corner(grid.kind), *map(words.column, grid.columns))
    table = Table(
        *(Column(header, justify="right", min_width=2) for header in headers),
        title=words.kind(grid.kind),
        title_justify="left",
        title_style="bold",
        box=None,
        padding=(0, 0, 0, 1),
        pad_edge=False,
    )
    for label, cells in grid.rows.items():
        table.add_row(label, *(Text(cell.text, styles.get(cell.action, "dim")) for cell in cells))
    return table
