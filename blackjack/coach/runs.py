"""How likely a losing run is."""

import math


def chance_of_run(length: int, rounds: int, loss_rate: float) -> float:
    """How likely it is that `rounds` rounds hold at least `length` losses in a row.

    De Moivre's sum, whose work does not grow with `rounds`. Its terms alternate, so it is
    given up where more than 12 such runs are expected and the chance is above 0.99999.
    """
    p, q = loss_rate, 1 - loss_rate
    if length > rounds or (length and p == 0):
        return 0.0
    if length == 0 or p == 1 or (rounds - length) * q * p**length > 12:
        return 1.0
    chance = 0.0
    for runs in range(1, min(rounds // length, 60) + 1):
        spare = rounds - runs * length
        if ways := math.comb(spare, runs - 1):
            term = math.exp(math.log(ways) + runs * length * math.log(p) + (runs - 1) * math.log(q))
            chance += (-1) ** (runs + 1) * (p + (spare + 1) / runs * q) * term
    return min(chance, 1.0)
