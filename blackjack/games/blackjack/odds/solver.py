"""The value of each way to play a hand, once the dealer has peeked."""

from functools import lru_cache

import numpy as np

from blackjack.games.blackjack.odds.dealer import TOTALS, dealer_showing
from blackjack.games.blackjack.odds.decision import VALUES, Decision, Shoe, Solution, no_natural
from blackjack.games.blackjack.odds.hands import Worth, worth
from blackjack.games.blackjack.odds.lattice import lattice
from blackjack.games.blackjack.odds.splits import split_worth


def solve(decision: Decision) -> Solution:
    shoe = np.array(decision.shoe)
    dealer = dealer_showing(decision.up, decision.soft17)
    peeked = no_natural(decision.shoe, decision.up)
    ends = dealer.ends(shoe[np.newaxis])[0]
    next_card = shoe / shoe.sum() * dealer.no_natural(shoe - np.eye(len(VALUES), dtype=int))
    return Solution(
        _values(decision, worth(lattice(decision.total, decision.soft), shoe, dealer), 0),
        dict(zip(TOTALS, (ends / peeked).tolist(), strict=True)),
        dict(zip(VALUES, (next_card / peeked).tolist(), strict=True)),
    )


def solve_deal(decision: Decision, first: int, second: int) -> dict[str, float]:
    """`solve(decision).values` for two cards. Deals from one shoe share most of the work."""
    undealt = tuple(
        count + (value == first) + (value == second)
        for value, count in zip(VALUES, decision.shoe, strict=True)
    )
    after = lattice(0, False).after
    row = after[after[0, first - 1], second - 1]
    return _values(decision, _every_hand(undealt, decision.up, decision.soft17), row)


@lru_cache(maxsize=40)  # Ten for a chart.
def _every_hand(shoe: Shoe, up: int, soft17: str) -> Worth:
    return worth(lattice(0, False), np.array(shoe), dealer_showing(up, soft17))


def _values(decision: Decision, hands: Worth, row: int) -> dict[str, float]:
    peeked = no_natural(decision.shoe, decision.up)
    stand, hit, double = (by_row[row] for by_row in hands)
    values = {"stand": stand, "hit": hit, "double": double, "surrender": -peeked / 2}
    if decision.split:
        dealer = dealer_showing(decision.up, decision.soft17)
        values["split"] = split_worth(decision.split, np.array(decision.shoe), dealer)
    return {action: float(values[action] / peeked) for action in decision.legal}
