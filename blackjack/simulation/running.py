"""A strategy's running mean, played in legs so short that nobody waits long behind one."""

from collections.abc import Iterable
from itertools import accumulate, pairwise

from blackjack.simulation.batches import Experiment, Simulator
from blackjack.simulation.results import Result, Subtotal

POINTS = 50
LONGEST_LEG = 10_000  # Rounds.

Leg = tuple[int, ...]  # The rounds that have been played at its start, and at each of its points.


def legs(rounds: int) -> list[Leg]:
    """For at least a round between points, and at most a leg or a batch."""
    marks = tuple(rounds * point // POINTS for point in range(POINTS + 1))
    points = LONGEST_LEG * POINTS // rounds
    return [marks[first : first + points + 1] for first in range(0, POINTS, points)]


def play_leg(experiment: Experiment, leg: Leg) -> list[Subtotal]:
    """From each point to the next, for the experiment's one strategy."""
    stretches = (
        experiment._replace(rounds=end - start, seed=f"{experiment.seed}/{start}")
        for start, end in pairwise(leg)
    )
    return [Simulator(stretch).play(0)[0] for stretch in stretches]


def running_results(experiment: Experiment, played: Iterable[Subtotal]) -> list[Result]:
    simulator = Simulator(experiment)
    return [simulator.results([so_far])[0] for so_far in accumulate(played, Subtotal.plus)]
