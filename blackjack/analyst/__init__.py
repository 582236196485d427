"""Heavy problems, such as a strategy chart. Each is computed once, and its answer is stored.

    chart = analyst.ask(odds.chart, rules)

That computes in the calling thread. A server has the analyst `work_apart`, so that no move waits.
"""

import logging
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent import futures
from concurrent.futures import CancelledError, Future
from dataclasses import dataclass, field
from operator import call
from pathlib import Path
from threading import Lock, Thread
from typing import Any, TypeVar, cast

from msgspec import json

from blackjack.analyst.problem import Problem, edition_of
from blackjack.analyst.worker import Worker
from blackjack.storage import solutions
from blackjack.storage.database import Database, Unavailable

T = TypeVar("T")

PATIENCE = 0.2  # Seconds. Only a thread that finds the worker idle waits at all.
LONGEST_QUEUE = 128
ABANDONED_AFTER = 10.0  # Seconds. A page that is waiting asks more often than that.
REMEMBERED = 128  # Answers in memory.

_PACKAGE = Path(__file__).parents[1]
_log = logging.getLogger(__name__)


class Pending(Exception):
    """There is no answer yet. Ask again soon, or the problem is dropped."""


@dataclass
class _Job:
    asked: float  # When it last was.
    answer: Future[Any] = field(default_factory=Future)


class Analyst:
    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self._database = database
        self._clock = clock
        self._edition = edition_of(_PACKAGE)  # Now, as an upgrade may replace the files under us.
        self._worker: Worker | None = None
        self._lock = Lock()
        self._queue: dict[Problem, _Job] = {}  # The worker has the first.
        self._recent: OrderedDict[Problem, Future[Any]] = OrderedDict()
        self._computing_here = Lock()

    def work_apart(self) -> None:
        """From now on, compute in another process. `ask` then raises Pending rather than wait."""
        self._worker = Worker()

    def ask(self, function: Callable[..., T], *arguments: Hashable, store: bool = True) -> T:
        """What `function(*arguments)` returns or raises."""
        problem = Problem(function, arguments, store)
        answer = self._known(problem) or self._work_out(problem)
        if answer.exception():
            with self._lock:  # A failure is told once, since the next try may go better.
                self._recent.pop(problem, None)
        return cast(T, answer.result())

    def knows(self, function: Callable[..., object], *arguments: Hashable) -> bool:
        return self._known(Problem(function, arguments, stored=True)) is not None

    def close(self) -> None:
        if self._worker:
            self._worker.close()

    def _known(self, problem: Problem) -> Future[Any] | None:
        with self._lock:
            if problem in self._recent:
                self._recent.move_to_end(problem)
                return self._recent[problem]
        if not problem.stored:
            return None
        with self._database.read() as connection:
            stored = solutions.find(connection, problem.key(self._edition))
        if stored is None:
            return None
        answer = Future[Any]()
        answer.set_result(problem.read(stored))
        self._remember(problem, answer)
        return answer

    def _work_out(self, problem: Problem) -> Future[Any]:
        if self._worker:
            return self._put_in_queue(problem, self._worker)
        answer = Future[Any]()
        with self._computing_here:
            self._settle(problem, answer, call)
        return answer

    def _put_in_queue(self, problem: Problem, worker: Worker) -> Future[Any]:
        with self._lock:
            idle = not self._queue
            if problem not in self._queue and len(self._queue) >= LONGEST_QUEUE:
                raise Pending
            job = self._queue.setdefault(problem, _Job(self._clock()))
            job.asked = self._clock()
        if idle:
            Thread(target=self._serve, args=[worker], name="analyst", daemon=True).start()
            futures.wait([job.answer], PATIENCE)
        if not job.answer.done():
            raise Pending
        return job.answer

    def _serve(self, worker: Worker) -> None:
        """Until the queue is empty. Whoever finds it so starts the next thread."""
        more = True
        while more:
            with self._lock:
                problem, job = next(iter(self._queue.items()))
            if self._clock() - job.asked <= ABANDONED_AFTER:
                self._settle(problem, job.answer, worker.compute)
            with self._lock:
                del self._queue[problem]
                more = bool(self._queue)

    def _settle(self, problem: Problem, answer: Future[Any], compute: Callable[..., Any]) -> None:
        try:
            if known := self._known(problem):  # Another thread or server has got there first.
                result = known.result()
            else:
                result = self._store(problem, compute(problem.function, *problem.arguments))
        except CancelledError:  # We are closing.
            return
        except Exception as failure:
            self._remember(problem, answer)
            answer.set_exception(failure)
        else:
            self._remember(problem, answer)
            answer.set_result(result)

    def _store(self, problem: Problem, result: object) -> object:
        """Gives the result as it will be read back, so that the first asker gets no other."""
        if not problem.stored:
            return result
        text = json.encode(result).decode()
        try:
            with self._database.write() as connection:
                solutions.put(connection, problem.key(self._edition), text, self._clock())
        except Unavailable as error:
            _log.warning("An answer of the analyst's is not stored. %s", error)
        return problem.read(text)

    def _remember(self, problem: Problem, answer: Future[Any]) -> None:
        with self._lock:
            self._recent[problem] = answer
            if len(self._recent) > REMEMBERED:
                self._recent.popitem(last=False)
