"""How far a round's result swings: an estimate that needs no chart.

Each figure is the standard deviation of 100,000 rounds of the `basic` bot from seed 1, shuffled
for every round, with one rule changed from the house rules. Decks and the dealer's soft 17 together
moved it by less than 1%, and are left out. A test lists every choice that is. Several changes at
once are rougher: the Swedish pub, without resplitting aces, comes out at 1.116, where 300,000
rounds gave 1.129.
"""

from math import prod, sqrt
from typing import NamedTuple

from blackjack.games.blackjack.rules import BlackjackRules

_HOUSE_RULES = 1.155
_WITH_ONE_CHANGE: dict[tuple[str, object], float] = {
    ("double", "9-11"): 1.131,
    ("double", "10-11"): 1.115,
    ("das", False): 1.134,
    ("max_hands", 1): 1.112,
    ("payout", "6:5"): 1.139,
    ("surrender", True): 1.141,
    ("hole_card", False): 1.132,
    ("ties", "17-19"): 1.163,
}


def deviation(rules: BlackjackRules) -> float:
    """A round's standard deviation in bets, if each change scales it as it does alone."""
    changes = vars(rules) | {"das": rules.das or rules.max_hands == 1}  # No splits says it all.
    return _HOUSE_RULES * prod(
        _WITH_ONE_CHANGE.get(rule, _HOUSE_RULES) / _HOUSE_RULES for rule in changes.items()
    )


class Hour(NamedTuple):
    """An hour at a table, in chips."""

    result: float
    swing: float  # One standard deviation.
    rounds: int
    bet: int

    @classmethod
    def at(cls, rules: BlackjackRules, ev: float, rounds: int = 70, bet: int = 10) -> "Hour":
        return cls(ev * rounds * bet, deviation(rules) * sqrt(rounds) * bet, rounds, bet)
