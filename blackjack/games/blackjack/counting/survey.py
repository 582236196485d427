"""What Hi-Lo is worth at a table: its indices, and a round's return at each true count."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from blackjack.games.blackjack.cards import ACE, DECK
from blackjack.games.blackjack.counting.forecast import AtCount, Survey
from blackjack.games.blackjack.counting.indices import (
    INDICES,
    Index,
    insurance_index,
    insurance_worth,
)
from blackjack.games.blackjack.counting.ramp import USUAL_RAMP
from blackjack.games.blackjack.counting.readings import (
    SOLVED_COUNTS,
    Reading,
    Spot,
    chart_play,
    read,
)
from blackjack.games.blackjack.counting.shoes import count_before, frequencies, typical_shoe
from blackjack.games.blackjack.odds.book import chart
from blackjack.games.blackjack.odds.kinds import Kind, cell_id
from blackjack.games.blackjack.odds.lattice import Floats
from blackjack.games.blackjack.odds.spread import spread
from blackjack.games.blackjack.round import Action
from blackjack.games.blackjack.rules import BlackjackRules

TAUGHT = 22
_TO_COEFFICIENTS = np.linalg.inv(np.vander(SOLVED_COUNTS))


class _Departure(NamedTuple):
    play: Index
    gain: Floats  # By count: what following it adds to a round.


@lru_cache(maxsize=32)
def survey(rules: BlackjackRules) -> Survey:
    """It takes seconds, nearly all of them in `read`, which remembers its answers."""
    readings = [read(rules, count) for count in SOLVED_COUNTS]
    often = frequencies(rules)
    shares, means = np.array([(each.share, each.mean) for each in often]).T
    staked = shares * [USUAL_RAMP.bet(each.true) for each in often]
    spots = [_Curves(rules, spot, readings, means) for spot in readings[0].choices]

    by_chart = _curve(means, [reading.ev for reading in readings])
    # Over all counts the chart returns what it does off the top, which is known exactly.
    by_chart += chart(rules).ev - shares @ by_chart

    gains: defaultdict[Index, Floats] = defaultdict(lambda: np.zeros(len(often)))
    departures = [_insurance(rules, means)] if rules.insurance else []
    for index, gain in chain(departures, *(spot.departures() for spot in spots)):
        gains[index] += gain
    worth = {index: float(staked @ gain) for index, gain in gains.items()}
    ranked = sorted(worth, key=worth.__getitem__, reverse=True)
    taught = [each for each in ranked if worth[each] > 0 or each.cell == Kind.INSURANCE][:TAUGHT]

    returns = by_chart + sum(gains[index] for index in taught)
    counts = (
        AtCount(each.true, each.share, ev, spread(rules))
        for each, ev in zip(often, returns.tolist(), strict=True)
    )
    indices = tuple(index._replace(worth=worth[index]) for index in ranked)
    return Survey(indices[: len(taught)], indices[len(taught) :], tuple(counts))


class _Curves:
    """One spot's chance and values, as the count before the deal goes through `counts`."""

    def __init__(
        self, rules: BlackjackRules, spot: Spot, readings: Sequence[Reading], counts: Floats
    ) -> None:
        choices = [reading.choices[spot] for reading in readings]
        self._rules, self._spot, self._counts = rules, spot, counts
        self._usual = chart_play(rules, spot)
        self._chance = _curve(counts, [choice.chance for choice in choices])
        self._leads = {  # Over the chart's play, in each reading.
            action: [choice.values[action] - choice.values[self._usual] for choice in choices]
            for action in choices[0].values
        }

    def departures(self) -> Iterator[_Departure]:
        """The first action to overtake the chart's as the count rises, and as it falls."""
        row, up, _drawn = self._spot
        # An index is the whole count nearest to where two values cross.
        halfway = np.array([count_before(self._rules, row, up, at + 0.5) for at in INDICES])
        leads = [_curve(halfway, lead) for lead in self._leads.values()]
        best = [list(self._leads)[column] for column in np.argmax(leads, axis=0)]
        for at, below, above in zip(INDICES[1:], best, best[1:], strict=False):
            splits_or_not = row[0] != Kind.PAIRS or Action.SPLIT in (below, above)
            if below != above and self._usual in (below, above) and splits_or_not:
                reached = self._counts >= count_before(self._rules, row, up, at)
                gain = np.where(reached, self._gain(above), self._gain(below))
                yield _Departure(Index(cell_id(row, up), below, above, at), gain)

    def _gain(self, action: str) -> Floats:
        return self._chance * _curve(self._counts, self._leads[action])


def _curve(counts: Floats, solved: Sequence[float]) -> Floats:
    """At `counts`, the polynomial that goes through a figure for each of `SOLVED_COUNTS`."""
    return np.asarray(np.polyval(_TO_COEFFICIENTS @ solved, counts))


def _insurance(rules: BlackjackRules, counts: Floats) -> _Departure:
    index = insurance_index(rules)

    def gain(before: float) -> float:
        shoe = typical_shoe(rules, before)
        count = before - len(DECK) / sum(shoe)  # The ace is counted by then.
        return shoe[ACE - 1] / sum(shoe) * insurance_worth(rules, count) * (count >= index.at)

    return _Departure(index, np.array([gain(count) for count in counts.tolist()]))
