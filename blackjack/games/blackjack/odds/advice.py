"""Advice on a view: what each action is worth, and why."""

from functools import lru_cache

from blackjack.casino.odds import Advice
from blackjack.casino.view import View
from blackjack.games.blackjack.odds import reasons
from blackjack.games.blackjack.odds.decision import (
    Decision,
    Solution,
    cards_counted,
    unseen_without,
)
from blackjack.games.blackjack.round import Action

REMEMBERED_DECISIONS = 8192


def advise(view: View, *, counting: bool = False) -> Advice:
    gone, only = cards_counted(view, counting=counting)
    decision = Decision.of(view, unseen_without(view.rules.decks, gone))
    if Action.INSURE in view.legal:
        tens = decision.unseen[-1] / sum(decision.unseen)
        worth = worth_of_insuring(tens)
        return Advice({Action.INSURE: worth, Action.DECLINE: 0.0}, reasons.for_insurance(tens))
    solution = solved(decision)
    if only:
        return Advice(solution.values, reasons.for_short_shoe(decision, solution, only))
    return Advice(solution.values, reasons.for_play(decision, solution))


def worth_of_insuring(tens: float) -> float:
    """In bets, where `tens` is their share of the shoe: half a bet, which wins a whole one."""
    return tens - (1 - tens) / 2


@lru_cache(maxsize=REMEMBERED_DECISIONS)
def solved(decision: Decision) -> Solution:
    from blackjack.games.blackjack.odds.solver import solve

    return solve(decision)
