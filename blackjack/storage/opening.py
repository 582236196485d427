"""Opening a database: make sure that it is ours and whole, then migrate it."""

import sqlite3
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from blackjack.casino.errors import Refusal
from blackjack.storage.database import PATIENCE, Connection, Database, Unavailable
from blackjack.storage.files import has_log, is_whole
from blackjack.storage.schema import VERSION_TABLE, metadata

FILE_NAME = "blackjack.sqlite3"
_URL_FORMS = "A database URL is sqlite:///FILE or postgresql://USER:PASSWORD@HOST/DATABASE."
_POSTGRES = "postgresql+psycopg"
_CHECKED_WHOLE = 16 * 2**20  # Bytes. A larger file is only sampled, to keep the start quick.


class CannotOpen(Refusal):
    code = "cannot_open"


class NoDatabase(CannotOpen):
    def __init__(self, where: object) -> None:
        self.where = where
        super().__init__(f"Cannot use the database {where}: it does not exist yet.")


def open_database(
    url: str, instance: Path, *, create: bool = True, migrate: bool = True
) -> Database:
    """The database at `url`, or else the SQLite file in `instance`."""
    address = _parse(url) if url else sa.URL.create("sqlite", database=str(instance / FILE_NAME))
    try:
        database = Database(address)
    except ImportError as error:
        raise CannotOpen(
            "PostgreSQL's driver is missing. Install this package with its postgres extra."
        ) from error
    except (sa.exc.ArgumentError, ValueError) as error:
        raise CannotOpen(_URL_FORMS) from error
    where = address.database if database.is_sqlite else address.set(query={})
    try:
        if create or _exists(database):
            if migrate:
                _prepare(database)
            return database
    except (OSError, sqlite3.Error, Unavailable, CannotOpen) as error:
        database.close()
        raise CannotOpen(f"Cannot use the database {where}: {_cause(error)}") from error
    database.close()
    raise NoDatabase(where)


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"{error.strerror}."
    return error.cause if isinstance(error, Unavailable) else str(error)


def _parse(url: str) -> sa.URL:
    try:
        address = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        raise CannotOpen(_URL_FORMS) from None
    if address.drivername in ("postgres", "postgresql"):
        address = address.set(drivername=_POSTGRES)
    is_named = address.database and address.database != ":memory:"
    if address.drivername not in ("sqlite", _POSTGRES) or not is_named:
        raise CannotOpen(_URL_FORMS)
    if "@" in (address.host or ""):  # Part of the password would be shown as the host.
        raise CannotOpen("In a database URL, write an @ in the password as %40.")
    return address


def _exists(database: Database) -> bool:
    if database.is_sqlite and not Path(str(database.url.database)).exists():
        return False
    with database.read() as connection:
        return bool(sa.inspect(connection).get_table_names())


def _prepare(database: Database) -> None:
    if database.is_sqlite:
        _check_file(Path(str(database.url.database)))
    outdated = _migrate_in_turn(database)
    database.revision = _revisions()[0]
    if outdated:
        print("The database is upgraded. Older versions no longer open it.", file=sys.stderr)
    if database.is_sqlite:
        _use_write_ahead_log(database)
        if outdated:
            _give_back_space(database)


def _check_file(path: Path) -> None:
    if has_log(path) and not (path.exists() and path.stat().st_size):
        raise CannotOpen("it is empty or gone, but its -wal file is not. Restore a backup.")
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # SQLite gives its log files the same mode.
    if path.stat().st_size <= _CHECKED_WHOLE and not is_whole(path):
        raise CannotOpen("it is damaged, or not a database. Restore a backup.")


def _migrate_in_turn(database: Database) -> bool:
    while True:
        try:
            with database.write() as connection:
                outdated = _migrate(connection)
                for table in metadata.sorted_tables:
                    connection.execute(table.select().limit(1)).all()
                return outdated
        except Unavailable as error:
            if not error.locked:
                raise
            print("Waiting for the database. Another server may be upgrading it.", file=sys.stderr)


def _migrate(connection: Connection) -> bool:
    """Brings the schema up to date, and tells whether it was an older version's."""
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    revision = context.get_current_revision()
    if revision == _revisions()[0]:
        return False
    if revision is None and sa.inspect(connection).get_table_names():
        raise CannotOpen("it holds another program's tables.")
    if revision not in (None, *_revisions()):
        raise CannotOpen("it was written by a newer version. Upgrade this one.")
    if connection.dialect.name == "postgresql":
        from blackjack.storage import postgres  # Its driver is an optional extra.

        postgres.lift_limits(connection)
    command.upgrade(_alembic(connection), "head")
    return revision is not None


@cache
def _revisions() -> list[str]:
    """The newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_alembic()).walk_revisions()]


def _alembic(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "blackjack.storage:migrations")
    return config


def _give_back_space(database: Database) -> None:
    # A full disk or a busy file only leaves the free pages to be used by later rounds.
    with suppress(Unavailable), database.read() as connection:
        connection.exec_driver_sql("VACUUM")
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _use_write_ahead_log(database: Database) -> None:
    # Changing the mode fails at once while another process is starting, whatever the timeout.
    give_up = time.monotonic() + PATIENCE
    while True:
        try:
            with database.read() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                return
        except Unavailable:
            if time.monotonic() > give_up:
                raise
            time.sleep(0.05)
