"""Connections and transactions, on SQLite or PostgreSQL."""

import math
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa
from sqlalchemy import Connection as Connection

from blackjack.casino.errors import Refusal
from blackjack.storage.schema import VERSION_TABLE
from blackjack.storage.schema.play import settings

PATIENCE = 10  # Seconds to wait for a lock or a connection.
_PROBES_APART = 10  # Seconds.

# One writer at a time on both, so that the same code is correct on both.
_BEGIN_WRITE = {"sqlite": "BEGIN IMMEDIATE", "postgresql": "SELECT pg_advisory_xact_lock(21)"}
# Limits are set for each transaction, as a pooler such as PgBouncer keeps nothing between them.
_BEGIN_ON_POSTGRES = (
    f"BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '{PATIENCE}s';"
    # A statement that its client has merely given up would run on, and keep the lock.
    f"SET LOCAL statement_timeout = '{PATIENCE + 1}s';"
    # A host that vanishes in mid-write must not keep the lock from the others.
    f"SET LOCAL idle_in_transaction_session_timeout = '{PATIENCE}s'"
)
_REVISION = f"SELECT version_num FROM {VERSION_TABLE}"
_LOCK_NOT_AVAILABLE = "55P03"  # PostgreSQL's code.


class Unavailable(Refusal):
    """The database failed, and nothing was changed."""

    code = "unavailable"

    def __init__(self, cause: object) -> None:
        self.cause = str(cause).strip().partition("\n")[0]
        self.locked = getattr(cause, "sqlstate", None) == _LOCK_NOT_AVAILABLE
        super().__init__(f"The database is unavailable: {self.cause}")


class Database:
    def __init__(self, url: sa.URL) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.url = url
        self.revision: str | None = None  # Of the schema, once it is migrated.
        self._engine = sa.create_engine(
            url,
            isolation_level="AUTOCOMMIT",  # We begin our own transactions.
            hide_parameters=True,
            pool_size=10,
            max_overflow=0,
            pool_use_lifo=True,  # The connection that wrote last still has its pages cached.
            pool_timeout=PATIENCE,
            pool_pre_ping=not self.is_sqlite,
            connect_args={"timeout": PATIENCE} if self.is_sqlite else {},
        )
        if self.is_sqlite:
            sa.event.listen(self._engine, "connect", _configure_sqlite)
        else:
            from blackjack.storage import postgres  # Its driver is an optional extra.

            sa.event.listen(self._engine, "do_connect", postgres.connect)
        # Threads queue here in order. SQLite's own lock has them sleep and try again.
        self._write_lock = threading.Lock()
        self._reachable = True
        self._scout = threading.Lock()
        self._next_probe = -math.inf

    @contextmanager
    def read(self) -> Iterator[Connection]:
        try:
            with self._connect() if self._reachable else self._reconnect() as connection:
                if not self.is_sqlite:
                    connection.exec_driver_sql(_BEGIN_ON_POSTGRES)
                yield connection
        except sa.exc.IntegrityError:
            raise  # Our own mistake, which waiting will not mend.
        except sa.exc.DBAPIError as error:
            self._next_probe = -math.inf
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
                if not self.revision:
                    connection.exec_driver_sql(_BEGIN_WRITE[connection.dialect.name])
                elif self._lock_and_read_revision(connection) != self.revision:
                    raise Unavailable("another version has migrated it. Upgrade this server.")
                yield connection
                connection.commit()
        finally:
            self._write_lock.release()

    def setting(self, name: str) -> str:
        with self.read() as connection:
            query = sa.select(settings.c.value).where(settings.c.name == name)
            return str(connection.execute(query).scalar_one())

    def check_health(self) -> None:
        """Write about as much as a move does, since a full disk can still be read.

        Anybody may ask, so for a while after that it only reads, unless something has failed.
        """
        if time.monotonic() < self._next_probe:
            self.setting("seed_key")
            return
        probe = settings.update().where(settings.c.name == "health_probe")
        with self.write() as connection:
            connection.execute(probe.values(value=secrets.token_hex(24_000)))
        self._next_probe = time.monotonic() + _PROBES_APART

    def close(self) -> None:
        """SQLite checkpoints its log when the last connection closes."""
        self._engine.dispose()

    def _lock_and_read_revision(self, connection: Connection) -> object:
        begin = _BEGIN_WRITE[connection.dialect.name]
        if self.is_sqlite:
            connection.exec_driver_sql(begin)
            return connection.exec_driver_sql(_REVISION).scalar()
        both = connection.exec_driver_sql(f"{begin}; {_REVISION}")  # In one round trip.
        both.cursor.nextset()
        return both.scalar()

    def _connect(self) -> Connection:
        try:
            connection = self._engine.connect()
        except sa.exc.DBAPIError:
            self._reachable = False
            raise
        self._reachable = True
        return connection

    def _reconnect(self) -> Connection:
        """One thread waits for a silent database. If all did, requests would queue behind them."""
        if not self._scout.acquire(timeout=0.25):
            raise Unavailable("it does not answer")
        try:
            return self._connect()
        finally:
            self._scout.release()


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
