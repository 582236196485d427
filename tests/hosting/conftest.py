"""Real processes on this test's own database, all ended when the test is over."""

import subprocess
import sys
from contextlib import ExitStack, closing

import pytest
import sqlalchemy as sa

from benchmarks.server import CHECKOUT, Server, environment
from benchmarks.visitor import Visitor
from tests.hosting.relay import Relay


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def settings(tmp_path, database_url):
    return {"instance": tmp_path / "instance", "database_url": database_url}


@pytest.fixture
def sqlite_only(database_url):
    if database_url:
        pytest.skip("It is about SQLite's files.")


@pytest.fixture
def postgres_only(database_url):
    if not database_url:
        pytest.skip("BLACKJACK_TEST_POSTGRES names no server.")


@pytest.fixture
def options(request):
    """What `serve` is started with."""
    both = "either_server" in request.fixturenames
    return request.getfixturevalue("either_server") if both else ()


@pytest.fixture(params=[(), ("--workers", "2")], ids=["one process", "two workers"])
def either_server(request):
    """A test that uses this runs under waitress, and again under gunicorn."""
    if request.param and sys.platform == "win32":
        pytest.skip("Gunicorn does not run on Windows.")
    return request.param


@pytest.fixture
def serve(settings, options, cleanup):
    """Starts `blackjack serve`. Asking for its port waits until it listens."""

    def serve(**changes):
        module = ("tests.hosting.hasty", "serve", *options, "--port")
        return cleanup.enter_context(Server(module=module, **settings | changes))

    return serve


@pytest.fixture
def visit(cleanup):
    """Opens a table in a new browser, or with a cookie in one that has been here before."""

    def visit(server, table="/dice21", cookie=""):
        visitor = Visitor(server.port, table, cookie)
        cleanup.enter_context(closing(visitor.connection))
        return visitor.look()

    return visit


@pytest.fixture
def command(settings):
    """Runs `blackjack` to its end."""

    def command(*arguments, typed="", **changes):
        return subprocess.run(
            [sys.executable, "-m", "blackjack", *map(str, arguments)],
            cwd=CHECKOUT,
            env=environment(**settings | changes),
            input=typed,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=60,
        )

    return command


@pytest.fixture
def relay(postgres_only, database_url):
    url = sa.make_url(database_url)
    with Relay(url.host, url.port or 5432) as relay:
        relayed = url.set(host="127.0.0.1", port=relay.port, password=url.password or "hunter2")
        relay.url, relay.password = relayed.render_as_string(False), relayed.password
        yield relay
