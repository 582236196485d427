"""A run: three minutes of ever harder puzzles, with three lives. The server keeps the time."""

from random import Random

from msgspec import Struct

from blackjack.school.puzzles.puzzle import Puzzle
from blackjack.school.puzzles.rating import Attempt
from blackjack.school.puzzles.setter import RECENT, Pools, set_puzzle

SECONDS = 180
LIVES = 3
_FIRST, _RISE = 400, 70  # In difficulty.


class Run(Struct):
    began: float
    to_beat: int  # The best score before it.
    query: str = ""  # Of the open puzzle.
    recent: list[str] = []  # Cells.
    score: int = 0
    misses: dict[int, Attempt] = {}  # By the puzzle's number, from 0.

    @property
    def answered(self) -> int:
        return self.score + len(self.misses)

    @property
    def turn(self) -> str:
        return f"{self.began}/{self.answered}"

    @property
    def lives(self) -> int:
        return LIVES - len(self.misses)

    @property
    def best(self) -> int:
        return max(self.score, self.to_beat)

    def seconds_left(self, now: float) -> float:
        return max(self.began + SECONDS - now, 0) if self.lives else 0

    def set_next(self, rng: Random, pools: Pools) -> None:
        puzzle = set_puzzle(_FIRST + _RISE * self.answered, self.recent, rng, pools)
        self.query, self.recent = puzzle.query, [*self.recent, puzzle.cell][-RECENT:]

    def answer(self, action: str) -> None:
        if Puzzle.read(self.query).solved_by(action):
            self.score += 1
        else:
            self.misses[self.answered] = Attempt(self.query, action)
