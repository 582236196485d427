"""Players who keep playing while something else is done to their server."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPException

from benchmarks.visitor import Refused

GONE = (OSError, HTTPException)


@contextmanager
def under_play(visitors, moves_first=10, *, server_may_die=False):
    """The block starts after `moves_first` moves in all, and play goes on until it ends."""
    enough, moves = threading.Event(), threading.Semaphore(0)

    def play(visitor):
        with suppress(*GONE if server_may_die else ()):
            while not enough.wait(0.005):
                if visitor.legal:
                    visitor.move()
                    moves.release()
                else:
                    poll = f"{visitor.table}/poll?version={version(visitor)}"
                    visitor.page = visitor.ask(poll) or visitor.page

    with ThreadPoolExecutor(len(visitors)) as threads:
        playing = threads.map(play, visitors)
        try:
            assert all(moves.acquire(timeout=30) for _ in range(moves_first))
            yield
        finally:
            enough.set()
            list(playing)


def version(visitor):
    return int(visitor.shown("version"))


def status(request, *arguments):
    try:
        request(*arguments)
    except Refused as refused:
        return refused.status
    return 200
