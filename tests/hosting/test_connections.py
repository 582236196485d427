"""Guards the connections: no visitor can use them up, and none is closed for no reason."""

import json
import socket
import sys
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest
from waitress.adjustments import Adjustments

from blackjack.web.hosting import connections
from tests.hosting.players import version

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It sets limits on open files.")


@pytest.fixture
def connect(cleanup):
    def connect(server):
        connection = HTTPConnection("127.0.0.1", server.port, timeout=15)
        connection.connect()
        return cleanup.enter_context(closing(connection))

    return connect


def answer(connection, *request, **options):
    connection.request(*request, **options)
    response = connection.getresponse()
    response.body = response.read()
    return response


def is_open(sock):
    sock.setblocking(False)
    try:
        return sock.recv(1) != b""
    except OSError as error:
        return isinstance(error, BlockingIOError)
    finally:
        sock.settimeout(15)


@posix_only
@pytest.mark.parametrize(("hard", "idle", "kept"), [(1024, 920, 850), (256, 300, 100)])
def test_idle_connections_make_room_for_a_newcomer(serve, visit, connect, hard, idle, kept):
    # A process on macOS starts with 256 files. Some of these idlers stop in mid-request.
    server = serve(files=(256, hard))
    idlers = [connect(server) for _ in range(idle)]
    for idler in idlers[:20]:
        idler.send(b"GET / HT")
    visit(server).play(1)
    still_open = sum(is_open(idler.sock) for idler in idlers)
    assert kept <= still_open < connections.MOST_CONNECTIONS
    assert answer(idlers[-1], "GET", "/healthz").status == 200
    assert server.log() == ""


def test_an_unchanged_poll_keeps_its_connection_unless_asked_not_to(serve, visit, connect):
    # Every tab at a shared table polls about once a second.
    server = serve()
    visitor = visit(server)
    visitor.move()
    poll, cookie = f"/dice21/poll?version={version(visitor)}", {"Cookie": visitor.cookie}
    tab = connect(server)
    for asked, closes in (("keep-alive", False), ("keep-alive", False), ("close", True)):
        response = answer(tab, "GET", poll, headers=cookie | {"Connection": asked})
        assert (response.status, response.will_close) == (204, closes)


def test_a_long_body_gets_our_own_413_and_a_huge_one_is_not_waited_for(serve, connect):
    # A client that is cut off while it sends never hears why.
    bot, path = connect(serve()), "/api/v1/players"
    name = b'{"name": "Robo"}'
    assert answer(bot, "POST", path, name.ljust(16384)).status == 201
    for body in (name.ljust(16385), name.ljust(10**6), iter([name, b" " * 10**6])):
        assert json.loads(answer(bot, "POST", path, body).body)["error"] == "too_large"
    unsent = answer(bot, "POST", path, headers={"Content-Length": str(50 * 10**6)})
    assert (json.loads(unsent.body)["error"], unsent.will_close) == ("too_large", True)


def test_no_more_of_a_body_is_kept_than_shows_that_it_is_too_long():
    # Waitress would spool all of it to disk, for each of 900 connections.
    request = connections._Request(
        Adjustments(max_request_body_size=1024 + connections.LONGEST_READ)
    )
    request.received(b"POST / HTTP/1.1\r\nContent-Length: 900000\r\n\r\n")
    for _ in range(9):
        request.received(b"x" * 100_000)
    assert (request.completed, len(request.get_body_stream().read())) == (True, 1025)


@pytest.fixture
def listener(monkeypatch, cleanup):
    """Gives a server's listener, as on the platform named. The test turns its loop by hand."""

    def listener(platform=sys.platform):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", platform)
            [made] = connections.Server(lambda *_: [], "127.0.0.1", 0, 1024)._listeners
        return cleanup.enter_context(closing(made))

    return listener


def test_on_windows_no_port_is_shared_and_select_gets_no_more_than_it_takes(listener):
    # The first would let two servers split the players, and the second ends the server.
    windows = listener("win32")
    assert not windows.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
    assert windows._limit < 512


def test_a_client_that_has_stopped_reading_is_given_up(listener):
    # A stalled download would hold its thread for good.
    server = listener()
    with socket.create_connection(server.socket.getsockname(), timeout=5) as client:
        server.handle_accept()
        [stalled] = server.active_channels.values()
        stalled.requests, stalled.total_outbufs_len = ["a download"], 1
        server.maintenance(time.time() + 121)
        assert client.recv(1) == b""
        stalled.handle_close()


def test_the_loop_leaves_a_connection_alone_while_a_thread_sends_on_it(listener):
    # What the socket did not take is the loop's again as soon as the thread has let go.
    server, wanted = listener(), []
    with socket.create_connection(server.socket.getsockname(), timeout=5):
        server.handle_accept()
        [connection] = server.active_channels.values()
        connection.send = lambda *_, **__: wanted.append(bool(connection.writable())) or 0
        connection.write_soon(b"an answer")
        assert (wanted, bool(connection.writable())) == ([False], True)
        connection.handle_close()
