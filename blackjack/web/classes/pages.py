"""Making a class, and its page for those who are in it."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import BadInput
from blackjack.casino.rules import Rules
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.house.classes import MAX_MEMBERS
from blackjack.language import _
from blackjack.web.classes import teaching
from blackjack.web.hosting.guards import charge
from blackjack.web.my_table import my_table
from blackjack.web.rules import RulesForm, rules_form
from blackjack.web.visitors import house, player


def index() -> ResponseReturnValue:
    page = {"own": house().classes.of_player(player()), "most": MAX_MEMBERS}

    def create(rules: Rules) -> ResponseReturnValue:
        assert isinstance(rules, BlackjackRules)
        charge("tables")
        try:
            new = house().classes.create(request.form.get("name", ""), rules, player())
        except BadInput as refusal:
            form, error = RulesForm(BLACKJACK, rules), str(refusal)
            return render_template("classes/index.html", form=form, error=error, **page), 422
        return redirect(url_for(".show", code=new.code), 303)

    return rules_form("classes/index.html", BLACKJACK, my_table(), create, **page)


def show(code: str) -> str:
    attended = house().classes.attended(code, player())
    house().matches.sweep(player())
    matches = house().classes.matches(attended)
    about = {"group": attended, "matches": matches}
    if attended.teacher == player().id:
        return render_template(
            "classes/teacher.html", **about, **teaching.overview(attended, matches)
        )
    playable = {
        match.code for match, played in house().matches.open_to(player()) if played != match.rounds
    }
    return render_template("classes/attending.html", **about, playable=playable)


def leave(code: str) -> ResponseReturnValue:
    house().classes.leave(code, player())
    flash(_("You have left the class. Your progress is still yours."))
    return redirect(url_for("today.show"), 303)
