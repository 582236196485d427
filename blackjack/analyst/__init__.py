"""Heavy questions, such as a strategy chart. Each is computed once, and its answer is stored.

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

from blackjack.analyst.question import Question, edition_of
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
    """There is no answer yet. Ask again soon, or the question is dropped."""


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
        self._queue: dict[Question, _Job] = {}  # The worker has the first.
        self._recent: OrderedDict[Question, Future[Any]] = OrderedDict()
        self._computing_here = Lock()

    def work_apart(self) -> None:
        """From now on, compute in another process. `ask` then raises Pending rather than wait."""
        self._worker = Worker()

    def ask(self, function: Callable[..., T], *arguments: Hashable, store: bool = True) -> T:
        """What `function(*arguments)` returns or raises."""
        question = Question(function, arguments, store)
        answer = self._known(question) or self._work_out(question)
        if answer.exception():
            with self._lock:  # A failure is told once, since the next try may go better.
                self._recent.pop(question, None)
        return cast(T, answer.result())

    def knows(self, function: Callable[..., object], *arguments: Hashable) -> bool:
        return self._known(Question(function, arguments, stored=True)) is not None

    def close(self) -> None:
        if self._worker:
            self._worker.close()

    def _known(self, question: Question) -> Future[Any] | None:
        with self._lock:
            if question in self._recent:
                self._recent.move_to_end(question)
                return self._recent[question]
        if not question.stored:
            return None
        with self._database.read() as connection:
            stored = solutions.find(connection, question.key(self._edition))
        if stored is None:
            return None
        answer = Future[Any]()
        answer.set_result(question.read(stored))
        self._remember(question, answer)
        return answer

    def _work_out(self, question: Question) -> Future[Any]:
        if self._worker:
            return self._put_in_queue(question, self._worker)
        answer = Future[Any]()
        with self._computing_here:
            self._settle(question, answer, call)
        return answer

    def _put_in_queue(self, question: Question, worker: Worker) -> Future[Any]:
        with self._lock:
            idle = not self._queue
            if question not in self._queue and len(self._queue) >= LONGEST_QUEUE:
                raise Pending
            job = self._queue.setdefault(question, _Job(self._clock()))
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
                question, job = next(iter(self._queue.items()))
            if self._clock() - job.asked <= ABANDONED_AFTER:
                self._settle(question, job.answer, worker.compute)
            with self._lock:
                del self._queue[question]
                more = bool(self._queue)

    def _settle(self, question: Question, answer: Future[Any], compute: Callable[..., Any]) -> None:
        try:
            if known := self._known(question):  # Another thread or server has got there first.
                result = known.result()
            else:
                result = self._store(question, compute(question.function, *question.arguments))
        except CancelledError:  # We are closing.
            return
        except Exception as failure:
            self._remember(question, answer)
            answer.set_exception(failure)
        else:
            self._remember(question, answer)
            answer.set_result(result)

    def _store(self, question: Question, result: object) -> object:
        """Gives the result as it will be read back, so that the first asker gets no other."""
        if not question.stored:
            return result
        text = json.encode(result).decode()
        try:
            with self._database.write() as connection:
                solutions.put(connection, question.key(self._edition), text, self._clock())
        except Unavailable as error:
            _log.warning("An answer of the analyst's is not stored. %s", error)
        return question.read(text)

    def _remember(self, question: Question, answer: Future[Any]) -> None:
        with self._lock:
            self._recent[question] = answer
            if len(self._recent) > REMEMBERED:
                self._recent.popitem(last=False)
