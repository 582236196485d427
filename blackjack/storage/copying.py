"""Copying a whole database: to a backup file, or into another database."""

import sqlite3
from contextlib import closing
from pathlib import Path

from blackjack.casino.errors import Refusal
from blackjack.storage.database import Database
from blackjack.storage.files import is_whole
from blackjack.storage.schema import metadata
from blackjack.storage.schema.play import players

_BATCH = 2000


def back_up(database: Database, target: Path) -> None:
    """Write a consistent copy, also while others play. It never overwrites a file."""
    if not database.is_sqlite:
        raise Refusal("Only SQLite is backed up this way. For PostgreSQL, use pg_dump.")
    try:
        target.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise Refusal(f"Cannot write {target}: {error.strerror}.") from error
    try:
        with database.read() as source, closing(sqlite3.connect(target)) as copy:
            source.connection.backup(copy)
    except BaseException as error:
        target.unlink()
        if isinstance(error, sqlite3.Error):
            raise Refusal(f"Cannot write {target}: {error}.") from error
        raise
    _check(target)


def _check(backup: Path) -> None:
    try:
        whole = is_whole(backup)
    except sqlite3.Error as error:
        raise Refusal(f"{backup} is written, but could not be checked: {error}.") from error
    if not whole:
        backup.unlink()
        raise Refusal("The database is damaged, so no backup was written. Keep the older ones.")


def copy_all(source: Database, target: Database) -> None:
    """Fill an unused database from another, keys included, so that every cookie still works."""
    if source.url == target.url:
        raise Refusal("The source and the target are the same database.")
    with source.write() as reader, target.write() as writer:
        if writer.execute(players.select().limit(1)).first():
            raise Refusal("The target database already has players, so nothing was copied.")
        for table in metadata.sorted_tables:
            writer.execute(table.delete())
            for rows in reader.execute(table.select()).mappings().partitions(_BATCH):
                writer.execute(table.insert(), [dict(row) for row in rows])
