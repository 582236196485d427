"""The simulator: strategies play many rounds at the real table, and their results are compared."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing

from blackjack.casino.errors import BadInput, quoted
from blackjack.casino.player import Strategy
from blackjack.casino.seed import random_secret
from blackjack.games import find_game
from blackjack.simulation.batches import Experiment, Simulator
from blackjack.simulation.results import Result, Subtotal
from blackjack.simulation.workers import play_batches

__all__ = ["Result", "simulate"]


def simulate(
    game: str,
    strategies: Sequence[str | Strategy] = ("basic",),
    *,
    rounds: int = 100_000,
    seed: int | None = None,
    jobs: int | None = 1,
    rules: Mapping[str, object] | None = None,
    progress: Callable[[list[Result]], None] | None = None,
) -> list[Result]:
    """Let each strategy play `rounds` rounds alone against the dealer.

    A strategy is a callable, a built-in bot's name, `chart.csv`, `file.py:name` or `module:name`.
    `jobs` is the number of processes, or None for one on each core; a `seed` gives the same
    results for any number. `progress` is called with the results so far after every batch.
    """
    found = find_game(game)
    if isinstance(strategies, str) or callable(strategies):
        strategies = [strategies]
    if not strategies:
        raise BadInput("Name at least one strategy.")
    jobs = _at_least_one("jobs", _cores() if jobs is None else jobs)
    experiment = Experiment(
        found.name,
        found.rules.changed(rules or {}),
        tuple(strategies),
        _at_least_one("rounds", rounds),
        random_secret() if seed is None else str(seed),
    )
    simulator = Simulator(experiment)
    subtotals = [Subtotal() for _ in strategies]
    with closing(play_batches(simulator, jobs)) as batches:
        for batch in batches:
            subtotals = list(map(Subtotal.plus, subtotals, batch))
            if progress:
                progress(simulator.results(subtotals))
    return simulator.results(subtotals)


def _at_least_one(what: str, count: object) -> int:
    if not isinstance(count, int) or count < 1:
        raise BadInput(f"The number of {what} is a whole number from 1 up, not {quoted(count)}.")
    return count


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
