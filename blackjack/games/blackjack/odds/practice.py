"""Hands to practise on."""

from random import Random

from blackjack.casino.errors import BadInput, quoted
from blackjack.casino.view import View
from blackjack.games.blackjack.cards import DECK, VALUE
from blackjack.games.blackjack.odds.kinds import HANDS, PAIRS_ONLY, RANKS, Kind
from blackjack.games.blackjack.odds.positions import dealt_view
from blackjack.games.blackjack.rules import BlackjackRules

# The rows on which the upcard changes the play, or people think that it does.
_INSTRUCTIVE: dict[str, range] = {
    Kind.HARD: range(9, 17),
    Kind.SOFT: range(13, 20),
    Kind.PAIRS: range(2, 10),
}
_INSTRUCTIVE_WEIGHT = 5
DRILLS = tuple(_INSTRUCTIVE)


def drill(kind: str, rng: Random) -> View:
    if kind not in DRILLS:
        raise BadInput(f"There is no drill {quoted(kind)}. Choose {' or '.join(DRILLS)}.")
    rows = [row for row in HANDS if row[0] == kind and row not in PAIRS_ONLY]
    weights = [_INSTRUCTIVE_WEIGHT if number in _INSTRUCTIVE[kind] else 1 for _, number in rows]
    [row] = rng.choices(rows, weights)
    ranks = [*rng.sample(rng.choice(HANDS[row]), 2), RANKS[rng.choice(list(RANKS))]]
    *hand, up = (
        rng.choice([card for card in DECK if VALUE[card] == VALUE[rank]]) for rank in ranks
    )
    return dealt_view(BlackjackRules(), hand, up)
