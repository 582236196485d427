"""Odds away from any table: one decision's values, the best chart, or the price of another."""

from itertools import cycle

from rich.columns import Columns
from rich.table import Column, Table
from rich.text import Text

from blackjack import wording
from blackjack.casino.game import Game
from blackjack.casino.odds import Advice, Chart, Grid, Position
from blackjack.casino.rules import Rules
from blackjack.casino.words import Words
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.charts.pricing import Price
from blackjack.terminal.coaching import bars
from blackjack.terminal.screen import Screen

_ACTION_STYLES = ("green", "red", "cyan", "yellow", "magenta")
_COSTLIEST = 10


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


def show_price(rules: Rules, price: Price, assumed: list[str]) -> None:
    screen = Screen()
    screen.heading(BLACKJACK.title, BLACKJACK.words.all_rules(rules))
    screen.say(*assumed, "")
    screen.say(
        f"In 100 rounds, each off a fresh shoe, this chart returns {100 * price.ev:+.3f} bets, "
        f"and the best chart {100 * price.best_ev:+.3f}.",
        style="bold",
    )
    if not price.cells:
        return
    rows = [
        [BLACKJACK.words.situation(cell), played, best, wording.cost_figure(100 * cost)]
        for cell, played, best, cost in price.cells[:_COSTLIEST]
    ]
    screen.line()
    screen.figures(["Cell", "Played", "Best", "Cost"], rows, name="Cell")
    screen.say("", "A cost is what mending that cell alone gains in 100 rounds.", style="dim")
    if len(price.cells) > _COSTLIEST:
        screen.say(f"--json lists all {len(price.cells)} cells that cost something.", style="dim")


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
