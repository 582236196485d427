"""People first. Bots and downloads are never refused, but rest after each piece of work."""

import math
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from enum import Enum, auto
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import ClosingIterator

SHARE = 0.2  # Of the time, for each lane but the people's, while people are present.
PRESENCE = 10  # Seconds after a person's request for which people count as present.
_LONGEST = 0.1  # Seconds. Work that takes longer has been waiting, which is nobody's loss.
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
            self._person_seen = time.perf_counter()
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
        """Time is booked piece after piece, so a lane's requests come to take turns.

        With nobody present, work books only its own length, and a lone bot never rests.
        """
        began = time.perf_counter()
        yield
        took = min(time.perf_counter() - began, _LONGEST)
        share = SHARE if began < self._person_seen + PRESENCE else 1
        with self._booking:
            until = self._booked_until[lane] = max(self._booked_until[lane], began) + took / share
        time.sleep(max(until - time.perf_counter(), 0))


def _piece(body: Iterator[bytes]) -> bytes:
    piece = bytearray()
    for part in body:
        piece += part
        if len(piece) >= _PIECE:
            break
    return bytes(piece)
