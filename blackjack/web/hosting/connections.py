"""Waitress, changed where its defaults would let one visitor keep the others out."""

import socket
import sys
import time
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.adjustments import Adjustments
from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import TcpWSGIServer
from waitress.task import ThreadedTaskDispatcher, WSGITask

from blackjack.web.hosting.pacing import Lane, lane_of

MOST_CONNECTIONS = 900
LONGEST_READ = 2 * 2**20  # Bytes beyond the body limit that are read, so that the 413 is heard.
_OTHER_FILES = 100  # The database's, the chart workers' and the downloads'.
_IDLE = 1.0  # Seconds. A connection that has been quiet for less may be about to speak.
_GRACE = 5  # Seconds for the requests in hand, when the server stops.
_THREADS = {Lane.PEOPLE: 48, Lane.BOTS: 16, Lane.DOWNLOADS: 8}


class Server:
    """Listens from the start, on every address that `host` stands for."""

    def __init__(self, app: WSGIApplication, host: str, port: int, body_limit: int) -> None:
        settings = Adjustments(
            host=host,
            port=port,
            ident="",
            connection_limit=sys.maxsize,  # The listeners keep the limit.
            max_request_body_size=body_limit + LONGEST_READ,
            clear_untrusted_proxy_headers=False,  # The app decides whom to believe.
        )
        self._lanes = {lane: ThreadedTaskDispatcher() for lane in Lane}
        self._sockets: dict[int, Any] = {}
        self._listeners = [
            _Listener(
                self._lanes, application=app, map=self._sockets, adj=settings, sockinfo=address
            )
            for address in settings.listen
        ]
        self.addresses = [str(each.getsockname()[0]) for each in self._listeners]
        self.port = int(self._listeners[0].getsockname()[1])

    def run(self) -> None:
        """Until a KeyboardInterrupt, after which the requests in hand may finish."""
        for lane, threads in self._lanes.items():
            threads.set_thread_count(_THREADS[lane])
        with suppress(KeyboardInterrupt):
            wasyncore.loop(timeout=_IDLE, use_poll=True, map=self._sockets)
        for threads in self._lanes.values():
            threads.set_thread_count(0)
        give_up = time.monotonic() + _GRACE
        for threads in self._lanes.values():
            threads.shutdown(cancel_pending=False, timeout=round(give_up - time.monotonic()))


def _connection_limit() -> int:
    if sys.platform == "win32":
        return 500  # Its select() fails on more than 512 sockets.
    import resource

    wanted = MOST_CONNECTIONS + _OTHER_FILES
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed == resource.RLIM_INFINITY or allowed >= wanted:
        return MOST_CONNECTIONS
    allowed = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, most))
    return max(allowed - _OTHER_FILES, allowed // 4)


class _Body(OverflowableBuffer):
    """Keeps only as much of a request's body as shows that it is too long."""

    def __init__(self, settings: Adjustments) -> None:
        super().__init__(settings.inbuf_overflow)
        self._room = settings.max_request_body_size - LONGEST_READ + 1

    def append(self, s: bytes) -> None:
        super().append(s[: self._room - len(self)])


class _Request(HTTPRequestParser):
    headers: dict[str, str]

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.content_length >= self.adj.max_request_body_size:
            # The app sees the declared length, and refuses it in its own words.
            self.content_length, self.body_rcv, self.expect_continue = 0, None, False
            self.headers["CONNECTION"], self.connection_close = "close", True
        elif self.body_rcv is not None:
            self.body_rcv.buf = _Body(self.adj)


class _Answer(WSGITask):
    request: Any

    def set_close_on_finish(self) -> None:
        # Waitress hangs up after any answer without a length, even a 204, which needs none.
        if self.has_body or self.version == "1.0" or self.request.connection_close:
            super().set_close_on_finish()


class _Connection(HTTPChannel):
    parser_class = _Request
    task_class = _Answer
    _sending = False

    def writable(self) -> bool:
        """Or the loop would spin, holding the interpreter that the sending thread needs to end."""
        return not self._sending and super().writable()

    def _flush_some(self, do_close: bool = True) -> bool:
        self._sending = True
        try:
            return bool(super()._flush_some(do_close))  # type: ignore[misc]
        finally:
            self._sending = False


class _Listener(TcpWSGIServer):
    channel_class = _Connection
    active_channels: Any
    _map: dict[int, Any]

    def __init__(self, lanes: dict[Lane, ThreadedTaskDispatcher], **options: Any) -> None:
        super().__init__(dispatcher=lanes[Lane.PEOPLE], **options)
        self._lanes = lanes
        self._limit = _connection_limit()

    def set_reuse_addr(self) -> None:
        if sys.platform != "win32":  # There, it would let a second server take a busy port.
            super().set_reuse_addr()

    def add_task(self, task: Any) -> None:
        """Each lane has its own threads, so that no number of bots can take a person's."""
        request = task.requests[0]
        self._lanes[Lane.PEOPLE if request.error else lane_of(request.path)].add_task(task)

    def readable(self) -> bool:
        """Whether to let another connection in. A full house sends its longest idler out."""
        full = len(self._map) >= self._limit
        if full:
            self._close_an_idler()
        return super().readable() and not full

    def maintenance(self, now: float) -> None:
        """Waitress never gives up on a client that has stopped reading."""
        super().maintenance(now)  # type: ignore[arg-type]
        for each in self.active_channels.values():
            if each.total_outbufs_len and each.last_activity < now - self.adj.channel_timeout:
                with suppress(OSError):
                    each.socket.shutdown(socket.SHUT_RDWR)

    def _close_an_idler(self) -> None:
        since = time.time() - _IDLE
        idlers = [
            each
            for each in self._map.values()
            if isinstance(each, _Connection)
            and each.last_activity < since
            and not (each.requests or each.total_outbufs_len)
        ]
        if idlers:
            # One that was never answered is missed least.
            first = min(
                idlers, key=lambda each: (each.current_outbuf_count > 0, each.last_activity)
            )
            first.will_close = True
