"""Guards PostgreSQL as hosts really have it: frozen, locked, or behind PgBouncer."""

import os
import shutil
import socket
import subprocess
import time
import uuid
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic import command

from blackjack.storage import database as databases
from blackjack.storage.database import Unavailable
from blackjack.storage.opening import open_database
from tests.hosting.players import status, under_play
from tests.house.playing import at_once
from tests.storage.books import audit, contents

PGBOUNCER = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
POOLER = """
[databases]
* = host={url.host} port={port} user={url.username} password={url.password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {listen}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2
"""

pytestmark = pytest.mark.usefixtures("postgres_only")


def test_a_frozen_postgresql_gives_everybody_a_503_and_play_goes_on_after(relay, serve, visit):
    # TCP sees nothing wrong.
    server = serve(database_url=relay.url)
    player, *others = [visit(server) for _ in range(4)]
    player.play(1)
    relay.freeze_at = b""
    with ThreadPoolExecutor(len(others)) as threads:
        assert set(threads.map(lambda other: status(other.look), others)) == {503}
    relay.thaw()
    player.play(1)
    assert "Traceback" not in server.log()


@pytest.fixture
def impatient(monkeypatch, relay, tmp_path):
    """The database through the relay, with half a second for each statement."""
    with closing(open_database(relay.url, tmp_path)) as database:
        monkeypatch.setattr("blackjack.storage.postgres.STATEMENT", 0.5)
        yield database


def test_a_freeze_in_mid_write_stores_nothing_and_frees_the_lock(impatient, relay):
    # The statement is still on its way, and is run when the server wakes.
    before = contents(impatient)
    relay.freeze_at = b"DELETE"
    with pytest.raises(Unavailable, match="did not answer"), impatient.write() as connection:
        connection.exec_driver_sql("DELETE FROM settings")
    relay.thaw()
    impatient.check_health()
    assert contents(impatient) == before


def test_only_one_request_at_a_time_waits_for_a_database_that_is_down(impatient, relay):
    # If each waited its full time, a crowd would queue for minutes.
    relay.pulled = True
    with pytest.raises(Unavailable):
        impatient.setting("seed_key")
    relay.pulled, relay.freeze_at = False, b""
    with ThreadPoolExecutor(12) as threads:
        finished = as_completed(threads.submit(impatient.setting, "seed_key") for _ in range(12))
        assert all(isinstance(next(finished).exception(), Unavailable) for _ in range(11))
        relay.thaw()
        assert next(finished).result()


def test_a_long_transaction_of_short_statements_is_no_freeze(impatient):
    # Moving a database is one.
    with impatient.write() as connection:
        for _ in range(8):
            connection.exec_driver_sql("SELECT pg_sleep(0.1)")
        connection.exec_driver_sql("INSERT INTO settings VALUES ('migrated', 'yes')")
    assert impatient.setting("migrated") == "yes"


@pytest.fixture
def hurried(postgres_only, monkeypatch):
    """PostgreSQL gives a lock 200 ms and a statement 300, and the client waits 500."""
    begin = databases._BEGIN_ON_POSTGRES.replace("'10s'", "'200ms'", 1).replace("'11s'", "'300ms'")
    monkeypatch.setattr(databases, "_BEGIN_ON_POSTGRES", begin)
    monkeypatch.setattr("blackjack.storage.postgres.STATEMENT", 0.5)


def test_a_statement_that_is_given_up_frees_the_lock(open_house, request):
    slow, other = open_house().database, open_house().database
    request.getfixturevalue("hurried")
    with pytest.raises(Unavailable, match="statement timeout"), slow.write() as connection:
        connection.exec_driver_sql("SELECT pg_sleep(5)")
    other.check_health()


@pytest.mark.usefixtures("hurried")
def test_a_second_server_waits_out_a_migration_however_long(open_house, monkeypatch, capsys):
    upgrade = command.upgrade

    def slowly(config, revision):
        config.attributes["connection"].exec_driver_sql("SELECT pg_sleep(1)")
        upgrade(config, revision)

    monkeypatch.setattr(command, "upgrade", slowly)
    first, second = at_once(open_house, open_house)
    assert first.database.setting("seed_key") == second.database.setting("seed_key")
    assert "Waiting for the database" in capsys.readouterr().err


def test_a_read_gives_up_on_a_lock(open_house, request):
    # VACUUM FULL and another server's migration both lock readers out.
    holder, reader = open_house().database, open_house().database
    with holder.write() as connection:
        connection.exec_driver_sql("LOCK TABLE settings")
        request.getfixturevalue("hurried")
        with pytest.raises(Unavailable, match="lock timeout"):
            reader.setting("seed_key")


@pytest.fixture
def pooled_url(house, cleanup, tmp_path):
    """A database of its own, as PgBouncer passes on no search path."""
    url, name = house.database.url, f"test_{uuid.uuid4().hex}"
    engine = sa.create_engine(url, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool)
    admin = cleanup.enter_context(engine.connect())
    admin.exec_driver_sql(f"CREATE DATABASE {name}")
    cleanup.callback(admin.exec_driver_sql, f"DROP DATABASE {name} WITH (FORCE)")

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (tmp_path / "pooler.ini").write_text(POOLER.format(url=url, port=url.port or 5432, listen=port))
    as_user = ["--user", "nobody"] if os.geteuid() == 0 else []  # It will not run as root.
    pooler = subprocess.Popen([PGBOUNCER, "--quiet", *as_user, tmp_path / "pooler.ini"])
    cleanup.enter_context(pooler)
    cleanup.callback(pooler.kill)
    while not is_open(port):
        assert pooler.poll() is None
        time.sleep(0.02)
    return f"postgresql://{url.username}@127.0.0.1:{port}/{name}"


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.skipif(not PGBOUNCER, reason="It needs pgbouncer.")
def test_play_works_behind_pgbouncer_in_transaction_mode(pooled_url, serve, visit, tmp_path):
    # Each transaction may get another of its two connections.
    server = serve(database_url=pooled_url)
    with under_play([visit(server, "/blackjack") for _ in range(4)], 60):
        pass
    with closing(open_database(pooled_url, tmp_path)) as database:
        assert audit(database)
    assert server.log() == ""
