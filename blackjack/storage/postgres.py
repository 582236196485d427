"""Connections that give up on a PostgreSQL that has gone silent.

A frozen server enforces none of its own timeouts, and its machine goes on acknowledging packets,
so TCP notices nothing either. Only the client can keep the time.
"""

import math
import time
from typing import Any, TypeVar

import psycopg
import sqlalchemy as sa
from psycopg.abc import PQGen
from psycopg.pq import TransactionStatus

GREETING = 3  # Seconds for connecting, a ping or a BEGIN, none of which waits for a lock.
STATEMENT = 12  # Longer than the server allows one. A transaction may have any number of them.

T = TypeVar("T")


class _Connection(psycopg.Connection[Any]):
    limit: float = STATEMENT  # For a statement of this transaction.

    def wait(self, gen: PQGen[T], *arguments: Any, **options: Any) -> T:
        """Psycopg does all its waiting here, and resumes `gen` ten times a second."""
        if idle := self.pgconn.transaction_status == TransactionStatus.IDLE:
            self.limit = STATEMENT
        limited = self._within(GREETING if idle else self.limit, gen)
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


def lift_limits(connection: sa.Connection) -> None:
    """For the rest of a transaction, whose statements may take as long as they need."""
    connection.exec_driver_sql("SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0")
    driver = connection.connection.driver_connection
    assert driver
    driver.limit = math.inf


def connect(
    _dialect: object, _record: object, arguments: list[Any], options: dict[str, Any]
) -> psycopg.Connection[Any]:
    """For SQLAlchemy's `do_connect` event."""
    options.setdefault("connect_timeout", GREETING)
    # Behind a pooler, the next transaction may not meet the statements that this one prepared.
    return _Connection.connect(*arguments, prepare_threshold=None, **options)
