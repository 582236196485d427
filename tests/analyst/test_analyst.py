"""Guards the limits that keep heavy questions from stalling the tables."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from itertools import islice

import pytest

from blackjack import analyst as limits
from blackjack.analyst import Analyst, Pending
from blackjack.analyst.lines import LONGEST_LINE, MOST_QUESTIONS, Job, Lines
from tests.analyst.questions import held, noted

LONG = 60


@pytest.fixture(scope="module")
def now():
    return [0.0]


@pytest.fixture(scope="module")
def analyst(now):
    with closing(Analyst(lambda: now[0])) as analyst:
        yield analyst


@pytest.fixture
def log(tmp_path):
    return tmp_path / "log"


def leave(analyst, *question, asker=""):
    with pytest.raises(Pending):
        analyst.ask(*question, asker=asker)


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
    assert analyst.ask(os.getpid, wait=LONG) != os.getpid()
    assert analyst.ask(os.nice, 0, wait=LONG) > os.nice(0)
    assert analyst.ask(os.getenv, "OPENBLAS_NUM_THREADS", wait=LONG) == "1"


def test_the_same_question_is_computed_once(analyst, log, tmp_path):
    # A class that opens one page together costs as much as one pupil.
    with busy(analyst, tmp_path / "gate"):
        for asker in "abc":
            leave(analyst, noted, log, "chart", asker=asker)
    assert analyst.ask(noted, log, "chart", wait=LONG) == analyst.ask(noted, log, "chart")
    assert log.read_text() == "chart "


def test_an_abandoned_question_is_dropped(analyst, now, log, tmp_path):
    # Nobody should wait behind the charts of a visitor who has left.
    with busy(analyst, tmp_path / "gate"):
        leave(analyst, noted, log, "wanted")
        leave(analyst, noted, log, "left")
        now[0] += limits.ABANDONED_AFTER + 1
        leave(analyst, noted, log, "wanted")
    analyst.ask(noted, log, "wanted", wait=LONG)
    assert (log.read_text(), analyst.knows(noted, log, "left")) == ("wanted ", False)


def test_askers_take_turns_and_one_who_floods_loses_only_their_own_oldest():
    # Whoever flicks through the rules must not keep others from their chart.
    lines = Lines()
    dropped = [lines.join("flood", Job((number,))) for number in range(100)]
    assert lines.join("other", Job(("other",))) is None
    assert [job.question[0] for job in dropped if job] == list(range(100 - LONGEST_LINE))
    assert [lines.take().question[0] for _ in range(3)] == [99, "other", 98]


def test_many_askers_together_are_bounded_too():
    # Addresses are cheap.
    lines = Lines()
    for number in range(3 * MOST_QUESTIONS):
        lines.join(str(number), Job((number,)))
    assert len(list(iter(lines.take, None))) == MOST_QUESTIONS


@pytest.mark.parametrize(
    ("askers", "waiting"),
    [("abcdefgh", limits.MOST_WAITING), ("aaaaaaaa", limits.MOST_WAITING_FOR_ONE)],
)
def test_only_a_few_threads_wait(analyst, log, tmp_path, askers, waiting):
    # The server's other threads are for moves.
    with ThreadPoolExecutor(len(askers)) as threads, busy(analyst, tmp_path / "gate"):
        asked = [threads.submit(analyst.ask, noted, log, "x", wait=LONG, asker=a) for a in askers]
        list(islice(as_completed(asked, LONG), len(askers) - waiting))
    assert sum(not each.exception() for each in asked) == waiting


def test_the_answer_least_lately_used_is_forgotten(log, monkeypatch):
    # There are more tables' rules than memory.
    monkeypatch.setattr(limits, "REMEMBERED", 2)
    with closing(Analyst()) as analyst:
        for name in "abac":
            analyst.ask(noted, log, name, wait=LONG)
        assert [analyst.knows(noted, log, name) for name in "abc"] == [True, False, True]


def test_a_failure_reaches_the_asker_and_is_not_remembered(analyst):
    # Or one moment without memory would spoil a chart until the next restart.
    with pytest.raises(ValueError, match="many"):
        analyst.ask(int, "many", wait=LONG)
    assert not analyst.knows(int, "many")


def test_a_dead_worker_is_replaced_but_not_for_ever_for_one_question(analyst):
    # The system kills the largest process when memory runs out.
    os.kill(analyst.ask(os.getpid, wait=LONG), signal.SIGKILL)
    assert analyst.ask(abs, -1, wait=LONG) == 1
    with pytest.raises(BrokenProcessPool):
        analyst.ask(os._exit, 1, wait=LONG)
    assert analyst.ask(abs, -2, wait=LONG) == 2


def test_closing_ends_a_worker_in_mid_question(tmp_path):
    # Ctrl-C must not wait for a long computation.
    analyst = Analyst()
    worker = analyst.ask(os.getpid, wait=LONG)
    with busy(analyst, tmp_path / "gate"):
        analyst.close()
        with pytest.raises(ProcessLookupError):
            os.kill(worker, 0)
    leave(analyst, abs, -1)
