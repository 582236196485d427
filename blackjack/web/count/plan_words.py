"""What the planner says of a ramp, in the player's own money and hours."""

from itertools import pairwise
from math import sqrt

from blackjack.games.blackjack.counting.forecast import Forecast
from blackjack.games.blackjack.counting.ramp import Ramp
from blackjack.language import _, figure
from blackjack.school.counting.plans import Plan
from blackjack.wording.counting import Finding, count, roughly, ruin, score


def steps(ramp: Ramp) -> dict[str, int]:
    """Each bet, by the counts at which it is made."""
    starts, bets = zip(*ramp.steps, strict=True)
    if len(bets) == 1:
        return {_("Any count"): bets[0]}
    spans = [_span(low, above - 1) for low, above in pairwise(starts[1:])]
    lowest = _("%(count)s or less", count=count(starts[1] - 1))
    highest = _("%(count)s or more", count=count(starts[-1]))
    return dict(zip([lowest, *spans, highest], bets, strict=True))


def verdict(worth: Forecast, plan: Plan) -> str:
    return _(
        "The best ramp wins about %(win)s an hour, give or take %(swing)s.",
        win=_win(worth, plan),
        swing=_swing(worth, plan),
    )


def own_verdict(worth: Forecast, plan: Plan) -> str:
    if any(0 < bet < plan.minimum for _count, bet in plan.ramp.steps):
        return _("This ramp bets less than the table minimum.")
    if worth.ev <= 0:
        return _("This ramp has no edge.")
    wins = _("This ramp wins about %(win)s an hour.", win=_win(worth, plan))
    if any(bet > plan.largest for _count, bet in plan.ramp.steps):
        return " ".join((wins, _("It bets more than your largest bet.")))
    return wins


def shortfall(worth: Forecast, plan: Plan, risk: float) -> str:
    """That the bankroll is too small for the ramp; or nothing."""
    needed = worth.bankroll(risk) or 0
    if not plan.bankroll or plan.bankroll >= needed:
        return ""
    return _(
        "For the risk that you accept, it needs a bankroll of about %(needed)s.",
        needed=roughly(needed),
    )


def findings(worth: Forecast, plan: Plan, risk: float) -> list[Finding]:
    needed = worth.bankroll(risk)
    return [
        Finding(
            _("Win an hour"),
            _win(worth, plan, "+"),
            _("On average. Rounds that you sit out take their time too."),
        ),
        Finding(
            _("Swing an hour"),
            _swing(worth, plan),
            _("How far an hour's result typically lands from that average."),
        ),
        Finding(
            _("Hours to N0"),
            roughly(worth.n0 / plan.pace) if worth.n0 else "–",
            _("After this many hours, about five players in six are ahead."),
        ),
        ruin(worth, plan.bankroll),
        Finding(
            _("Bankroll needed"),
            roughly(needed) if needed else "–",
            _("For a risk of ruin of %(risk)s.", risk=chance(risk)),
        ),
        score(worth),
    ]


def chance(share: float) -> str:
    return figure(share, ".0%" if round(share, 2) == share else ".1%")


def _span(low: int, high: int) -> str:
    return count(low) if low == high else f"{count(low)} … {count(high)}"


def _win(worth: Forecast, plan: Plan, sign: str = "") -> str:
    win = worth.ev * plan.pace
    return figure(win, f"{sign}z,.{0 if abs(win) >= 10 else 1}f")


def _swing(worth: Forecast, plan: Plan) -> str:
    return roughly(worth.sd * sqrt(plan.pace))
