"""Guards the analyst inside a real server, started as `python app.py` starts it."""

import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path

import pytest

from benchmarks.server import Server
from benchmarks.stall import CHARTS, cold_charts, open_page
from benchmarks.visitor import Visitor

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc."),
]
DICE_CHART = "/strategy?game=dice21"


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, ("app", "--port")) as server:
        assert server.port
        yield server


def children(server):
    lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    return [int(pid) for each in lists for pid in each.read_text().split()]


def command_of(pid):
    """Empty once the process has ended."""
    with suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/cmdline").read_text()
    return ""


def filled_in(server, address):
    for _ in range(600):
        if "data-computing" not in (page := open_page(server.port, address)):
            return page
        time.sleep(0.1)
    pytest.fail(f"{address} never filled in.")


def test_moves_go_on_while_sixty_charts_wait(server):
    # The worker is held still, so whatever is answered here did not wait for a chart.
    filled_in(server, DICE_CHART)
    [worker] = (pid for pid in children(server) if "spawn_main" in command_of(pid))
    addresses, mover = list(islice(cold_charts(), CHARTS)), Visitor(server.port, "/blackjack")
    with ThreadPoolExecutor(CHARTS) as tabs, closing(mover.connection):
        os.kill(worker, signal.SIGSTOP)
        try:
            pages = [tabs.submit(open_page, server.port, address) for address in addresses]
            shown = [page.result() for page in pages]
            mover.look().play(2)
        finally:
            os.kill(worker, signal.SIGCONT)
        assert all("data-computing" in page for page in shown)
        assert "House edge" in filled_in(server, "/strategy?decks=1&max_hands=1")


def test_no_process_is_left_after_the_server_is_killed(server):
    # Nothing of ours runs after kill -9, so the worker has to notice by itself.
    assert not children(server)  # A house that is asked nothing starts no worker.
    filled_in(server, DICE_CHART)
    left = children(server)
    assert left
    server.process.kill()
    deadline = time.monotonic() + 30
    while any(map(command_of, left)):
        assert time.monotonic() < deadline
        time.sleep(0.05)
