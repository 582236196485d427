"""Requests, and the pieces of downloads, are made in single file.

Python changes thread at every call to SQLite, and threads that all have work lose a fifth of
their time to that. So a server's other threads only step in beside work that is slow.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Lock, get_ident


class SingleFile:
    def __init__(self, longest_wait: float) -> None:
        self._longest_wait = longest_wait
        self._lock = Lock()
        self._first = 0  # The thread that lets the next one in.

    @contextmanager
    def first(self) -> Iterator[None]:
        """A thread whose wait runs out goes past the first, and takes its place."""
        self._lock.acquire(timeout=self._longest_wait)
        self._first = get_ident()
        try:
            yield
        finally:
            if self._first == get_ident():
                with suppress(RuntimeError):  # The one that it went past was just leaving.
                    self._lock.release()


in_single_file = SingleFile(longest_wait=0.05).first
