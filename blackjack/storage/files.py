"""Whether an SQLite file is whole, found out without changing it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from blackjack.storage.database import PATIENCE


def has_log(path: Path) -> bool:
    """Whether moves are waiting in the write-ahead log beside the file."""
    try:
        return Path(f"{path}-wal").stat().st_size > 0
    except FileNotFoundError:
        return False


def is_whole(path: Path) -> bool:
    # With no slash left in it, SQLite cannot take a network share's name for a host's.
    name = quote(os.fsencode(path), safe="")
    # A writer folds the log into the file as it closes. A reader leaves a new log behind.
    address = f"file:{name}?mode={'ro' if has_log(path) else 'rw'}"
    try:
        with closing(sqlite3.connect(address, timeout=PATIENCE, uri=True)) as connection:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    except sqlite3.OperationalError:
        raise  # Locked or out of reach, which says nothing about what is in it.
    except sqlite3.DatabaseError:
        return False
