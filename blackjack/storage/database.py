"""Connections and transactions, on SQLite or PostgreSQL."""

import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa
from sqlalchemy import Connection as Connection

from blackjack.casino.errors import Refusal
from blackjack.storage.schema import settings

PATIENCE = 10  # Seconds to wait for a lock or a connection.

# One writer at a time on both, so that the same code is correct on both.
_BEGIN_WRITE = {
    "sqlite": "BEGIN IMMEDIATE",
    "postgresql": (
        f"BEGIN; SET LOCAL lock_timeout = '{PATIENCE}s';"
        # A host that vanishes in mid-write must not keep the lock from the others.
        f"SET LOCAL idle_in_transaction_session_timeout = '{PATIENCE}s';"
        "SELECT pg_advisory_xact_lock(21)"
    ),
}
_TIMEOUTS = {
    "sqlite": {"timeout": PATIENCE},
    # Left to itself, TCP waits for a silent server for many minutes.
    "postgresql": {
        "connect_timeout": PATIENCE,
        "tcp_user_timeout": 1000 * PATIENCE,
        "keepalives_idle": PATIENCE,
        "keepalives_interval": 1,
    },
}


class Unavailable(Refusal):
    """The database failed, and nothing was changed."""

    code = "unavailable"

    def __init__(self, cause: object) -> None:
        self.cause = str(cause).strip().partition("\n")[0]
        super().__init__(f"The database is unavailable: {self.cause}")


class Database:
    def __init__(self, url: sa.URL) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.url = url
        self._engine = sa.create_engine(
            url,
            isolation_level="AUTOCOMMIT",  # `write` begins its own transactions.
            hide_parameters=True,
            pool_size=10,
            max_overflow=0,
            pool_use_lifo=True,  # The connection that wrote last still has its pages cached.
            pool_timeout=PATIENCE,
            pool_pre_ping=not self.is_sqlite,
            connect_args=_TIMEOUTS[url.get_backend_name()],
        )
        if self.is_sqlite:
            sa.event.listen(self._engine, "connect", _configure_sqlite)
        # Threads queue here in order. SQLite's own lock has them sleep and try again.
        self._write_lock = threading.Lock()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except sa.exc.IntegrityError:
            raise  # Our own mistake, which waiting will not mend.
        except sa.exc.DBAPIError as error:
            raise Unavailable(error.orig) from error
        except sa.exc.TimeoutError as error:
            raise Unavailable("every connection is busy") from error

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction, rolled back unless the block ends normally."""
        if not self._write_lock.acquire(timeout=PATIENCE):
            raise Unavailable("it is locked")
        try:
            with self.read() as connection:
                connection.exec_driver_sql(_BEGIN_WRITE[connection.dialect.name])
                yield connection
                connection.commit()
        finally:
            self._write_lock.release()

    def setting(self, name: str) -> str:
        with self.read() as connection:
            query = sa.select(settings.c.value).where(settings.c.name == name)
            return str(connection.execute(query).scalar_one())

    def check_health(self) -> None:
        """Write about as much as a move does: a full disk can still be read."""
        probe = settings.update().where(settings.c.name == "health_probe")
        with self.write() as connection:
            connection.execute(probe.values(value=secrets.token_hex(24_000)))

    def close(self) -> None:
        """SQLite checkpoints its log when the last connection closes."""
        self._engine.dispose()


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
