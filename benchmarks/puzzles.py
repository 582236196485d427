"""Whether the puzzle rating measures skill. It is seeded, so every run prints the same figures."""

from collections.abc import Callable
from functools import cache
from random import Random
from statistics import mean, stdev

from blackjack.games.blackjack.odds.book import by_the_book
from blackjack.games.blackjack.round import Action
from blackjack.school.puzzles.pools import pool
from blackjack.school.puzzles.puzzle import Puzzle
from blackjack.school.puzzles.rating import SETTLING, Record

EACH = 20
PUZZLES = 100

Solver = Callable[[Puzzle, Random], str]


def _against_the_chart(puzzle: Puzzle, rng: Random) -> str:
    return rng.choice([action for action in puzzle.view.legal if action != puzzle.usual])


SOLVERS: dict[str, Solver] = {
    "Always against the chart": _against_the_chart,
    "Random": lambda puzzle, rng: rng.choice(puzzle.view.legal),
    "Hit below 16": lambda puzzle, _: Action.HIT if puzzle.view.hand.total < 16 else Action.STAND,
    "The house chart": lambda puzzle, _: puzzle.usual,
    "The chart for the rules shown": lambda puzzle, _: by_the_book(puzzle.view),
    "The exact solver": lambda puzzle, _: puzzle.advice.best,
}
_pools = cache(pool)


def ratings(solver: Solver, seed: int, puzzles: int = PUZZLES) -> list[int]:
    """After each puzzle."""
    record, rng, found = Record(), Random(seed), []
    for _ in range(puzzles):
        record.set_next(rng, _pools)
        record.answer(solver(Puzzle.read(record.query), rng))
        found.append(record.rating)
    return found


def main() -> None:
    print(
        f"Mean rating of {EACH} players after {SETTLING} and {PUZZLES} puzzles, and its deviation"
    )
    for name, solver in SOLVERS.items():
        players = [ratings(solver, seed) for seed in range(EACH)]
        early, late = ([each[n - 1] for each in players] for n in (SETTLING, PUZZLES))
        print(f"  {name}: {mean(early):.0f}, {mean(late):.0f} ± {stdev(late):.0f}")


if __name__ == "__main__":
    main()
