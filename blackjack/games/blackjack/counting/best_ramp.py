"""The ramp that makes the most of a spread: the one with the highest SCORE."""

from functools import lru_cache

from blackjack.games.blackjack.counting.forecast import Survey, forecast
from blackjack.games.blackjack.counting.ramp import Ramp, Spread

WORTH_HAVING = 5  # A lower SCORE means an N0 of over 200,000 rounds: a year of full-time play.
WIDEST = Spread(0, 50)  # A wider one adds next to nothing.
_LAST_RAISE = 10  # Higher counts come too seldom to learn a bet for each.
# In largest bets. With these, the largest bet comes at an edge of anything from 13% to 0.06%.
_KELLY_BANKROLLS = [10 * 1.05**step for step in range(110)]


@lru_cache(maxsize=64)
def best_ramp(survey: Survey, spread: Spread) -> Ramp:
    """In whole bets. Where none has an edge, the one that loses least."""
    flat = Ramp.of({0: spread.least})
    if not (edge := survey.edge):
        return flat
    raises = range(edge.start, max(edge.start, _LAST_RAISE) + 1)
    ahead = [each for each in survey.counts if each.true in raises]

    def kelly(bankroll: float) -> Ramp:
        bets, bet = {edge.start - 1: spread.least}, spread.least
        for each in ahead:
            wanted = round(bankroll * each.ev / each.mean_square)
            bets[each.true] = bet = min(max(wanted, bet), spread.most)
        return Ramp.of(bets)

    def merit(ramp: Ramp) -> tuple[float, float]:
        worth = forecast(survey, ramp)
        return worth.score or 0, worth.ev

    ramps = {kelly(bankroll * spread.most) for bankroll in _KELLY_BANKROLLS}
    return max(sorted(ramps), key=merit)


def best_score(survey: Survey, spread: Spread) -> float:
    """0 without an edge."""
    return forecast(survey, best_ramp(survey, spread)).score or 0
