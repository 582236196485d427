"""`blackjack simulate`: strategies play, and their results are compared."""

from contextlib import suppress

import click

from blackjack import simulation
from blackjack.casino.game import Game
from blackjack.casino.player import Strategy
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
from blackjack.simulation.strategies import is_chart_file, open_chart
from blackjack.simulation.workers import MAX_JOBS
from blackjack.terminal.characters import without_controls

MAX_ROUNDS = 10**10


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
    _warn_of_assumptions(game, strategies)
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


def _warn_of_assumptions(game: Game, strategies: tuple[str, ...]) -> None:
    for name in filter(is_chart_file, strategies):
        for sentence in open_chart(game, name).assumed:
            click.echo(without_controls(f"{name}: {sentence}"), err=True)
