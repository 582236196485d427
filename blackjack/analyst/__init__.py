"""Heavy questions, such as a strategy chart, answered in another process so that no move waits.

    chart = analyst.ask(odds.chart, rules, wait=5, asker=address)

The function must be one that pickle can name, and its answer must follow from its arguments,
which must be hashable. One question is computed at a time, so a long job is asked as several
questions of a second or two. The share of them that is answered is its progress.
"""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from threading import Lock, Thread
from typing import TypeVar, cast

from blackjack.analyst.lines import Job, Lines, Question
from blackjack.analyst.worker import Worker

T = TypeVar("T")

REMEMBERED = 512
ABANDONED_AFTER = 5.0  # Seconds. A page that is waiting asks more often than that.
MOST_WAITING = 4  # Threads. The rest of the server's are for moves.
MOST_WAITING_FOR_ONE = 2


class Pending(Exception):
    """There is no answer yet. Ask again soon, or the question is dropped."""


class Analyst:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._worker = Worker()
        self._lock = Lock()
        self._lines = Lines()
        self._open: dict[Question, Job] = {}  # In a line, or with the worker.
        self._answered: OrderedDict[Question, Job] = OrderedDict()
        self._waiting: list[str] = []  # For each thread that waits, whom it asks for.
        self._serving = False

    def ask(
        self, function: Callable[..., T], *arguments: Hashable, wait: float = 0, asker: str = ""
    ) -> T:
        """What `function(*arguments)` returns or raises; Pending if that takes over `wait` seconds.

        When too many are waiting already, Pending comes at once.
        """
        job = self._job((function, *arguments), wait, asker)
        if not job.answer.done():
            with self._leave_to_wait(asker) as granted, suppress(TimeoutError, CancelledError):
                job.answer.exception(wait if granted else 0)
        if not job.answer.done() or job.answer.cancelled():
            raise Pending
        if job.answer.exception():
            with self._lock:  # A failure is told once, since the next try may go better.
                self._answered.pop(job.question, None)
        return cast(T, job.answer.result())

    def knows(self, function: Callable[..., object], *arguments: Hashable) -> bool:
        """Whether this question is answered or on its way, so that asking adds no work."""
        question = (function, *arguments)
        with self._lock:
            return question in self._answered or question in self._open

    def close(self) -> None:
        self._worker.close()

    def _job(self, question: Question, wait: float, asker: str) -> Job:
        with self._lock:
            if question in self._answered:
                self._answered.move_to_end(question)
                return self._answered[question]
            job = self._open.get(question) or self._put_in_line(question, asker)
            job.wanted_until = max(job.wanted_until, self._clock() + wait + ABANDONED_AFTER)
            return job

    def _put_in_line(self, question: Question, asker: str) -> Job:
        job = self._open[question] = Job(question)
        if crowded_out := self._lines.join(asker, job):
            self._drop(crowded_out)
        if not self._serving:
            Thread(target=self._serve, name="analyst", daemon=True).start()
            self._serving = True
        return job

    def _drop(self, job: Job) -> None:
        del self._open[job.question]
        job.answer.cancel()

    @contextmanager
    def _leave_to_wait(self, asker: str) -> Iterator[bool]:
        with self._lock:
            granted = (
                len(self._waiting) < MOST_WAITING
                and self._waiting.count(asker) < MOST_WAITING_FOR_ONE
            )
            if granted:
                self._waiting.append(asker)
        try:
            yield granted
        finally:
            if granted:
                with self._lock:
                    self._waiting.remove(asker)

    def _serve(self) -> None:
        while job := self._next_wanted():
            try:
                result = self._worker.compute(*job.question)
            except CancelledError:  # We are closing.
                with self._lock:
                    self._drop(job)
            except Exception as failure:
                self._remember(job)
                job.answer.set_exception(failure)
            else:
                self._remember(job)
                job.answer.set_result(result)

    def _next_wanted(self) -> Job | None:
        with self._lock:
            while (job := self._lines.take()) and job.wanted_until < self._clock():
                self._drop(job)
            self._serving = job is not None
            return job

    def _remember(self, job: Job) -> None:
        with self._lock:
            self._answered[job.question] = self._open.pop(job.question)
            if len(self._answered) > REMEMBERED:
                self._answered.popitem(last=False)
