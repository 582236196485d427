"""A position's address holds all of it, so that it can be shared."""

from collections.abc import Iterable, Mapping
from urllib.parse import urlencode

from flask import url_for

from blackjack.casino.game import Game
from blackjack.casino.odds import Position
from blackjack.casino.rules import Rules
from blackjack.casino.view import View


def address(game: Game, rules: Rules, fields: Mapping[str, str]) -> str:
    return addresses(game, rules, [fields])[0]


def addresses(game: Game, rules: Rules, positions: Iterable[Mapping[str, str]]) -> list[str]:
    """Of the rules, they name only those that differ from the house's."""
    start = url_for("analysis.show", game=game.name)
    differences = rules.differences
    return [f"{start}&{urlencode({**fields, **differences})}" for fields in positions]


def position_url(game: Game, position: Position) -> str:
    return address(game, position.view.rules, position.fields)


def analysis_url(game: Game, view: View, counting: bool = False) -> str | None:
    """Where the decision in this view is analysed, if there is one."""
    if not game.odds or not view.legal:
        return None
    return position_url(game, game.odds.position_of(view, counting=counting))
