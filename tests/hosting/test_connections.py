"""Guards what one process and several workers must do alike with a connection and a request."""

import json
import socket
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest

from blackjack.web.hosting.server import THREADS

pytestmark = pytest.mark.usefixtures("either_server")


@pytest.fixture
def connect(cleanup):
    def connect(server):
        connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
        connection.connect()
        return cleanup.enter_context(closing(connection))

    return connect


def answer(connection, *request, **options):
    connection.request(*request, **options)
    response = connection.getresponse()
    response.body = response.read()
    return response


def test_an_idle_connection_is_closed(serve, connect):
    # Or tabs that were left open would use them all up.
    tab = connect(serve(test_idle="1"))
    assert not answer(tab, "GET", "/healthz").will_close
    assert tab.sock.recv(1) == b""


def test_connections_that_say_nothing_hold_no_thread(serve, visit, connect):
    # A browser opens several before it has anything to ask.
    server = serve()
    for _ in range(20 * THREADS):
        connect(server)
    visit(server).play(1)


def test_a_long_body_gets_our_own_413_however_it_is_sent(serve, connect):
    # Cut off at the limit, these would all be good JSON.
    server, path, name = serve(), "/api/v1/players", b'{"name": "Robo"}'
    for body in (name.ljust(16384), iter([b'{"name": "Chunky"}'.ljust(16384)])):
        assert answer(connect(server), "POST", path, body).status == 201
    for body in (name.ljust(16385), name.ljust(10**6), iter([name, b" " * 20_000])):
        assert json.loads(answer(connect(server), "POST", path, body).body)["error"] == "too_large"


def test_a_huge_body_is_refused_without_being_waited_for(serve, connect):
    declared = {"Content-Length": str(50 * 10**6)}
    assert answer(connect(serve()), "POST", "/api/v1/players", headers=declared).status == 413


def test_an_analysis_address_may_be_as_long_as_nginx_allows(serve, connect):
    address = "/analysis?" + urlencode({"game": "dice21", "total": 14, "note": "x" * 8000})
    assert answer(connect(serve()), "GET", address).status == 200


@pytest.mark.parametrize(("proxy", "believed"), [("", False), ("127.0.0.1", True)])
def test_this_computer_is_no_proxy_unless_the_host_says_so(serve, connect, proxy, believed):
    tab = connect(serve(proxy=proxy))
    response = answer(tab, "GET", "/healthz", headers={"X-Forwarded-Proto": "https"})
    assert ("Strict-Transport-Security" in response.headers) == believed


def test_a_garbled_request_is_refused_and_not_logged(serve):
    server = serve()
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as client:
        client.sendall(b"GET /recover/secret and more\r\n\r\n")
        assert b" 400 " in client.recv(100)
    assert server.log() == ""
