"""/my-table: the one place where a player chooses their table, which the other pages follow."""

from flask import Blueprint, flash, redirect, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.game import Game
from blackjack.casino.rules import Rules
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.odds.side_bets import SIDE_GAMES
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.language import _
from blackjack.web.forms import asked_way_back
from blackjack.web.my_table.worth import table_worth
from blackjack.web.rules import chosen_rules, rules_form
from blackjack.web.visitors import house, player

blueprint = Blueprint("my_table", __name__)


@blueprint.app_template_global()
def my_table(game: Game = BLACKJACK) -> Rules:
    return house().my_table.rules(player(), game)


def asked_table() -> BlackjackRules:
    """The player's table, with the changes that the request names."""
    rules = chosen_rules(my_table())
    assert isinstance(rules, BlackjackRules)
    return rules


@blueprint.app_template_global()
def table_name(rules: Rules, game: Game = BLACKJACK) -> str:
    preset = next((name for name, each in game.presets.items() if each == rules), None)
    return game.words.preset(preset) if preset else _("Custom rules")


@blueprint.route("/my-table", methods=["GET", "POST"])
def show(back: str | None = None) -> ResponseReturnValue:
    back = asked_way_back() or back

    def choose(rules: Rules) -> ResponseReturnValue:
        waits = house().my_table.choose(player(), rules)
        said = _("Your table is saved: %(table)s.", table=table_name(rules))
        if waits:
            said += " " + _("The round in play ends by its own rules.")
        flash(said)
        return redirect(back or url_for(".show"), 303)

    felt = house().my_table.felt(player(), BLACKJACK)
    course = house().school.syllabuses.rules(player())
    return rules_form(
        "my_table/page.html",
        BLACKJACK,
        my_table(),
        choose,
        back=back,
        felt=felt,
        course=course,
        table_worth=table_worth,
        side_games=SIDE_GAMES,
    )


@blueprint.route("/blackjack/rules", methods=["GET", "POST"])
def from_the_felt() -> ResponseReturnValue:
    return show(url_for("solo.show", game=BLACKJACK.name))


@blueprint.route("/learn/table", methods=["GET", "POST"])
def from_the_course() -> ResponseReturnValue:
    return show(url_for("learn.show"))
