"""Guards the limits that keep heavy questions from stalling a server's tables."""

import os
import signal
import time
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from unittest.mock import Mock

import pytest

from blackjack.analyst import ABANDONED_AFTER, Analyst, Pending
from tests.analyst.questions import held, noted

slow = pytest.mark.slow


@pytest.fixture
def analyst(house, clock):
    analyst = Analyst(house.database, clock)
    analyst.work_apart()
    yield analyst
    analyst.close()


@pytest.fixture
def log(tmp_path):
    return tmp_path / "log"


def answer(analyst, *question, store=False):
    """Asks as a page does, until it is answered."""
    for _ in range(6000):
        with suppress(Pending):
            return analyst.ask(*question, store=store)
        time.sleep(0.01)
    pytest.fail("No answer came.")


def leave(analyst, *question):
    with pytest.raises(Pending):
        analyst.ask(*question, store=False)


@contextmanager
def busy(analyst, gate):
    leave(analyst, held, gate)
    while not gate.exists():
        time.sleep(0.01)
    try:
        yield
    finally:
        gate.unlink()


def test_answers_come_from_another_process_that_gives_way(analyst):
    # In this one they would hold the interpreter's lock, and every move would wait.
    assert answer(analyst, os.getpid) != os.getpid()
    assert answer(analyst, os.nice, 0) > os.nice(0)
    assert answer(analyst, os.getenv, "OPENBLAS_NUM_THREADS") == "1"


@slow
def test_the_same_question_is_computed_once(analyst, log, tmp_path):
    # A class that opens one page together costs as much as one pupil.
    with busy(analyst, tmp_path / "gate"):
        for _ in range(3):
            leave(analyst, noted, log, "chart")
    assert answer(analyst, noted, log, "chart") == "chart"
    assert log.read_text() == "chart "


@slow
def test_what_another_server_has_answered_meanwhile_is_not_computed(analyst, house, log, tmp_path):
    # A page's polls may reach every worker.
    with busy(analyst, tmp_path / "gate"):
        with pytest.raises(Pending):
            analyst.ask(noted, log, "chart")
        house.analyst.ask(noted, log, "chart")
    answer(analyst, noted, log, "next")
    assert log.read_text() == "chart next "


@slow
def test_an_abandoned_question_is_dropped(analyst, clock, log, tmp_path):
    # Nobody should wait behind the charts of a visitor who has left.
    with busy(analyst, tmp_path / "gate"):
        leave(analyst, noted, log, "left")
        leave(analyst, noted, log, "wanted")
        clock.now += ABANDONED_AFTER + 1
        leave(analyst, noted, log, "wanted")
    answer(analyst, noted, log, "wanted")
    assert log.read_text() == "wanted "


@slow
def test_a_full_queue_takes_a_question_when_it_is_asked_again(analyst, log, tmp_path, monkeypatch):
    # Addresses are cheap, so the queue has an end.
    monkeypatch.setattr("blackjack.analyst.queue.LONGEST_LINE", 1)
    with busy(analyst, tmp_path / "gate"):
        for name in "abc":
            leave(analyst, noted, log, name)
    answer(analyst, noted, log, "c")
    assert log.read_text() == "a c "


@slow
def test_no_thread_waits_behind_another_question(analyst, log, tmp_path, monkeypatch):
    # The server's few threads are for moves.
    with busy(analyst, tmp_path / "gate"):
        monkeypatch.setattr("concurrent.futures.wait", wait := Mock())
        leave(analyst, noted, log, "chart")
    wait.assert_not_called()


@slow
def test_a_dead_worker_is_replaced_but_not_for_ever_for_one_question(analyst):
    # The system kills the largest process when memory runs out.
    os.kill(answer(analyst, os.getpid), signal.SIGKILL)
    assert answer(analyst, abs, -1) == 1
    with pytest.raises(BrokenProcessPool):
        answer(analyst, os._exit, 1)
    assert answer(analyst, abs, -2) == 2


@slow
def test_closing_ends_a_worker_in_mid_question(analyst, tmp_path):
    # Ctrl-C must not wait for a long computation.
    worker = answer(analyst, os.getpid)
    with busy(analyst, tmp_path / "gate"):
        analyst.close()
        with pytest.raises(ProcessLookupError):
            os.kill(worker, 0)
    leave(analyst, abs, -1)
