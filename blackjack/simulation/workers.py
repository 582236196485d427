"""Playing batches on several cores. Only the main process answers Ctrl-C."""

import pickle
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import cache

from blackjack.casino.player import BotError
from blackjack.processes import Workers
from blackjack.simulation.batches import Simulator
from blackjack.simulation.results import Subtotal

MAX_JOBS = 61  # The most that Windows can wait for.
_BATCHES_AHEAD = 2  # For each worker, so that none is idle and memory stays constant.


def play_batches(simulator: Simulator, jobs: int) -> Generator[list[Subtotal], None, None]:
    """Each batch's subtotals, in order. Strategies that workers cannot be given play here."""
    batches = simulator.experiment.batches
    jobs = min(jobs, batches, MAX_JOBS)
    if jobs > 1 and (experiment := _pickled(simulator)):
        with _workers(jobs) as pool:
            trials = [pool.submit(_can_load, experiment) for _ in range(jobs)]
            if trials[0].result():
                yield from _share_out(pool, experiment, batches, _BATCHES_AHEAD * jobs)
                return
    yield from map(simulator.play, range(batches))


def _pickled(simulator: Simulator) -> bytes | None:
    try:
        return pickle.dumps(simulator.experiment)
    except (pickle.PicklingError, AttributeError, TypeError):  # A lambda or a local function.
        return None


def _share_out(
    pool: Workers, experiment: bytes, batches: int, ahead: int
) -> Iterator[list[Subtotal]]:
    pending: deque[Future[list[Subtotal]]] = deque()
    for batch in range(batches):
        pending.append(pool.submit(_play, experiment, batch))
        if len(pending) == ahead:
            yield pending.popleft().result()
    for future in pending:
        yield future.result()


@contextmanager
def _workers(jobs: int) -> Iterator[Workers]:
    pool = Workers(jobs)
    try:
        yield pool
        pool.shutdown()  # All went well, so let the workers flush what the bots have printed.
    except BrokenProcessPool as error:
        raise BotError(
            "A worker process died. A script that simulates with several jobs must do so "
            'under `if __name__ == "__main__":`.'
        ) from error
    finally:
        pool.dismiss()


# The rest runs in the workers.


@cache
def _simulator(experiment: bytes) -> Simulator:
    return Simulator(pickle.loads(experiment))


def _can_load(experiment: bytes) -> bool:
    try:
        _simulator(experiment)
    except (AttributeError, ImportError):  # A function typed at a prompt or in a notebook.
        return False
    return True


def _play(experiment: bytes, batch: int) -> list[Subtotal]:
    return _simulator(experiment).play(batch)
