"""The options that several commands share."""

import json

import click

from blackjack.casino.errors import quoted
from blackjack.games import GAMES

GAME_HELP = f"GAME is {' or '.join(GAMES)}."


def _read_rules(
    _context: click.Context, _option: click.Parameter, typed: tuple[str, ...]
) -> dict[str, str]:
    changes = {}
    for rule in typed:
        key, equals, value = rule.partition("=")
        if not equals:
            raise click.BadParameter(f"{quoted(rule)} is not KEY=VALUE, such as decks=2.")
        changes[key] = value
    return changes


game_argument = click.argument("game_name", metavar="GAME")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
rule_option = click.option(
    "--rule",
    "changes",
    metavar="KEY=VALUE",
    multiple=True,
    callback=_read_rules,
    help="Change a table rule, such as decks=2. May be repeated.",
)


def echo_json(value: object) -> None:
    click.echo(json.dumps(value))
