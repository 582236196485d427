"""What Hi-Lo is worth at a table: its indices, and a round's return at each true count."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from blackjack.casino.odds import best_first
from blackjack.games.blackjack.cards import ACE, DECK
from blackjack.games.blackjack.charts.fixed import best_chart
from blackjack.games.blackjack.charts.pricing import expected_return
from blackjack.games.blackjack.counting.forecast import AtCount, Survey
from blackjack.games.blackjack.counting.indices import (
    Index,
    indices_at,
    insurance_index,
    insurance_worth,
)
from blackjack.games.blackjack.counting.ramp import USUAL_RAMP
from blackjack.games.blackjack.counting.readings import SOLVED_COUNTS, Spot, curve, leads, read
from blackjack.games.blackjack.counting.shoes import count_before, frequencies, typical_shoe
from blackjack.games.blackjack.odds.deviation import deviation
from blackjack.games.blackjack.odds.kinds import Kind
from blackjack.games.blackjack.rules import BlackjackRules

if TYPE_CHECKING:
    from blackjack.games.blackjack.odds.lattice import Floats

TAUGHT = 22

_Gain = tuple[Index, "Floats"]  # By count: what following the index adds to a round.


@lru_cache(maxsize=32)
def surveyed(rules: BlackjackRules) -> Survey:
    """It takes seconds, nearly all of them in `read`, which remembers its answers."""
    import numpy as np

    readings = [read(rules, count) for count in SOLVED_COUNTS]
    often = frequencies(rules)
    shares, means = np.array([(each.share, each.mean) for each in often]).T
    staked = shares * [USUAL_RAMP.bet(each.true) for each in often]

    by_chart = curve(means, [reading.ev for reading in readings])
    # But for the cut card, the chart returns over all counts what it does off the top.
    off_the_top = expected_return(rules, best_chart(rules))
    by_chart += off_the_top - by_chart @ [each.even_share for each in often]

    gains: defaultdict[Index, Floats] = defaultdict(lambda: np.zeros(len(often)))
    departures = [_insurance(rules, means)] if rules.insurance else []
    for spot in readings[0].chances:
        departures += _departures(rules, spot, means)
    for index, gain in departures:
        gains[index] += gain
    worth = {index: float(staked @ gain) for index, gain in gains.items()}
    ranked = best_first(worth)
    taught = [each for each in ranked if worth[each] > 0 or each.cell == Kind.INSURANCE][:TAUGHT]

    returns = by_chart + sum(gains[index] for index in taught)
    counts = (
        AtCount(each.true, each.share, ev, deviation(rules))
        for each, ev in zip(often, returns.tolist(), strict=True)
    )
    valued = {index: index._replace(worth=worth[index]) for index in ranked}
    return Survey(
        taught=tuple(valued[index] for index in taught),
        untaught=tuple(valued[index] for index in ranked if index not in taught),
        counts=tuple(counts),
    )


def _departures(rules: BlackjackRules, spot: Spot, counts: "Floats") -> Iterator[_Gain]:
    """One spot's, as the count before the deal goes through `counts`."""
    import numpy as np

    chance = curve(counts, [read(rules, count).chances[spot] for count in SOLVED_COUNTS])
    gains = {action: chance * curve(counts, lead) for action, lead in leads(rules, spot).items()}
    for index in indices_at(rules, spot):
        reached = counts >= count_before(rules, spot.row, spot.up, index.at)
        yield index, np.where(reached, gains[index.above], gains[index.below])


def _insurance(rules: BlackjackRules, counts: "Floats") -> _Gain:
    import numpy as np

    index = insurance_index(rules)

    def gain(before: float) -> float:
        shoe = typical_shoe(rules, before)
        count = before - len(DECK) / sum(shoe)  # The ace is counted by then.
        return shoe[ACE - 1] / sum(shoe) * insurance_worth(rules, count) * (count >= index.at)

    return index, np.array([gain(count) for count in counts.tolist()])
