"""People first. Bots and downloads are never refused, but rest after each piece of work."""

import math
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from enum import Enum, auto
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import ClosingIterator

# The share of one core that a lane may use. Even alone it leaves room for a first click.
SHARE_BESIDE_PEOPLE = 0.2
SHARE_ALONE = 0.8
PRESENCE = 10  # Seconds after a person's request for which people count as present.
_PIECE = 16_384  # Bytes of a download.


class Lane(Enum):
    PEOPLE = auto()
    BOTS = auto()
    DOWNLOADS = auto()


def lane_of(path: str) -> Lane:
    if path.startswith("/api/"):
        return Lane.BOTS
    return Lane.DOWNLOADS if path.startswith("/history.") else Lane.PEOPLE


class Pacer:
    """WSGI middleware."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._person_seen = -math.inf
        self._booked_until = dict.fromkeys(Lane, -math.inf)
        self._booking = threading.Lock()

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"]
        if (lane := lane_of(path)) is not Lane.PEOPLE:
            return self._paced(lane, environ, start)
        if path != "/healthz":
            self._person_seen = time.monotonic()
        return self._app(environ, start)

    def _paced(self, lane: Lane, environ: WSGIEnvironment, start: StartResponse) -> Iterator[bytes]:
        with self._then_rest(lane):
            body = ClosingIterator(self._app(environ, start))
            piece = _piece(body)
        with closing(body):
            yield piece
            while len(piece) >= _PIECE:
                with self._then_rest(lane):
                    piece = _piece(body)
                yield piece

    @contextmanager
    def _then_rest(self, lane: Lane) -> Iterator[None]:
        """Rests are booked one after another, so a lane's requests come to take turns.

        Only CPU time is counted: waiting for a slow database delays nobody else.
        """
        began, cpu = time.monotonic(), time.thread_time()
        yield
        share = SHARE_BESIDE_PEOPLE if began < self._person_seen + PRESENCE else SHARE_ALONE
        with self._booking:
            until = max(self._booked_until[lane], began) + (time.thread_time() - cpu) / share
            self._booked_until[lane] = until
        time.sleep(max(until - time.monotonic(), 0))


def _piece(body: Iterator[bytes]) -> bytes:
    piece = bytearray()
    for part in body:
        piece += part
        if len(piece) >= _PIECE:
            break
    return bytes(piece)
