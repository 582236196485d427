"""A hand for a topic, in other cards each time."""

from functools import cache
from itertools import product
from random import Random

from blackjack.casino.view import View
from blackjack.games.blackjack import cards
from blackjack.games.blackjack.cards import DECK, VALUE
from blackjack.games.blackjack.odds.kinds import (
    HANDS,
    PAIRS_ONLY,
    RANKS,
    Kind,
    Row,
    read_cell,
    row_total,
)
from blackjack.games.blackjack.odds.positions import dealt_view
from blackjack.games.blackjack.round import INSURE_OR_DECLINE
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.games.blackjack.teaching.topics import DRAWN

_TEMPTING = (("T", "T"), ("T", "9"), ("A", "T"), ("A", "9"), ("T", "6"), ("6", "5"))  # To insure.


def deal(rules: BlackjackRules, topic: str, rng: Random) -> View:
    if topic == Kind.INSURANCE:
        return _view(rules, rng.choice(_TEMPTING), "A", rng)._replace(legal=INSURE_OR_DECLINE)
    row, up = read_cell(topic.removeprefix(DRAWN))
    if topic.startswith(DRAWN) or row in PAIRS_ONLY:
        return _view(rules, rng.choice(_three_cards(row)), RANKS[up], rng)
    return _view(rules, tuple(rng.sample(rng.choice(HANDS[row]), 2)), RANKS[up], rng)


@cache
def _three_cards(row: Row) -> list[tuple[str, ...]]:
    """Those whose first two a player might have hit."""
    return [
        hand
        for hand in product(RANKS.values(), repeat=3)
        if cards.total(hand) == row_total(row) and cards.total(hand[:2])[0] < 17
    ]


def _view(rules: BlackjackRules, held: tuple[str, ...], up: str, rng: Random) -> View:
    """From one deck, so that no card shows twice."""
    deck, dealt = rng.sample(DECK, len(DECK)), list[str]()
    for rank in (*held, up):
        dealt.append(next(c for c in deck if VALUE[c] == VALUE[rank] and c not in dealt))
    return dealt_view(rules, dealt[:-1], dealt[-1])
