"""Advice on a view: which cards to count as gone, and what each action is then worth."""

from functools import lru_cache

from blackjack.casino.odds import Advice
from blackjack.casino.view import View
from blackjack.games.blackjack.odds import reasons
from blackjack.games.blackjack.odds.decision import Decision, Shoe, no_natural, shoe_without

REMEMBERED_DECISIONS = 8192


def advise(view: View, *, counting: bool = False) -> Advice:
    """If the shoe could run out, the discards would come back, so fewer cards count as gone."""
    decks, up = view.rules.decks, view.dealer.draws[0]
    by_table = shoe_without(decks, [up, *(card for hand in view.hands for card in hand.draws)])
    # A stored view has no `seen`, so the table's cards are not left to it.
    by_count: Shoe = tuple(map(min, by_table, shoe_without(decks, view.seen))) if counting else ()
    for shoe, only in ((by_count or by_table, ""), (by_table, "table")):
        decision = Decision.of(view, shoe)
        if not decision.may_run_out():
            return answer(decision, only)
    return answer(Decision.of(view, shoe_without(decks, [up, *view.hand.draws])), "hand")


@lru_cache(maxsize=REMEMBERED_DECISIONS)
def answer(decision: Decision, only: str = "") -> Advice:
    """`only` names the cards that were counted, if they are fewer than was asked for."""
    if "insure" in decision.legal:
        tens = 1 - no_natural(decision.shoe, decision.up)
        # Half a bet, which wins a whole one against a ten.
        values = {"insure": tens - (1 - tens) / 2, "decline": 0.0}
        return Advice(values, reasons.for_insurance(tens))

    from blackjack.games.blackjack.odds.solver import solve

    solution = solve(decision)
    if only:
        reason = reasons.for_short_shoe(decision, solution, only)
    else:
        reason = reasons.for_play(decision, solution)
    return Advice(solution.values, reason)
