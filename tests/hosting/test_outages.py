"""Guards a failing database: a clear 503, nothing changed, and healing without a restart."""

import sys

import pytest

from benchmarks.visitor import Refused
from blackjack.storage.opening import FILE_NAME
from tests.hosting.players import status, version
from tests.storage.books import audit, contents

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has prlimit.")


def limit_files(server, size):
    """To the server, a disk is full if no file can grow."""
    import resource

    _, most = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size or most, most))


def check_paused(visitor, database):
    before = contents(database)
    with pytest.raises(Refused) as caught:
        visitor.move()
    assert caught.value.status == 503
    assert "The database is unavailable, so nothing was changed." in caught.value.page
    assert status(visitor.ask, "/healthz") == 503
    assert contents(database) == before


def check_healed(visitor, database):
    assert '"ok"' in visitor.ask("/healthz")
    before, rounds = version(visitor), audit(database)
    visitor.move()  # The very form that was refused.
    assert version(visitor) == before + 1
    visitor.play(1)
    assert audit(database) > rounds


@linux_only
@pytest.mark.usefixtures("sqlite_only")
def test_a_full_disk_pauses_play_until_there_is_room(serve, visit, settings, house):
    # The limit falls in the middle of a page, so the last write is torn.
    server = serve()
    visitor = visit(server, "/blackjack")
    visitor.play(2)
    limit_files(server, (settings["instance"] / f"{FILE_NAME}-wal").stat().st_size + 1000)
    check_paused(visitor, house.database)
    for page in ("/blackjack", "/highscore", "/history"):
        assert status(visitor.ask, page) == 200
    limit_files(server, None)
    check_healed(visitor, house.database)
    assert "The database is unavailable" in server.log()
    assert "Traceback" not in server.log()


def test_an_unreachable_postgresql_pauses_play_until_it_is_back(relay, serve, visit, house):
    # Every connection in the pool is dead afterwards.
    server = serve(database_url=relay.url)
    visitor = visit(server, "/blackjack")
    visitor.play(2)
    relay.pulled = True
    check_paused(visitor, house.database)
    assert status(visitor.look) == 503
    relay.pulled = False
    check_healed(visitor, house.database)
    assert "The database is unavailable" in server.log()
    assert "Traceback" not in server.log()
    assert relay.password not in server.log()


def test_a_connection_lost_in_mid_move_stores_none_of_it(relay, serve, visit, house):
    # By COMMIT, every row of the move has been sent.
    visitor = visit(serve(database_url=relay.url))
    visitor.play(1)
    relay.pull_at = b"COMMIT"
    check_paused(visitor, house.database)
    relay.pull_at, relay.pulled = None, False
    check_healed(visitor, house.database)


def test_an_unreachable_postgresql_stops_the_start_in_one_line(relay, command):
    # The driver's own message runs over several.
    relay.pulled = True
    ended = command("serve", "--port", 0, database_url=relay.url)
    [line] = ended.stderr.splitlines()
    assert ended.returncode == 1
    assert line.startswith("Cannot use the database postgresql")
    assert relay.password not in line
