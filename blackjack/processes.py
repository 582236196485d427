"""Worker processes that leave Ctrl-C to the process that started them, and never outlive it."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")


class Workers(ProcessPoolExecutor):
    """Each worker holds one end of a pipe, its lifeline, and ends when our end is closed.

    The system closes it if we are killed. `prepare` is called in each worker as it starts.
    """

    def __init__(self, count: int, prepare: Callable[[], None] | None = None) -> None:
        # Forking is unsafe beside threads, such as a server's, and Windows cannot do it.
        context = multiprocessing.get_context("spawn")
        self._their_end, self._our_end = context.Pipe(duplex=False)
        super().__init__(count, context, _start_worker, (self._their_end, prepare))

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        with _interrupts_held():  # The pool starts a worker for each of its first tasks.
            return super().submit(fn, *args, **kwargs)

    def dismiss(self) -> None:
        """End the workers now, whatever they are doing. `shutdown` lets them finish."""
        self._our_end.close()
        self.shutdown()
        self._their_end.close()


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


def _start_worker(lifeline: Connection, prepare: Callable[[], None] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_when_closed, args=[lifeline], daemon=True).start()
    if prepare:
        prepare()


def _end_when_closed(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)
