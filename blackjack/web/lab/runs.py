"""A strategy played for some rounds, and the plot of its mean closing in on the exact value."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from flask import request

from blackjack.casino.game import Game
from blackjack.casino.player import Strategy
from blackjack.casino.rules import Rules
from blackjack.language import _
from blackjack.simulation.batches import Experiment
from blackjack.simulation.results import Result, Subtotal
from blackjack.simulation.running import POINTS, legs, play_leg, running_results
from blackjack.web.computing import computed_draft
from blackjack.web.forms import whole
from blackjack.web.parts.plot import Across, Plot, Series, Up

LENGTHS = (100, 1_000, 10_000, 100_000)
_LONGEST_SEED = 32
_DEVIATIONS = NormalDist().inv_cdf(0.975)  # 95% of runs end within so many of the exact value.


class Trial(NamedTuple):
    rounds: int  # When it is over.
    exact: float
    points: list[Result]  # So far.

    @property
    def is_over(self) -> bool:
        return len(self.points) == POINTS

    def reach(self, rounds: int) -> float:
        """The band's, on each side. The whole run says best how far a single round swings."""
        last = self.points[-1]
        return _DEVIATIONS * (last.stderr or 0) * sqrt(last.rounds / rounds)

    @property
    def plot(self) -> Plot:
        played = [point.rounds for point in self.points]
        means = [100 * point.ev for point in self.points]
        reaches = [100 * self.reach(rounds) for rounds in played]
        exact = 100 * self.exact
        return Plot(
            _("The mean per 100 rounds, in a band that narrows around the exact value."),
            Across(_("Rounds"), played),
            Up("+,.0f", 1, from_zero=False),
            [
                Series(_("Mean so far"), means, "+z.2f"),
                Series(_("Exact value"), [exact] * len(played), "+z.2f", "dashed"),
                Series(_("95%% band"), reaches, ".2f", "band", around=exact),
            ],
        )


def asked_run(game: Game, rules: Rules, strategy: Strategy, exact: float) -> Trial | None:
    """As far as the analyst has played it. The seed is in the address, so each poll adds to it."""
    if "rounds" not in request.args:
        return None
    rounds = whole(_("Rounds"), request.args["rounds"], LENGTHS[0], LENGTHS[-1])
    seed = request.args.get("seed", "")[:_LONGEST_SEED]
    fresh = rules.changed({"penetration": 0}) if "penetration" in rules.options() else rules
    experiment = Experiment(game.name, fresh, (strategy,), rounds, seed)
    played: list[Subtotal] = []
    for leg in legs(rounds):
        if not (more := computed_draft(play_leg, experiment, leg)):
            break
        played += more
    return Trial(rounds, exact, running_results(experiment, played))
