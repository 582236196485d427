"""The odds of a total that somebody names, away from any table."""

from blackjack.casino.errors import BadInput, quoted
from blackjack.casino.odds import Advice
from blackjack.games.dice21.odds import TOTALS, advice_on
from blackjack.games.dice21.round import TARGET


def ask(total: int) -> Advice:
    if total not in TOTALS:
        raise BadInput(f"A total that is still in play is from 0 to {TARGET}, not {quoted(total)}.")
    return advice_on(total)
