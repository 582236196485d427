"""A table's indices and a ramp's worth, for the player's table or any other."""

from collections.abc import Sequence
from contextlib import suppress

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import BadInput
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.counting.forecast import AtCount, forecast
from blackjack.games.blackjack.counting.ramp import Ramp
from blackjack.games.blackjack.counting.steps import surveyed
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.language import _
from blackjack.school.counting.plans import Plan
from blackjack.web.computing import computed, computed_chart
from blackjack.web.my_table import my_table
from blackjack.web.plot import Across, Plot, Series, Up
from blackjack.web.rules import RulesForm, chosen_rules
from blackjack.web.strategy import cell_links
from blackjack.web.visitors import house, player
from blackjack.wording import counting


def indices() -> str:
    rules = _rules()
    survey = computed(surveyed, rules)
    chart = computed_chart(BLACKJACK, rules) if survey else None
    situations = tuple(cell.situation for cell in chart.cells()) if chart else ()
    return render_template(
        "count/indices.html",
        form=RulesForm(BLACKJACK, rules),
        survey=survey,
        chart=chart,
        links=cell_links(BLACKJACK, rules, situations),
        say=counting,
    )


def ramp() -> ResponseReturnValue:
    rules, saved = _rules(), house().school.counting.plans.of(player())
    typed = {
        "ramp": request.args.get("ramp", str(saved.ramp)),
        "bankroll": request.args.get("bankroll", str(saved.bankroll or "")),
    }
    page = {"form": RulesForm(BLACKJACK, rules), "typed": typed, "say": counting}
    try:
        plan = Plan.parse(**typed)
    except BadInput as fault:
        return render_template("count/ramp.html", **page, fault=fault), 422
    survey = computed(surveyed, rules)
    return render_template(
        "count/ramp.html",
        **page,
        plan=plan,
        is_saved=plan == saved,
        survey=survey,
        worth=survey and forecast(survey, plan.ramp),
        plots=survey and _plots(survey.common_counts, plan.ramp),
    )


def _plots(counts: Sequence[AtCount], ramp: Ramp) -> dict[str, Plot]:
    """By caption. The counts that favour the player stand out in each."""
    across = Across(_("True count"), [at.true for at in counts], counting.count)
    ahead = {at.true for at in counts if at.ev > 0}

    def plot(name: str, values: Sequence[float], spec: str, up: Up) -> Plot:
        summary = _("A bar for each true count. The figures follow as a table.")
        return Plot(summary, across, up, [Series(name, values, spec, "bars", ahead)])

    edges, shares = [at.ev for at in counts], [at.share for at in counts]
    bets, percent = [ramp.bet(at.true) for at in counts], Up(".0%", finest=0.01)
    return {
        _("Your edge at each true count"): plot(_("Edge"), edges, "+.2%", percent),
        _("How often each true count comes"): plot(_("Rounds"), shares, ".2%", percent),
        _("Your bet at each true count"): plot(_("Your bet"), bets, ",", Up(",", finest=1)),
    }


def save_ramp() -> ResponseReturnValue:
    rules = _rules()
    typed = {name: request.form.get(name, "") for name in ("ramp", "bankroll")}
    with suppress(BadInput):  # The page says what is wrong.
        house().school.counting.plans.save(player(), Plan.parse(**typed))
        flash(_("Your ramp is saved."))
    return redirect(url_for(".ramp", **{**vars(rules), **typed}), 303)


def _rules() -> BlackjackRules:
    rules = chosen_rules(my_table())
    assert isinstance(rules, BlackjackRules)
    return rules
