"""The planner: the best ramp for a player's money, beside their own, and what each is worth."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blackjack.analyst import Pending
from blackjack.casino.errors import BadInput
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.counting.best_ramp import best_score
from blackjack.games.blackjack.counting.forecast import AtCount, Survey, forecast
from blackjack.games.blackjack.counting.ramp import Ramp, Spread
from blackjack.games.blackjack.counting.survey import surveyed
from blackjack.games.blackjack.rules import PRESETS, BlackjackRules
from blackjack.language import _
from blackjack.school.counting.plans import Plan
from blackjack.web.computing import computed
from blackjack.web.count import plan_words
from blackjack.web.count.plan_form import PlanForm
from blackjack.web.my_table import asked_table, table_name
from blackjack.web.parts.plot import Across, Plot, Series, Up
from blackjack.web.rules import RulesForm
from blackjack.web.visitors import house, player
from blackjack.wording import counting

COMPARED = tuple(PRESETS)


def ramp() -> ResponseReturnValue:
    rules, saved = asked_table(), house().school.plans.of(player())
    typed = PlanForm(request.args, saved)
    page = {"form": RulesForm(BLACKJACK, rules), "typed": typed, "words": plan_words}
    try:
        plan = typed.plan()
    except BadInput as fault:
        return render_template("count/ramp.html", **page, fault=fault), 422
    survey = computed(surveyed, rules)
    figures = _figures(rules, survey, plan, typed) if survey else {}
    return render_template("count/ramp.html", **page, **figures, plan=plan, saved=saved)


def save_ramp() -> ResponseReturnValue:
    """The bets in the form; or with `best`, the best ramp for the sums that it holds now."""
    rules, plans = asked_table(), house().school.plans
    typed = PlanForm(request.form, plans.of(player()))
    with suppress(BadInput, Pending):  # The page says what is wrong, or still to be solved.
        if "best" in request.args:
            if not (survey := computed(surveyed, rules)):
                raise Pending
            typed.fill_in(typed.best_ramp(survey))
        plans.save(player(), typed.plan())
        flash(_("Your ramp is saved."))
    return redirect(url_for(".ramp", **{**vars(rules), **typed.query}), 303)


def preset_survey(name: str) -> Survey:
    """Asked for by name, since all players share these and so nobody is charged for them."""
    return surveyed(PRESETS[name])


def _figures(
    rules: BlackjackRules, survey: Survey, plan: Plan, typed: PlanForm
) -> dict[str, object]:
    spread = plan.spread(sitting_out=typed.sitting_out)
    best = typed.best_ramp(survey)
    worth, own = forecast(survey, best), forecast(survey, plan.ramp)
    findings = [plan_words.findings(each, plan, typed.risk) for each in (worth, own)]
    return {
        "survey": survey,
        "best": best,
        "verdict": counting.warning(survey, spread) or plan_words.verdict(worth, plan),
        "drawback": plan_words.shortfall(worth, plan, typed.risk)
        if worth.score
        else _("This ramp has no edge."),
        "own_verdict": plan_words.own_verdict(own, plan),
        "findings": list(zip(*findings, strict=True)),
        "scores": _scores(rules, survey, spread),
        "plots": _plots(survey.common_counts, plan.ramp),
    }


def _scores(rules: BlackjackRules, survey: Survey, spread: Spread) -> Mapping[str, float] | None:
    """By table, the best first. None while the presets are being surveyed."""
    scores = {table_name(rules): best_score(survey, spread)}
    for name in COMPARED:
        # One at a time, so that other questions get their turn in between.
        if not (other := computed(preset_survey, name)):
            return None
        scores[table_name(PRESETS[name])] = best_score(other, spread)
    return dict(sorted(scores.items(), key=lambda item: item[1], reverse=True))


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
