"""The options that several commands share."""

import json
import re
from collections.abc import Callable
from decimal import Decimal

import click

from blackjack.casino.errors import quoted
from blackjack.casino.numbers import digits_of
from blackjack.games import GAMES

_GAME_NAMES = " or ".join(GAMES)
GAME_HELP = f"GAME is {_GAME_NAMES}."

_WITH_EXPONENT = re.compile(r"\d+(\.\d+)?[eE]\+?\d{1,2}")


def whole_number(least: int, most: int) -> Callable[[object], int]:
    """An option's type, which reads `20000`, `20,000`, `20 000`, `20_000` or `2e4`."""

    def number(typed: object) -> int:
        text = str(typed).strip()
        if digits := (text if _WITH_EXPONENT.fullmatch(text) else digits_of(text)):
            value = Decimal(digits)
            if least <= value <= most and value == int(value):
                return int(value)
        wanted = f"a whole number from {least:,} to {most:,}"
        raise click.BadParameter(f"{quoted(typed)} is not {wanted}.")

    return number


class _GameName(click.types.StringParamType):
    def get_missing_message(self, param: click.Parameter, ctx: click.Context | None) -> str:
        return f"Choose {_GAME_NAMES}."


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


game_argument = click.argument("game_name", metavar="GAME", type=_GameName())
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
