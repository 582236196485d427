"""Why the best action is best: which argument holds, and the figures behind it."""

from blackjack.casino.odds import Reason, best_of
from blackjack.games.blackjack.cards import add
from blackjack.games.blackjack.odds.decision import Decision, Solution
from blackjack.games.blackjack.round import Action


def for_short_shoe(decision: Decision, solution: Solution, counted: str) -> Reason:
    """`counted` is `table` or `hand`: the only cards that were taken to be gone."""
    return Reason(f"short-shoe-{counted}", _dealer_busts(decision, solution))


def for_play(decision: Decision, solution: Solution) -> Reason:
    busts = _next_total(decision, solution, range(22, 31))
    loses = _standing_loses(decision, solution)
    match best_of(solution.values):
        case Action.HIT if _natural_forbids_second_stake(solution):
            return Reason("no-second-stake", {"natural": solution.natural})
        case Action.HIT if busts:
            return Reason("hit-risky", {"busts": busts, "loses": loses})
        case Action.HIT:
            return Reason("hit-safe", {"loses": loses})
        case Action.STAND:
            return _for_stand(decision, solution, busts, holds=1 - loses)
        case Action.DOUBLE:
            strong = _next_total(decision, solution, range(18, 22))
            return Reason("double", {"strong": strong, **_dealer_busts(decision, solution)})
        case Action.SPLIT:
            return _for_split(solution)
    return Reason("surrender", {"busts": busts, "loses": loses})


def _natural_forbids_second_stake(solution: Solution) -> bool:
    """Whether a double or a split would be best if a dealer natural left the second stake alone."""
    values = solution.values
    raised = [values[action] for action in (Action.DOUBLE, Action.SPLIT) if action in values]
    return any(value + solution.natural > values[Action.HIT] for value in raised)


def _for_stand(decision: Decision, solution: Solution, busts: float, holds: float) -> Reason:
    if busts and decision.total < 17:
        return Reason("stand-stiff", {"busts": busts, **_dealer_busts(decision, solution)})
    if Action.HIT not in decision.legal:
        return Reason("stand-only", {"holds": holds})
    if busts:
        return Reason("stand-made", {"holds": holds, "busts": busts})
    improves = _next_total(decision, solution, range(max(decision.total + 1, 17), 22))
    return Reason("stand-soft", {"holds": holds, "improves": improves})


def _for_split(solution: Solution) -> Reason:
    each = solution.values[Action.SPLIT] / 2
    together = max(value for action, value in solution.values.items() if action != Action.SPLIT)
    kind = "split-loses-less" if each < 0 else "split-turns" if together < 0 else "split-wins-more"
    return Reason(kind, {"each": each, "together": together})


def _next_total(decision: Decision, solution: Solution, totals: range) -> float:
    """The chance that one more card leads to one of `totals`."""
    return sum(
        chance
        for value, chance in solution.next_card.items()
        if add(decision.total, decision.soft, value)[0] in totals
    )


def _standing_loses(decision: Decision, solution: Solution) -> float:
    beaten_from = decision.total + (decision.total not in decision.dealer.lost_ties)
    beaten = sum(chance for end, chance in solution.dealer.items() if end >= beaten_from)
    return min(beaten + solution.natural, 1)


def _dealer_busts(decision: Decision, solution: Solution) -> dict[str, float]:
    return {"dealer_busts": solution.dealer_busts, "up": decision.dealer.up}
