"""Playing batches on several cores. Only the main process answers Ctrl-C."""

import multiprocessing
import os
import pickle
import signal
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from functools import cache
from multiprocessing.connection import Connection
from threading import Thread

from blackjack.casino.player import BotError
from blackjack.simulation.batches import Simulator
from blackjack.simulation.results import Tally

MAX_JOBS = 61  # The most that Windows can wait for.
_BATCHES_AHEAD = 2  # For each worker, so that none is idle and memory stays constant.


def play_batches(simulator: Simulator, jobs: int) -> Generator[list[Tally], None, None]:
    """Each batch's tallies, in order. Strategies that workers cannot be given play here."""
    batches = simulator.experiment.batches
    jobs = min(jobs, batches, MAX_JOBS)
    if jobs > 1 and (experiment := _pickled(simulator)):
        with _workers(jobs) as pool:
            with _interrupts_held():  # The pool starts a worker for each of its first tasks.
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
    pool: ProcessPoolExecutor, experiment: bytes, batches: int, ahead: int
) -> Iterator[list[Tally]]:
    pending: deque[Future[list[Tally]]] = deque()
    for batch in range(batches):
        pending.append(pool.submit(_play, experiment, batch))
        if len(pending) == ahead:
            yield pending.popleft().result()
    for future in pending:
        yield future.result()


@contextmanager
def _workers(jobs: int) -> Iterator[ProcessPoolExecutor]:
    # Forking is unsafe beside threads, such as a progress bar's, and Windows cannot do it.
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (lifeline,))
    with pool, lifeline, our_end:
        try:
            yield pool
        except BrokenProcessPool as error:
            raise BotError(
                "A worker process died. A script that simulates with several jobs must do so "
                'under `if __name__ == "__main__":`.'
            ) from error
        pool.shutdown()  # All went well, so let the workers flush what the bots have printed.


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit this, which shields them from Ctrl-C until they can ignore it."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


# The rest runs in the workers.


def _start_worker(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_when_closed, args=[lifeline], daemon=True).start()


def _end_when_closed(lifeline: Connection) -> None:
    """End at once when the main process gives up or dies, even inside a bot that never answers."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)


@cache
def _simulator(experiment: bytes) -> Simulator:
    return Simulator(pickle.loads(experiment))


def _can_load(experiment: bytes) -> bool:
    try:
        _simulator(experiment)
    except (AttributeError, ImportError):  # A function typed at a prompt or in a notebook.
        return False
    return True


def _play(experiment: bytes, batch: int) -> list[Tally]:
    return _simulator(experiment).play(batch)
