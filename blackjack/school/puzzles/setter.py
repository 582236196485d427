"""Setting a puzzle near a difficulty, and unlike the latest ones."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from blackjack.casino.errors import BadInput
from blackjack.games.blackjack.cards import DECK, VALUE, total
from blackjack.games.blackjack.odds import grids, kinds, positions
from blackjack.games.blackjack.teaching.dealing import deal
from blackjack.school.puzzles.pools import Find
from blackjack.school.puzzles.puzzle import BANDS, HOUSE, MOST_UNSEEN, Puzzle, PuzzleKind

RECENT = 25  # No hand comes back against the same upcard within so many puzzles.

_TRIES = dict.fromkeys(PuzzleKind, 3) | {PuzzleKind.CHART: 6}  # The nearest is set.
_FEWEST_UNSEEN = 7
_ONE_DECK = HOUSE.changed({"decks": 1})
_CELLS = [cell for cell, (row, _up) in grids.CELLS.items() if row not in kinds.PAIRS_ONLY]

Pools = Callable[[PuzzleKind], list[Find]]  # A pool that is not ready is empty.


def set_puzzle(difficulty: float, recent: Collection[str], rng: Random, pools: Pools) -> Puzzle:
    """The toss for a surprise comes first, so that it is even in each kind and at every level."""
    toss = rng.random() < 0.5

    def distance(kind: PuzzleKind) -> tuple[float, float]:
        band = BANDS[kind]
        return max(band.easiest - difficulty, difficulty - band.hardest, 0), rng.random()

    def candidates(kind: PuzzleKind) -> list[Puzzle]:
        if kind == PuzzleKind.CHART:
            drawn, surprising = _chart_hands(rng), False
        elif kind == PuzzleKind.SHOE:
            drawn, surprising = _shoe_ends(rng), toss
        else:
            drawn, surprising = _pooled(pools(kind), toss, recent, rng), toss
        fresh = (each for each in drawn if each.cell not in recent)
        fitting = (each for each in fresh if each.is_fair and each.surprising == surprising)
        return list(islice(fitting, _TRIES[kind]))

    found = next(filter(None, map(candidates, sorted(PuzzleKind, key=distance))))
    return min(found, key=lambda each: abs(each.difficulty - difficulty))


def _chart_hands(rng: Random) -> Iterator[Puzzle]:
    while True:
        yield Puzzle(positions.position_of(deal(HOUSE, rng.choice(_CELLS), rng)))


def _pooled(
    pool: list[Find], surprising: bool, recent: Collection[str], rng: Random
) -> Iterator[Puzzle]:
    """Each cell is as likely as another. None, if either side of the toss has run out."""
    fresh = [find for find in rng.sample(pool, len(pool)) if find.cell not in recent]
    if len({find.surprising for find in fresh}) == 2:
        by_cell = {find.cell: find.query for find in fresh if find.surprising == surprising}
        yield from map(Puzzle.read, rng.sample(list(by_cell.values()), len(by_cell)))


def _shoe_ends(rng: Random) -> Iterator[Puzzle]:
    """No pairs, as nobody can follow a split by thought, and no totals that play themselves."""
    while True:
        first, second, up, *rest = (card[0] for card in rng.sample(DECK, len(DECK)))
        seen = sorted(rest[rng.randint(_FEWEST_UNSEEN, MOST_UNSEEN) :], key=VALUE.__getitem__)
        points, soft = total((first, second))
        if VALUE[first] != VALUE[second] and 8 <= points <= (19 if soft else 17):
            with suppress(BadInput):  # The shoe could run dry.
                yield Puzzle.of(_ONE_DECK, f"{first} {second}", up, " ".join(seen))
