"""Guards how a server ends: by SIGTERM it tidies up, and by `kill -9` it loses nothing."""

import os
from random import Random

import pytest

from blackjack.storage.opening import FILE_NAME
from tests.hosting.players import under_play, version
from tests.storage.books import audit

TABLES = ["/dice21", "/dice21", "/blackjack", "/blackjack"]


def come_back(visitors, server, visit):
    """The same browsers at a new server, which must have every move that was acknowledged."""
    returned = [visit(server, old.table, old.cookie) for old in visitors]
    for old, new in zip(visitors, returned, strict=True):
        # One more move may have been stored, and its answer lost.
        assert version(new) - version(old) in (0, 1)
        if version(new) == version(old):
            for fact in ("chips", "total", "result", "commitment"):
                assert new.shown(fact) == old.shown(fact)
    return returned


def test_twenty_kills_under_play_lose_no_acknowledged_move(serve, visit, open_house):
    # Only the server has the database open, so each start recovers it from the log.
    rng, server = Random(21), serve()
    visitors = [visit(server, table) for table in TABLES]
    for _ in range(20):
        with under_play(visitors, rng.randint(5, 30), server_may_die=True):
            server.process.kill()
            server.process.wait()
        server = serve()
        visitors = come_back(visitors, server, visit)
    assert audit(open_house().database) > 20


@pytest.mark.skipif(os.name != "posix", reason="Windows has no SIGTERM to send.")
@pytest.mark.usefixtures("either_server")
def test_sigterm_under_play_ends_quietly_and_leaves_one_file(serve, visit, settings, open_house):
    # It is how every service manager stops a server. That one file is then safe to copy.
    server = serve()
    visitors = [visit(server, table) for table in TABLES]
    with under_play(visitors, 40, server_may_die=True):
        server.process.terminate()
        assert server.process.wait(30) == 0
    assert server.log() == ""
    files = [path.name for path in settings["instance"].glob("*")]
    assert files == ([] if settings["database_url"] else [FILE_NAME])
    come_back(visitors, serve(), visit)
    assert audit(open_house().database)
