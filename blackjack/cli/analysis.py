"""Commands that say what a way of playing is worth, and store nothing: odds and simulate."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any

import click

from blackjack import simulation
from blackjack.casino.errors import BadInput
from blackjack.casino.game import Game
from blackjack.casino.odds import Advice
from blackjack.casino.rules import Rules
from blackjack.cli.command import Interrupted
from blackjack.cli.options import (
    GAME_HELP,
    echo_json,
    game_argument,
    json_option,
    rule_option,
    whole_number,
)
from blackjack.games import find_game
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack import questions as card_questions
from blackjack.games.dice21 import DICE21
from blackjack.games.dice21 import questions as dice_questions
from blackjack.simulation.workers import MAX_JOBS

MAX_ROUNDS = 10**10


@click.command(epilog=GAME_HELP)
@game_argument
@click.option("--hand", metavar="CARDS", help='Blackjack: your cards, such as "T 6".')
@click.option("--up", metavar="CARD", help="Blackjack: the dealer's upcard.")
@click.option("--seen", metavar="CARDS", help="Blackjack: other cards that have left the shoe.")
@click.option("--total", type=int, help="Dice 21: your total.")
@rule_option
@json_option
def odds(game_name: str, changes: dict[str, str], as_json: bool, **question: Any) -> None:
    """Show what each action is worth, or the strategy chart."""
    game = find_game(game_name)
    rules = game.rules.changed(changes)
    if question := {key: value for key, value in question.items() if value is not None}:
        _print_advice(game, _ask(game, rules, question), as_json)
    else:
        _print_chart(game, rules, as_json)


def _ask(game: Game, rules: Any, question: dict[str, Any]) -> Advice:
    if game is DICE21:
        if question.keys() != {"total"}:
            raise BadInput("Dice 21 has no cards. Ask with your total alone, such as --total 17.")
        return dice_questions.ask(**question)
    if game is not BLACKJACK:
        raise BadInput(f"{game.title} has only a chart. Ask without a hand or a total.")
    if "total" in question:
        raise BadInput("Blackjack's odds depend on the cards. Give --hand and --up, not --total.")
    if "hand" not in question:
        raise BadInput('Give your cards too, such as --hand "T 6".')
    if "up" not in question:
        raise BadInput("Give the dealer's upcard too, such as --up 9.")
    return card_questions.ask(rules, **question)


def _print_advice(game: Game, advice: Advice, as_json: bool) -> None:
    if as_json:
        reason = game.words.reason(advice.reason)
        echo_json({"best": advice.best, "ev": advice.values, "reason": reason})
    else:
        from blackjack.terminal.odds import show_advice

        show_advice(game, advice)


def _print_chart(game: Game, rules: Rules, as_json: bool) -> None:
    if not game.odds:
        raise BadInput(f"{game.title} has no odds.")
    chart = game.odds.chart(rules)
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
    default=["basic"],
    show_default=True,
    help="A house bot, file.py:name or module:name. Repeat it to compare several.",
)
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
    rounds: int,
    seed: int | None,
    jobs: int | None,
    changes: dict[str, str],
    as_json: bool,
) -> None:
    """Let strategies play many rounds, and compare them."""
    game = find_game(game_name)
    results: list[simulation.Result] = []
    with suppress(KeyboardInterrupt), _progress_bar(rounds) as show_progress:

        def keep(so_far: list[simulation.Result]) -> None:
            results[:] = so_far
            show_progress(so_far[0].rounds)

        simulation.simulate(
            game.name, strategies, rounds=rounds, seed=seed, jobs=jobs, rules=changes, progress=keep
        )
    if as_json:
        echo_json({"results": [result._asdict() for result in results]})
    elif results:
        from blackjack.terminal.simulation import show_results

        show_results(game, game.rules.changed(changes), results)
    if (played := results[0].rounds if results else 0) < rounds:
        raise Interrupted(f"Interrupted after {played:,} of {rounds:,} rounds.")


def _progress_bar(rounds: int) -> AbstractContextManager[Callable[[int], None]]:
    if not sys.stderr.isatty():
        return nullcontext(lambda _played: None)
    from blackjack.terminal.simulation import progress_bar

    return progress_bar(rounds)
