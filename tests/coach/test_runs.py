"""Guards the chance of a losing run."""

import math
from itertools import groupby, product

import pytest

from blackjack.coach.runs import chance_of_run


def longest_losing_run(nets):
    return max((len(list(run)) for net, run in groupby(nets) if net), default=0)


@pytest.mark.parametrize("rate", [0, 0.1, 0.48, 0.95, 1])
def test_the_chance_of_a_run_agrees_with_counting_every_sequence(rate):
    # Runs of no length, and runs longer than the rounds, are included.
    for rounds in range(1, 9):
        sequences = [
            (longest_losing_run(nets), math.prod(rate if net else 1 - rate for net in nets))
            for nets in product((-1, 0), repeat=rounds)
        ]
        for length in range(rounds + 2):
            exact = sum(chance for run, chance in sequences if run >= length)
            assert chance_of_run(length, rounds, rate) == pytest.approx(exact, abs=1e-12)


@pytest.mark.parametrize("rate", [0.01, 0.48, 0.9, 0.99])
@pytest.mark.parametrize("length", [1, 2, 6, 7, 12, 60, 900])
def test_the_chance_of_a_run_stays_accurate_over_many_rounds(length, rate):
    # The sum's terms alternate and cancel, which a round-by-round recurrence does not suffer.
    rounds = 2000
    chances = [0.0] * length + [rate**length]
    for n in range(length, rounds):
        chances.append(chances[n] + (1 - chances[n - length]) * (1 - rate) * rate**length)
    assert chance_of_run(length, rounds, rate) == pytest.approx(chances[rounds], abs=1e-5)


def test_the_chance_of_a_run_holds_for_the_longest_histories():
    # Rare runs in many rounds follow Poisson's law. The terms here overflow a float if taken whole.
    expected_runs = 10**9 * 0.5**29
    assert chance_of_run(28, 10**9, 0.5) == pytest.approx(1 - math.exp(-expected_runs))
    assert (chance_of_run(5, 10**9, 0.5), chance_of_run(5000, 10**9, 0.5)) == (1, 0)
