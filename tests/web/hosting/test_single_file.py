"""Threads work one at a time, but a slow one holds nobody up for long."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from threading import Event

import pytest

from blackjack.web.hosting.single_file import SingleFile

FOR_EVER = 60


@contextmanager
def held(line):
    """Another thread is first until the block ends."""
    entered, done = Event(), Event()

    def work():
        with line.first():
            entered.set()
            done.wait(FOR_EVER)

    with ThreadPoolExecutor(1) as thread:
        working = thread.submit(work)
        assert entered.wait(FOR_EVER)
        try:
            yield working
        finally:
            done.set()
    working.result()


def test_the_second_waits_until_the_first_is_done():
    line = SingleFile(FOR_EVER)
    with ThreadPoolExecutor(1) as thread:
        with held(line):
            second = thread.submit(line.first()(lambda: "done"))
            assert not wait([second], 0.05).done
        assert second.result(FOR_EVER / 2) == "done"


def test_a_slow_one_is_passed():
    line = SingleFile(0.01)
    with held(line) as slow, line.first():
        assert not slow.done()


def test_one_that_was_passed_lets_nobody_else_in():
    # Or a crowd would go on two abreast for as long as it kept coming.
    line = SingleFile(0.01)
    passing = held(line)
    with held(line):
        passing.__enter__()
    assert line._lock.locked()
    passing.__exit__(None, None, None)
    assert not line._lock.locked()


def test_a_failure_lets_the_next_one_in():
    line = SingleFile(FOR_EVER)
    with pytest.raises(LookupError), line.first():
        raise LookupError
    assert not line._lock.locked()
