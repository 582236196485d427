"""What is left in the shoe at each true count, and how often that count comes."""

from collections import Counter, defaultdict
from math import ceil, comb, floor
from typing import NamedTuple

from blackjack.games.blackjack.cards import DECK, VALUE
from blackjack.games.blackjack.counting import FARTHEST, TAGS
from blackjack.games.blackjack.odds.decision import Unseen
from blackjack.games.blackjack.odds.kinds import HANDS, RANKS, Row
from blackjack.games.blackjack.rules import BlackjackRules

CARDS_A_ROUND = 5.45  # For one seat and the dealer.
_LONGER = 0.034  # By so many cards, for each point that a deck of such cards adds to the count.
_SHORTEST_ROUND = 4
_FEWEST_DECKS = 0.75  # The solver needs cards enough for the longest hands.
_TAGGED = 20  # A deck has so many low cards, and so many high ones.
_IN_A_DECK = Counter(VALUE[card] for card in DECK)


class Frequency(NamedTuple):
    true: int  # The count before the deal, rounded down.
    share: float  # Of all rounds.
    mean: float  # Of the true counts that are rounded to this one.
    even_share: float  # What its share would be if low cards did not make rounds longer.


def decks_left(rules: BlackjackRules) -> float:
    """Halfway to the cut card."""
    return max(rules.decks * (1 - rules.penetration / 2), _FEWEST_DECKS)


def typical_shoe(rules: BlackjackRules, count: float) -> Unseen:
    """All the high ranks are equally rich in it, and all the low ones equally poor."""
    return tuple(
        decks_left(rules) * _IN_A_DECK[value] * (1 - TAGS[rank] * count / (2 * _TAGGED))
        for value, rank in RANKS.items()
    )


def count_before(rules: BlackjackRules, row: Row, up: int, count: float) -> float:
    """The true count before a deal, if it is `count` once these three cards are counted too."""
    hands, decks = HANDS[row], decks_left(rules)
    weights = [_IN_A_DECK[VALUE[first]] * _IN_A_DECK[VALUE[second]] for first, second in hands]
    tags = sum(w * (TAGS[a] + TAGS[b]) for w, (a, b) in zip(weights, hands, strict=True))
    running = count * (decks - 3 / len(DECK))
    return (running - tags / sum(weights) - TAGS[RANKS[up]]) / decks


def frequencies(rules: BlackjackRules) -> list[Frequency]:
    """The first round is dealt off the top, and the others anywhere up to the cut card.

    Low cards make long rounds. So a shoe whose count has risen reaches the cut card in fewer
    rounds, and good counts come less often than bad ones: the cut-card effect.
    """
    cards = rules.decks * len(DECK)
    rounds = defaultdict(float, {0: 1.0})
    even = rounds.copy()
    sums: defaultdict[int, float] = defaultdict(float)
    for dealt in range(_SHORTEST_ROUND, ceil(cards * rules.penetration)):
        for running, chance in _running_counts(rules.decks, dealt).items():
            true = min(max(running * len(DECK) / (cards - dealt), -FARTHEST), FARTHEST)
            begun = chance / (CARDS_A_ROUND + _LONGER * running * len(DECK) / dealt)
            rounds[floor(true)] += begun
            sums[floor(true)] += begun * true
            even[floor(true)] += chance / CARDS_A_ROUND
    total, even_total = sum(rounds.values()), sum(even.values())
    return [
        Frequency(n, rounds[n] / total, sums[n] / rounds[n], even[n] / even_total)
        for n in sorted(rounds)
    ]


def _running_counts(decks: int, dealt: int) -> dict[int, float]:
    """The chance of each running count after so many cards."""
    import numpy as np

    tagged, untagged = decks * _TAGGED, decks * (len(DECK) - 2 * _TAGGED)
    ways = np.array([float(comb(tagged, taken)) for taken in range(tagged + 1)])
    others = np.array([float(comb(untagged, taken)) for taken in range(dealt + 1)])
    low, high = np.nonzero(np.add.outer(range(tagged + 1), range(tagged + 1)) <= dealt)
    chances = np.bincount(low - high + tagged, ways[low] * ways[high] * others[dealt - low - high])
    shares = (chances / chances.sum()).tolist()
    return {at - tagged: chance for at, chance in enumerate(shares) if chance}
