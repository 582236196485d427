"""Guards the start: a database is made or migrated, or else refused in one line and left alone."""

import os
import sqlite3
import stat
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from blackjack.house import House
from blackjack.house.players import visitor
from blackjack.settings import Settings
from blackjack.storage.opening import FILE_NAME, CannotOpen, open_database
from blackjack.storage.schema import VERSION_TABLE, metadata
from tests.storage.books import contents, play

posix_only = pytest.mark.skipif(os.name != "posix", reason="It is about POSIX file modes.")


@pytest.fixture
def file(tmp_path):
    """An SQLite database that has been played on, and closed."""
    with closing(House(Settings(instance=tmp_path / "data"))) as house:
        play(house, visitor(), "dice21", 10)
    return tmp_path / "data" / FILE_NAME


def refusal(folder, url=""):
    """Why the database is not opened, having checked that no file has changed."""
    before = {path: path.read_bytes() for path in folder.glob("*")}
    with pytest.raises(CannotOpen) as caught:
        open_database(url, folder)
    assert {path: path.read_bytes() for path in folder.glob("*")} == before
    [line] = str(caught.value).splitlines()
    return line


def run_sql(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def test_the_migrations_build_exactly_the_schema(house):
    # Queries are written against schema.py, but only migrations make tables.
    with house.database.read() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []


def test_a_second_start_keeps_the_rows_and_the_keys(open_house):
    # New keys would sign everybody out, and break every first seed's commitment.
    first = open_house()
    play(first, visitor(), "blackjack", 2)
    before = contents(first.database)
    first.close()
    assert contents(open_house().database) == before


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: b"Dear diary,\n" * 50, id="text"),
        pytest.param(lambda data: data[: len(data) // 2], id="cut off"),
        pytest.param(lambda data: bytes(100) + data[100:], id="no header"),
        pytest.param(lambda data: data[:-4096] + b"\xff" * 4096, id="last page"),
    ],
)
def test_a_damaged_file_is_refused(file, damage):
    # What is left of it may be all that the host has.
    file.write_bytes(damage(file.read_bytes()))
    line = refusal(file.parent)
    assert str(file) in line
    assert any(word in line for word in ("damaged", "malformed", "not a database"))


@pytest.mark.parametrize(
    "script",
    [
        "CREATE TABLE recipes (name)",
        "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('0001')",
    ],
)
def test_another_programs_database_is_refused(tmp_path, script):
    # A mistyped URL must not add our tables to it, nor switch its journal mode.
    run_sql(tmp_path / FILE_NAME, script)
    assert "another program" in refusal(tmp_path)


def test_a_newer_database_is_refused(file):
    # After a downgrade, old code would write rows that the new schema misreads.
    run_sql(file, f"UPDATE {VERSION_TABLE} SET version_num = '9999'")
    assert "newer version" in refusal(file.parent)


def test_a_database_that_lacks_a_table_is_refused(open_house, tmp_path, database_url):
    # Otherwise the server would start, and fail at the end of every round.
    house = open_house()
    with house.database.write() as connection:
        connection.exec_driver_sql("DROP TABLE ladder")
    house.close()
    assert "ladder" in refusal(tmp_path / "instance", database_url)


def test_a_folder_that_cannot_be_made_is_refused(file):
    # Unlike a folder's mode, this stops root as well.
    assert str(file / "data") in refusal(file / "data")


@posix_only
def test_an_unwritable_folder_is_refused(tmp_path):
    # The usual first mistake with a service account.
    tmp_path.chmod(0o500)
    if os.access(tmp_path, os.W_OK):
        pytest.skip("This user may write anywhere.")
    assert refusal(tmp_path).endswith("Permission denied.")


@pytest.mark.parametrize(
    "url",
    [
        "nonsense",
        "sqlite://",
        "sqlite:///:memory:",
        "sqlite://me:hunter2@127.0.0.1/file",
        "mysql://me:hunter2@127.0.0.1/baize",
        "postgresql+other://me:hunter2@127.0.0.1/baize",
        "postgresql://me:hunter2@127.0.0.1",
        "postgresql://me:hunter2@127.0.0.1:port/baize",
        "postgresql://me:p@hunter2@127.0.0.1/baize",
    ],
)
def test_a_wrong_url_is_refused_without_its_password(tmp_path, url):
    # The line ends up in a service's log.
    line = refusal(tmp_path, url)
    assert "database URL" in line
    assert "hunter2" not in line


def test_a_missing_driver_names_the_extra(tmp_path, monkeypatch):
    # A plain install has none.
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "postgres extra" in refusal(tmp_path, "postgres://me@127.0.0.1/baize")


@posix_only
def test_the_data_is_private_to_its_owner(tmp_path):
    # The file holds every shoe in play, and the key that signs cookies.
    folder = tmp_path / "data"
    with closing(House(Settings(instance=folder))) as house:
        play(house, visitor(), "dice21", 1)
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()}
    assert modes == {FILE_NAME + suffix: 0o600 for suffix in ("", "-wal", "-shm")}
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_sqlite_syncs_every_commit_to_a_write_ahead_log(file):
    # No test can cut the power, so the two settings that survive it are pinned.
    with closing(open_database("", file.parent)) as database, database.read() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


@pytest.mark.parametrize("left", [None, 0, 8192], ids=["gone", "emptied", "cut off"])
def test_a_ruined_file_keeps_its_log(file, tmp_path, left):
    # After a crash the latest moves are only in the log, which SQLite would drop or fold in.
    ruin = tmp_path / "ruin"
    ruin.mkdir()
    with closing(House(Settings(instance=file.parent))) as house:
        play(house, visitor(), "dice21", 1)
        kept = {f"{FILE_NAME}-wal": file.with_name(f"{FILE_NAME}-wal").read_bytes()}
        if left is not None:
            kept[FILE_NAME] = file.read_bytes()[:left]
    for name, content in kept.items():
        (ruin / name).write_bytes(content)
    with pytest.raises(CannotOpen, match="Restore a backup"):
        open_database("", ruin)
    assert {name: (ruin / name).read_bytes() for name in kept} == kept
