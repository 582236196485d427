"""Commands that say what a way of playing is worth, and store nothing: odds and simulate."""

from contextlib import suppress
from typing import BinaryIO

import click

from blackjack import simulation
from blackjack.casino.errors import BadInput
from blackjack.casino.game import Game
from blackjack.casino.odds import Advice, Chart, Position
from blackjack.casino.player import Strategy
from blackjack.casino.rules import Rules
from blackjack.cli import charts
from blackjack.cli.command import Interrupted
from blackjack.cli.counting import RAMP_HELP, ramp_player
from blackjack.cli.options import (
    GAME_HELP,
    echo_json,
    game_argument,
    json_option,
    rule_option,
    whole_number,
)
from blackjack.cli.progress import progress_bar
from blackjack.games import find_game
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.simulation.workers import MAX_JOBS

MAX_ROUNDS = 10**10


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
            charts.print_price(rules, chart_file, as_json)
        else:
            charts.print_best_chart(rules)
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


@click.command(epilog=GAME_HELP)
@game_argument
@click.option(
    "--strategy",
    "strategies",
    multiple=True,
    help="A house bot, chart.csv, file.py:name or module:name. Repeat it to compare several. "
    "Without it and without --ramp, basic plays.",
)
@click.option("--ramp", metavar="RAMP", help=f"Blackjack: play the indices, and bet {RAMP_HELP}")
@click.option(
    "--rounds",
    type=whole_number(1, MAX_ROUNDS),
    default=100_000,
    show_default=True,
    help="How many rounds each strategy plays.",
)
@click.option("--seed", type=int, help="Gives the same results every time.")
@click.option(
    "--jobs", type=whole_number(1, MAX_JOBS), help="How many processes; one a core if not given."
)
@rule_option
@json_option
def simulate(
    game_name: str,
    strategies: tuple[str, ...],
    ramp: str | None,
    rounds: int,
    seed: int | None,
    jobs: int | None,
    changes: dict[str, str],
    as_json: bool,
) -> None:
    """Let strategies play many rounds, and compare them."""
    game = find_game(game_name)
    charts.warn_of_assumptions(game, strategies)
    counters = [] if ramp is None else [ramp_player(game, changes, ramp)]
    players: list[str | Strategy] = [*strategies, *counters] or ["basic"]
    results: list[simulation.Result] = []
    with suppress(KeyboardInterrupt), progress_bar("Playing", rounds) as show_progress:

        def keep(so_far: list[simulation.Result]) -> None:
            results[:] = so_far
            show_progress(so_far[0].rounds)

        simulation.simulate(
            game.name, players, rounds=rounds, seed=seed, jobs=jobs, rules=changes, progress=keep
        )
    if as_json:
        echo_json({"results": [result._asdict() for result in results]})
    elif results:
        from blackjack.terminal.simulation import show_results

        show_results(game, game.rules.changed(changes), results)
    if (played := results[0].rounds if results else 0) < rounds:
        raise Interrupted(f"Interrupted after {played:,} of {rounds:,} rounds.")
