"""The value of each way to play a hand, once the dealer has peeked."""

import numpy as np

from blackjack.games.blackjack.odds.dealer import TOTALS, dealer_showing
from blackjack.games.blackjack.odds.decision import VALUES, Decision, Solution, no_natural
from blackjack.games.blackjack.odds.hands import worth
from blackjack.games.blackjack.odds.lattice import lattice
from blackjack.games.blackjack.odds.splits import split_worth


def solve(decision: Decision) -> Solution:
    shoe = np.array(decision.shoe)
    dealer = dealer_showing(decision.up, decision.soft17)
    peeked = no_natural(decision.shoe, decision.up)

    stand, hit, double = worth(lattice(decision.total, decision.soft), shoe, dealer)
    values = {"stand": stand[0], "hit": hit[0], "double": double[0], "surrender": -peeked / 2}
    if decision.split:
        values["split"] = split_worth(decision.split, shoe, dealer)

    ends = dealer.ends(shoe[np.newaxis])[0]
    next_card = shoe / shoe.sum() * dealer.no_natural(shoe - np.eye(len(VALUES), dtype=int))
    return Solution(
        {action: float(values[action] / peeked) for action in decision.legal},
        dict(zip(TOTALS, (ends / peeked).tolist(), strict=True)),
        dict(zip(VALUES, (next_card / peeked).tolist(), strict=True)),
    )
