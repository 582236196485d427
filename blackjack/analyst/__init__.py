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
from operator import call
from threading import Lock, Thread
from typing import Any, TypeVar, cast

from msgspec import json

from blackjack.analyst.problem import Problem, edition_of
from blackjack.analyst.queue import Job, Queue
from blackjack.analyst.worker import Worker
from blackjack.settings import PACKAGE
from blackjack.storage import solutions
from blackjack.storage.database import Database, Unavailable

T = TypeVar("T")

PATIENCE = 0.2  # Seconds. Only a thread that finds the worker idle waits at all.
ABANDONED_AFTER = 10.0  # Seconds. A page that is waiting asks more often than that.
REMEMBERED = 128  # Stored answers that are in memory too.
REMEMBERED_ONLY = 1024  # The others, which are small, and have to be computed again when they go.

_log = logging.getLogger(__name__)


class Pending(Exception):
    """There is no answer yet. Ask again soon, or the problem is dropped."""


class Analyst:
    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self._database = database
        self._clock = clock
        self._edition = edition_of(PACKAGE)  # Now, as an upgrade may replace the files under us.
        self._worker: Worker | None = None
        self._lock = Lock()
        self._queue = Queue()
        self._recent = {stored: OrderedDict[Problem, Future[Any]]() for stored in (True, False)}
        self._computing_here = Lock()

    def work_apart(self) -> None:
        """From now on, compute in another process. `ask` then raises Pending rather than wait."""
        self._worker = Worker()

    def ask(
        self,
        function: Callable[..., T],
        *arguments: Hashable,
        store: bool = True,
        asker: str | None = None,
    ) -> T:
        """What `function(*arguments)` returns or raises.

        With an `asker`, it replaces the problem of theirs that is waiting for the same function.
        """
        problem = Problem(function, arguments, store)
        answer = self._known(problem) or self._work_out(problem, asker)
        if answer.exception():
            with self._lock:  # A failure is told once, since the next try may go better.
                self._recent[store].pop(problem, None)
        return cast(T, answer.result())

    def knows(self, function: Callable[..., object], *arguments: Hashable) -> bool:
        return self._known(Problem(function, arguments, stored=True)) is not None

    def close(self) -> None:
        if self._worker:
            self._worker.close()

    def _known(self, problem: Problem) -> Future[Any] | None:
        recent = self._recent[problem.stored]
        with self._lock:
            if problem in recent:
                recent.move_to_end(problem)
                return recent[problem]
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

    def _work_out(self, problem: Problem, asker: str | None) -> Future[Any]:
        if self._worker:
            return self._put_in_queue(problem, asker, self._worker)
        answer = Future[Any]()
        with self._computing_here:
            self._settle(problem, answer, call)
        return answer

    def _put_in_queue(self, problem: Problem, asker: str | None, worker: Worker) -> Future[Any]:
        with self._lock:
            job = self._queue.join(problem, asker)
            if not job:
                raise Pending
            job.asked = self._clock()
            if idle := not self._queue.at_work:
                self._queue.advance()
        if idle:
            Thread(target=self._serve, args=[job, worker], name="analyst", daemon=True).start()
            futures.wait([job.answer], PATIENCE)
        if not job.answer.done():
            raise Pending
        return job.answer

    def _serve(self, job: Job | None, worker: Worker) -> None:
        """Until the queue is empty. Whoever finds it so starts the next thread."""
        while job:
            if self._clock() - job.asked <= ABANDONED_AFTER:
                self._settle(job.problem, job.answer, worker.compute)
            with self._lock:
                job = self._queue.advance()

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
        recent = self._recent[problem.stored]
        with self._lock:
            recent[problem] = answer
            if len(recent) > (REMEMBERED if problem.stored else REMEMBERED_ONLY):
                recent.popitem(last=False)
