"""A house on a database that an earlier release wrote."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from itsdangerous import TimestampSigner

from blackjack.storage.copying import copy_all
from blackjack.storage.opening import FILE_NAME, open_database

RELEASED = Path(__file__).parent / "released"


@pytest.fixture
def open_release(tmp_path, open_house, clock, monkeypatch):
    """`changes` are made before the upgrade, each a statement and its parameters."""
    # A cookie lasts only 400 days, so its age goes by the tests' clock too.
    monkeypatch.setattr(TimestampSigner, "get_timestamp", lambda _: int(clock.now))

    def open_release(version, *changes):
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old, old:
            old.executescript((RELEASED / f"{version}.sql").read_text(encoding="utf-8"))
            for change in changes:
                old.execute(*change)
        with closing(open_database("", tmp_path)) as migrated:
            copy_all(migrated, open_house().database)  # Which may be on PostgreSQL.
        return open_house()

    return open_release
