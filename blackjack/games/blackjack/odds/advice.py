"""Advice on a view: what each action is worth, and why."""

from functools import lru_cache

from blackjack.casino.odds import Advice, Reason
from blackjack.casino.view import View
from blackjack.games.blackjack.odds import reasons
from blackjack.games.blackjack.odds.decision import Decision, Solution, cards_counted, share_of_tens
from blackjack.games.blackjack.round import Action

REMEMBERED_DECISIONS = 8192


def advise(view: View, *, counting: bool = False) -> Advice:
    gone, only = cards_counted(view, counting=counting)
    decision = Decision.without(view, gone)
    if Action.INSURE in view.legal:
        return on_insurance(share_of_tens(decision.unseen))
    solution = solved(decision)
    if only:
        return Advice(solution.values, reasons.for_short_shoe(decision, solution, only))
    return Advice(solution.values, reasons.for_play(decision, solution))


def on_insurance(tens: float) -> Advice:
    """`tens` is their share of the shoe. Insurance stakes half a bet, and wins a whole one."""
    values: dict[str, float] = {Action.INSURE: tens - (1 - tens) / 2, Action.DECLINE: 0.0}
    return Advice(values, Reason("insurance", {"tens": tens}))


@lru_cache(maxsize=REMEMBERED_DECISIONS)
def solved(decision: Decision) -> Solution:
    from blackjack.games.blackjack.odds.solver import solve

    return solve(decision)
