"""Connections that give up on a PostgreSQL that has gone silent.

A frozen server enforces none of its own timeouts, and its machine goes on acknowledging packets,
so TCP notices nothing either. Only the client can keep the time.
"""

import time
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.pq import TransactionStatus

GREETING = 3  # Seconds for connecting, a ping or a BEGIN, none of which waits for a lock.
STATEMENT = 12  # Longer than a wait for a lock. A transaction may have any number of statements.

T = TypeVar("T")


class _Connection(psycopg.Connection[Any]):
    def wait(self, gen: PQGen[T], *arguments: Any, **options: Any) -> T:
        """Psycopg does all its waiting here, and resumes `gen` ten times a second."""
        idle = self.pgconn.transaction_status == TransactionStatus.IDLE
        limited = self._within(GREETING if idle else STATEMENT, gen)
        return super().wait(limited, *arguments, **options)

    def _within(self, seconds: float, steps: PQGen[T]) -> PQGen[T]:
        give_up = time.monotonic() + seconds
        try:
            awaited = next(steps)
            while time.monotonic() < give_up:
                awaited = steps.send((yield awaited))
        except StopIteration as done:
            result: T = done.value
            return result
        self.pgconn.finish()
        raise psycopg.OperationalError(f"it did not answer within {seconds} s")


def connect(
    _dialect: object, _record: object, arguments: list[Any], options: dict[str, Any]
) -> psycopg.Connection[Any]:
    """For SQLAlchemy's `do_connect` event."""
    options.setdefault("connect_timeout", GREETING)
    # Behind a pooler, the next transaction may not meet the statements that this one prepared.
    return _Connection.connect(*arguments, prepare_threshold=None, **options)
