"""A player's Elo rating, against puzzles whose own ratings are computed."""

from random import Random
from typing import NamedTuple

from msgspec import Struct

from blackjack.school.puzzles.puzzle import Puzzle, PuzzleKind
from blackjack.school.puzzles.setter import RECENT, Pools, set_puzzle

START = 800
LOWEST = 100
SETTLING = 30  # Over so many puzzles, Elo's K falls from its first value to its last.
_FIRST_K, _LAST_K = 280, 24
# Puzzles are set a little below the player, who should then solve two in three. Guessing between
# two moves earns less than that.
_BELOW, _SPREAD = 130, 250
MOST_POINTS = 60  # On the graph.


class Attempt(NamedTuple):
    query: str
    action: str


class Tally(NamedTuple):
    solved: int = 0
    tried: int = 0


class Record(Struct):
    query: str = ""  # Of the open puzzle.
    points: list[tuple[int, int]] = []  # So many answers, and the rating after them.
    tallies: dict[PuzzleKind, Tally] = {}
    recent: list[str] = []  # Cells.
    last: Attempt | None = None
    change: int = 0  # What that did to the rating.

    @property
    def turn(self) -> int:
        return sum(tally.tried for tally in self.tallies.values())

    @property
    def rating(self) -> int:
        return self.points[-1][1] if self.points else START

    @property
    def settled(self) -> bool:
        return self.turn >= SETTLING

    def set_next(self, rng: Random, pools: Pools) -> None:
        difficulty = self.rating - _BELOW + rng.uniform(-_SPREAD, _SPREAD)
        puzzle = set_puzzle(difficulty, self.recent, rng, pools)
        self.query, self.recent = puzzle.query, [*self.recent, puzzle.cell][-RECENT:]

    def answer(self, action: str) -> None:
        puzzle, before = Puzzle.read(self.query), self.rating
        solved = puzzle.solved_by(action)
        expected = 1 / (1 + 10 ** ((puzzle.difficulty - before) / 400))
        k = _LAST_K + (_FIRST_K - _LAST_K) * max(1 - self.turn / SETTLING, 0)
        after = max(before + round(k * (solved - expected)), LOWEST)
        tally = self.tallies.get(puzzle.kind, Tally())
        self.tallies[puzzle.kind] = Tally(tally.solved + solved, tally.tried + 1)
        self.points = _thinned([*(self.points or [(0, START)]), (self.turn, after)])
        self.last, self.change = Attempt(self.query, action), after - before


def _thinned(points: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Evenly spaced from the first, and then the latest."""
    *earlier, latest = points
    step = 2 ** (latest[0] // MOST_POINTS).bit_length()
    return [*(point for point in earlier if point[0] % step == 0), latest]
