"""Why the best action is best, in one sentence made from the figures behind it."""

from blackjack.games.blackjack.cards import ACE, add
from blackjack.games.blackjack.odds.decision import Decision, Solution


def for_insurance(tens: float) -> str:
    return f"Tens are {tens:.1%} of the unseen cards, and insurance needs over 33.3% to pay."


def for_short_shoe(decision: Decision, solution: Solution, only: str) -> str:
    busts = _dealer_busts(decision, solution)
    return f"The shoe may run out, so by {only} alone: {busts}."


def for_play(decision: Decision, solution: Solution) -> str:
    match max(solution.values, key=solution.values.__getitem__):
        case "hit":
            return _for_hit(decision, solution)
        case "stand":
            return _for_stand(decision, solution)
        case "double":
            strong = _next_total(decision, solution, range(18, 22))
            busts = _dealer_busts(decision, solution)
            return f"One card makes 18 or more {strong:.0%} of the time, and {busts}."
        case "split":
            return _for_split(solution)
        case _:
            return _for_surrender(decision, solution)


def _for_hit(decision: Decision, solution: Solution) -> str:
    busts, loses = _hit_busts(decision, solution), _standing_loses(decision, solution)
    if busts:
        return f"A hit busts {busts:.0%} of the time, but standing loses {loses:.0%} of the time."
    return f"No card can bust this hand, and standing loses {loses:.0%} of the time."


def _for_stand(decision: Decision, solution: Solution) -> str:
    busts = _hit_busts(decision, solution)
    if busts and decision.total < 17:
        return f"A hit busts {busts:.0%} of the time, and {_dealer_busts(decision, solution)}."
    holds = f"Standing wins or pushes {1 - _standing_loses(decision, solution):.0%} of the time"
    if "hit" not in decision.legal:
        return f"{holds}."
    if busts:
        return f"{holds}, and a hit busts {busts:.0%} of the time."
    improves = _next_total(decision, solution, range(max(decision.total + 1, 17), 22))
    return f"{holds}, and one more card improves it {improves:.0%} of the time."


def _for_split(solution: Solution) -> str:
    each = solution.values["split"] / 2
    together = max(value for action, value in solution.values.items() if action != "split")
    return (
        f"Apart, each card {_result(each)} of a bet on average; "
        f"together, the hand {_result(together)} at best."
    )


def _for_surrender(decision: Decision, solution: Solution) -> str:
    busts, loses = _hit_busts(decision, solution), _standing_loses(decision, solution)
    return (
        f"Standing loses {loses:.0%} of the time and a hit busts {busts:.0%}, "
        "so giving up half is cheaper."
    )


def _result(value: float) -> str:
    return f"{'loses' if value < 0 else 'wins'} {abs(value):.2f}"


def _next_total(decision: Decision, solution: Solution, totals: range) -> float:
    """The chance that one more card leads to one of `totals`."""
    return sum(
        chance
        for value, chance in solution.next_card.items()
        if add(decision.total, decision.soft, value)[0] in totals
    )


def _hit_busts(decision: Decision, solution: Solution) -> float:
    return _next_total(decision, solution, range(22, 31))


def _standing_loses(decision: Decision, solution: Solution) -> float:
    return min(sum(chance for end, chance in solution.dealer.items() if end > decision.total), 1)


def _dealer_busts(decision: Decision, solution: Solution) -> str:
    busts = max(1 - sum(solution.dealer.values()), 0)
    up = {ACE: "an ace", 8: "an 8"}.get(decision.up, f"a {decision.up}")
    return f"the dealer busts {busts:.0%} of the time from {up}"
