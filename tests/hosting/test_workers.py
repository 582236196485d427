"""Guards `serve --workers`: its processes act as one server, and end together."""

import os
import re
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from click.testing import CliRunner

from blackjack.cli import hosting
from tests.hosting.players import status, under_play, version
from tests.storage.books import audit, contents

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")


@pytest.fixture
def options():
    return ("--workers", "2")


def children(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for each in lists for child in each.read_text().split()]


def is_running(pid):
    with suppress(FileNotFoundError, ProcessLookupError):
        return bool(Path(f"/proc/{pid}/cmdline").read_text())
    return False


def wait_until(condition):
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.05)


def workers_of(server):
    def running():
        return list(filter(is_running, children(server.process.pid)))

    wait_until(lambda: server.port and len(running()) == 2)
    return running()


@contextmanager
def held_still(worker, *visitors):
    """The other worker then answers the visitors."""
    os.kill(worker, signal.SIGSTOP)
    try:
        for visitor in visitors:
            visitor.connection.close()
        yield
    finally:
        os.kill(worker, signal.SIGCONT)


def waiting_table(server, visit):
    """A host whose bet has started the clock."""
    host = visit(server)
    host.table = host.post("/tables", game="blackjack")
    visit(server, host.table).post(f"{host.table}/sit")
    host.look().move()
    return host


def seconds_left(visitor):
    return float(visitor.look().shown("seconds"))


def test_a_game_goes_on_from_one_worker_to_the_other(serve, visit, open_house):
    server = serve()
    workers, visitor = workers_of(server), visit(server, "/blackjack")
    for moves, worker in enumerate(workers * 3, 1):
        with held_still(worker, visitor):
            visitor.move()
        assert version(visitor) == moves
    with under_play([visit(server) for _ in range(4)], 40):
        pass
    assert audit(open_house().database)
    assert server.log() == ""


def test_all_workers_give_the_same_daily(serve, visit, open_house):
    server = serve()
    visitors = [visit(server) for _ in range(8)]
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda visitor: visitor.ask("/daily"), visitors))
    assert len(contents(open_house().database)["matches"]) == 1


def test_a_worker_that_is_replaced_gives_nobody_more_time(serve, visit):
    # To it, the server might seem to have just come back from an outage.
    server = serve()
    host, (doomed, other) = waiting_table(server, visit), workers_of(server)
    wait_until(lambda: seconds_left(host) <= 27)
    os.kill(doomed, signal.SIGKILL)
    wait_until(lambda: not is_running(doomed))
    workers_of(server)
    with held_still(other, host):
        assert seconds_left(host) <= 27


def test_an_outage_that_one_worker_meets_restarts_the_clock_for_both(serve, visit, house):
    server = serve()
    host, (one, other) = waiting_table(server, visit), workers_of(server)
    wait_until(lambda: seconds_left(host) <= 25)
    with held_still(other, host):
        with house.database.write() as connection:
            connection.exec_driver_sql("ALTER TABLE tables RENAME TO away")
        before = time.time()
        assert status(host.look) == 503
        with house.database.write() as connection:
            connection.exec_driver_sql("ALTER TABLE away RENAME TO tables")
    with held_still(one, host):
        assert seconds_left(host) >= 29 - (time.time() - before)


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL", "SIGHUP"])
def test_no_process_outlives_the_master(serve, visit, cleanup, ending):
    # Not the analyst's, nor a worker that waits for the rest of a request.
    server = serve()
    workers, visitor = workers_of(server), visit(server)
    dawdler = cleanup.enter_context(socket.create_connection(("127.0.0.1", server.port)))
    dawdler.sendall(b"POST /dice21 HTTP/1.1\r\nHost: baize\r\n")
    wait_until(lambda: "data-computing" not in visitor.ask("/strategy?game=dice21"))
    analysts = [pid for worker in workers for pid in children(worker)]
    assert analysts
    server.process.send_signal(getattr(signal, ending))
    wait_until(lambda: not any(map(is_running, [server.process.pid, *workers, *analysts])))


def test_on_windows_the_option_is_refused_in_one_line(monkeypatch):
    monkeypatch.setattr(hosting, "sys", type("Windows", (), {"platform": "win32"}))
    ended = CliRunner().invoke(hosting.serve, ["--workers", "2"])
    assert ended.exit_code == 1
    assert re.fullmatch(r"--workers .* Windows\. .*\n", ended.stderr)


def test_a_connection_gives_up_on_a_reader_who_has_paused(monkeypatch):
    # Or six paused downloads would keep all of a worker's threads.
    from blackjack.web.hosting import workers  # It does not run on Windows.

    monkeypatch.setattr(workers, "_PAUSE", 1)
    address = workers._handed_over(socket.create_server(("127.0.0.1", 0)))
    with (
        socket.socket(fileno=int(address.removeprefix("fd://"))) as listener,
        socket.create_connection(listener.getsockname()) as reader,
    ):
        reader.sendall(b"GET")
        with listener.accept()[0] as connection, pytest.raises(BlockingIOError):
            connection.sendall(bytes(50_000_000))
