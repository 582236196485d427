"""Guards one database under several processes: servers, the terminal, a backup and a move."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from blackjack.storage.opening import FILE_NAME, open_database
from tests.hosting.players import under_play, version
from tests.storage.books import audit, contents


def test_four_servers_started_at_once_on_nothing_agree(serve, visit):
    # They race to migrate, to make the keys and to switch the journal mode.
    servers = [serve() for _ in range(4)]
    first = visit(servers[0])
    for moves, server in enumerate(servers):
        visitor = visit(server, cookie=first.cookie)
        assert version(visitor) == moves
        visitor.move()
    assert [server.log() for server in servers] == [""] * 4


def test_the_terminal_plays_while_the_server_does(serve, visit, command, open_house):
    # Two processes write the same totals, with no lock in common but the database's.
    server = serve()
    visitors = [visit(server), visit(server, "/blackjack")]
    with under_play(visitors):
        ended = command("play", "dice21", "--name", "Terminal Tess", typed="s\ny\n" * 20)
    assert (ended.returncode, ended.stderr) == (0, "")
    house = open_house()
    scores = {row.player.name: row.score for row in house.highscore.ranking("dice21").rows}
    assert scores["Terminal Tess"].rounds == 20
    assert "Terminal Tess" in visitors[0].ask("/highscore")
    assert audit(house.database) > 20


def test_a_move_sent_to_two_servers_at_once_counts_once(serve, visit, open_house):
    # A double click behind a load balancer.
    servers = [serve(), serve()]
    one = visit(servers[0], "/blackjack")
    other = visit(servers[1], "/blackjack", one.cookie)
    with ThreadPoolExecutor(2) as threads:
        for moves in range(1, 41):
            list(threads.map(lambda visitor: visitor.move(), (one, other)))
            assert version(one) == version(other) == moves
    assert audit(open_house().database)


def test_two_servers_share_one_table(serve, visit, open_house):
    # Four players' bets race for one row, and each round must be kept once for each of them.
    servers = [serve(), serve()]
    host = visit(servers[0])
    host.table = host.post("/tables", game="blackjack")
    guests = [visit(server, host.table) for server in (servers[1], *servers)]
    for guest in guests:
        guest.page = guest.post(f"{host.table}/sit")
    with under_play([host.look(), *guests], 100):
        pass
    house = open_house()
    [rounds] = {row.score.rounds for row in house.highscore.ranking("blackjack").rows}
    assert audit(house.database) == 4 * rounds > 0


@pytest.mark.usefixtures("sqlite_only")
def test_a_backup_under_play_restores_whole(serve, visit, command, tmp_path):
    # Nobody stops a server every night.
    server, restored = serve(), tmp_path / "restored"
    restored.mkdir()
    visitors = [visit(server), visit(server, "/blackjack")]
    with under_play(visitors, 30):
        earlier = [version(visitor) for visitor in visitors]
        assert command("backup", restored / FILE_NAME).returncode == 0
    with closing(open_database("", restored)) as database:
        assert audit(database)
    server = serve(instance=restored)
    for visitor, at_least in zip(visitors, earlier, strict=True):
        returned = visit(server, visitor.table, visitor.cookie)
        assert at_least <= version(returned) <= version(visitor)
        returned.play(1)


@pytest.mark.usefixtures("postgres_only")
def test_a_backup_of_postgresql_names_the_right_tool(house, command, tmp_path):
    # A nightly job that outlives the move must fail, and not copy the stale SQLite file.
    ended = command("backup", tmp_path / "copy")
    assert ended.returncode == 1
    assert "pg_dump" in ended.stderr
    assert not (tmp_path / "copy").exists()


def test_after_move_database_a_browser_finds_its_hand(serve, visit, command, settings, tmp_path):
    # The cookie, the open page's form and the shoe must all survive the move.
    target = settings["database_url"] or f"sqlite:///{tmp_path / 'target'}"
    server = serve(database_url="")
    visitor = visit(server, "/blackjack")
    visitor.play(3)
    while "stand" not in visitor.legal:
        visitor.move()
    server.process.terminate()
    server.process.wait()

    assert command("move-database", database_url=target).returncode == 0
    with (
        closing(open_database("", settings["instance"])) as old,
        closing(open_database(target, tmp_path)) as new,
    ):
        assert contents(new) == contents(old)
        elsewhere = serve(instance=tmp_path / "elsewhere", database_url=target)
        returned = visit(elsewhere, "/blackjack", visitor.cookie)
        returned.page = visitor.page
        returned.play(1)
        assert audit(new) == audit(old) + 1
