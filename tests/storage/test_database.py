"""Guards transactions: all or nothing, one at a time, and a failure told as such."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from blackjack.house.players import visitor
from blackjack.storage import players
from blackjack.storage.database import Unavailable
from blackjack.storage.schema import VERSION_TABLE
from tests.house.playing import Guest, stored
from tests.storage.books import contents

ADA = visitor()


def add_ada_and_then(database, more):
    with database.write() as connection:
        players.ensure(connection, ADA)
        more(connection)


@pytest.mark.parametrize(
    ("failure", "raised"),
    [
        (lambda _: 1 / 0, ZeroDivisionError),
        (lambda connection: connection.exec_driver_sql("SELECT * FROM nowhere"), Unavailable),
    ],
)
def test_a_write_that_fails_half_way_changes_nothing_and_frees_the_lock(house, failure, raised):
    # The engine is in autocommit, so only our own BEGIN holds the statements together.
    before = contents(house.database)
    with pytest.raises(raised):
        add_ada_and_then(house.database, failure)
    assert contents(house.database) == before


def test_others_read_on_during_a_write_and_see_none_of_it(open_house):
    # Pages must neither wait for a move nor show half of one.
    writer, reader, seen = open_house(), open_house(), []
    add_ada_and_then(writer.database, lambda _: seen.append(reader.players.find(ADA.id)))
    assert [*seen, reader.players.find(ADA.id)] == [None, ADA]


def test_writers_take_turns_across_processes(open_house):
    # Tallies are read, changed and written back, which is only right one at a time.
    def count_up(database):
        with database.write() as connection:
            players.update(connection, ADA, answered=players.answered(connection, ADA.id) + 1)

    databases = [open_house().database for _ in range(3)]
    with ThreadPoolExecutor(12) as threads:
        list(threads.map(count_up, databases * 20))
    with databases[0].read() as connection:
        assert players.answered(connection, ADA.id) == 60


def test_a_server_whose_database_has_moved_past_it_writes_nothing(house):
    # Its rows would be in a form that the migration has already passed.
    with house.database.write() as connection:
        connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '9999'")
    before = stored(house)
    for write in (lambda: Guest(house).play("deal"), house.database.check_health):
        with pytest.raises(Unavailable, match="Upgrade this server"):
            write()
    assert stored(house) == before


def test_the_health_check_changes_no_data(house):
    # It writes, and anybody may ask for it.
    before = contents(house.database)
    house.database.check_health()
    assert contents(house.database) == before


def test_a_health_check_soon_after_another_takes_no_write_lock(house):
    # Or a stranger could keep every player waiting.
    house.database.check_health()
    written = house.database.setting("health_probe")
    with house.database.write():
        house.database.check_health()
    assert house.database.setting("health_probe") == written
