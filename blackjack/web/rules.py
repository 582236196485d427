"""The form on which a game and its table rules are chosen, for every page that has one."""

from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from flask import abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from blackjack.casino.game import Game
from blackjack.casino.rules import Rules
from blackjack.casino.words import RuleField
from blackjack.games import find_game
from blackjack.web.computing import charge_if_new, computed_chart
from blackjack.web.visitors import house


class Field(NamedTuple):
    key: str
    label: str
    choices: dict[str, str]  # As the form sends each, with its name.
    chosen: str


class Switch(NamedTuple):
    name: str
    query: dict[str, str]
    current: bool


class RulesForm(NamedTuple):
    game: Game
    rules: Rules

    @property
    def fields(self) -> list[Field]:
        fields = self.game.words.rule_fields(self.rules).items()
        return [_field(key, field, getattr(self.rules, key)) for key, field in fields]

    @property
    def query(self) -> dict[str, str]:
        """These rules, for another page's address."""
        return _query(self.game, self.rules)

    @property
    def presets(self) -> list[Switch]:
        return [
            Switch(self.game.words.preset(name), _query(self.game, rules), rules == self.rules)
            for name, rules in self.game.presets.items()
        ]

    @property
    def games(self) -> list[Switch]:
        games = house().games.values()
        return [Switch(game.title, {"game": game.name}, game is self.game) for game in games]


def chosen_game() -> Game:
    """The game named in the request, or else the first that is played for chips."""
    games = house().games
    usual = next((game for game in games.values() if game.staked), next(iter(games.values())))
    return find_game(request.values.get("game", usual.name), games)


def chosen_rules(current: Rules) -> Rules:
    """`current`, with the changes that the request names.

    A preset or a game's tab sends its form, with a query in `switch`. The request then ends in a
    redirect to an address that holds that query, and all that the form held besides rules.
    """
    given = request.form or request.args
    if "switch" in given:
        spent = {"switch", "csrf_token", *current.options()}
        kept = {key: value for key, value in given.items() if key not in spent}
        query = urlencode(kept | dict(parse_qsl(given["switch"])))
        abort(redirect(f"{request.path}?{query}", 303))
    return current.changed({key: given[key] for key in current.options() if key in given})


def rules_form(
    template: str,
    game: Game,
    current: Rules,
    accept: Callable[[Rules], ResponseReturnValue],
    **more: object,
) -> ResponseReturnValue:
    """Show the form with the edge of the rules chosen, until it is sent to be accepted."""
    rules = chosen_rules(current)
    if request.method == "POST" and "preview" not in request.form:
        charge_if_new(game, rules)
        return accept(rules)
    chart = computed_chart(game, rules)
    return render_template(template, game=game, form=RulesForm(game, rules), chart=chart, **more)


def _field(key: str, field: RuleField, chosen: object) -> Field:
    choices = {str(value): name for value, name in field.choices.items()}
    return Field(key, field.label, choices, str(chosen))


def _query(game: Game, rules: Rules) -> dict[str, str]:
    """Every rule, since one that is left out is taken from the player's own table."""
    return {"game": game.name} | {key: str(getattr(rules, key)) for key in rules.options()}
