"""Several processes under gunicorn.

They are forked from one whose house is open, so the database is migrated once, and a worker that
is replaced has the same clocks as the others.
"""

import io
import logging
import os
import signal
import socket
import struct
from collections.abc import Iterable
from contextlib import closing, suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from gunicorn.app.base import BaseApplication

from blackjack.storage.database import Database, Unavailable

_GRACE = 5  # Seconds for the requests in hand when the server stops, as waitress gives.
_PAUSE = 10  # Seconds that one write may wait for its reader.
_SETTINGS = {
    "worker_class": "gthread",
    "graceful_timeout": _GRACE,
    "limit_request_line": 8190,  # An /analysis address can list most of a shoe.
    "forwarded_allow_ips": "",  # The app decides whom to believe.
    "control_socket_disable": True,
    "loglevel": "error",  # Its warnings quote requests.
}


class Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(
        self, app: Flask, database: Database, listeners: list[socket.socket], **settings: object
    ) -> None:
        self._app = app
        self._database = database
        on_hangup = signal.getsignal(signal.SIGHUP)
        self._settings = _SETTINGS | settings
        self._settings |= {
            "bind": [_handed_over(listener) for listener in listeners],
            # Gunicorn takes a closed terminal for an order to reload.
            "when_ready": lambda _master: signal.signal(signal.SIGHUP, on_hangup),
            "pre_fork": lambda _master, _worker: database.close(),  # Each opens its own.
            "worker_exit": _end_soon,
            "on_exit": lambda _master: self._fold_in_the_log(),
        }
        logging.getLogger("gunicorn.error").addFilter(_without_the_address)
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._settings.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        return self._with_a_length

    def _with_a_length(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        """Flask would cut a chunked body off at the limit, where it should refuse it."""
        if environ.pop("HTTP_TRANSFER_ENCODING", None):
            body = environ["wsgi.input"].read(self._app.config["MAX_CONTENT_LENGTH"] + 1)
            environ |= {"wsgi.input": io.BytesIO(body), "CONTENT_LENGTH": str(len(body))}
        return self._app(environ, start)

    def _fold_in_the_log(self) -> None:
        """SQLite's last connection does that, but workers that close at once may each leave it."""
        if self._database.is_sqlite:
            with closing(self._database), suppress(Unavailable), self._database.read():
                pass


def _handed_over(listener: socket.socket) -> str:
    # Browsers connect before they have a request, and gunicorn gives each a thread to wait in.
    if hasattr(socket, "TCP_DEFER_ACCEPT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, 60)
    # Gunicorn would wait for ever for a reader who has paused. Connections inherit this.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDTIMEO, struct.pack("ll", _PAUSE, 0))
    return f"fd://{listener.detach()}"


def _end_soon(_master: object, worker: Any) -> None:
    """A half-sent request would keep a worker for good, if the master is not there to kill it."""
    if worker.pid == os.getpid():
        signal.alarm(_GRACE)


def _without_the_address(record: logging.LogRecord) -> bool:
    """It may hold a table's code or a recovery token."""
    if record.exc_info:
        record.msg, record.args = "A worker failed.", ()
    return True
