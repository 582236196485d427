"""Guards backups and moves: the copy is whole, and nothing that exists is overwritten."""

import os
import stat
from contextlib import closing
from datetime import timedelta

import pytest

from blackjack.casino.errors import Refusal
from blackjack.games import GAMES
from blackjack.house import House
from blackjack.house.players import visitor
from blackjack.school.counting.plans import Plan
from blackjack.school.counting.questions import Drill
from blackjack.settings import Settings
from blackjack.storage import classes, puzzlers, shoe_tests, skills
from blackjack.storage.copying import back_up, copy_all
from blackjack.storage.opening import FILE_NAME, open_database
from tests.house.matching import Entrant, daily, timid
from tests.storage.books import audit, contents, play

ADA = visitor()


@pytest.fixture
def source(tmp_path, new_database):
    """An open SQLite database with something in every table."""
    with closing(House(Settings(instance=new_database(tmp_path / "source")))) as house:
        for game in GAMES.values():
            play(house, ADA, game.name, 3)
            house.school.reviews.review(ADA, game, None)
        house.tables.open(game, game.rules, ADA)
        Entrant(house, house.matches.make(game, game.rules, 2, ADA)).play_rounds(1)
        today = Entrant(house, daily(house), player=ADA).decide(timid, 3).match
        with house.database.write() as connection:
            skills.turn_to(connection, today.day + timedelta(1))  # When an unfinished entry counts.
            classes.add(connection, classes.Class("code", "9B", game.rules, ADA.id))
            classes.add_member(connection, classes.Member("code", "pupil", "Bo", 0))
            puzzlers.put(connection, ADA.id, puzzlers.Puzzler(rating=1234))
            shoe_tests.put(connection, ADA.id, 1, "{}", passed=False)
        house.school.exams.begin(ADA, "exam")
        house.school.path.read(ADA, "money")
        house.school.count_drills.begin(ADA, Drill.TAGS, game.rules)
        house.school.plans.save(ADA, Plan())
        assert all(contents(house.database).values())
        yield house.database


def test_a_backup_is_one_whole_file(source, tmp_path):
    # The latest moves are still in the write-ahead log, which copying the file would miss.
    folder = tmp_path / "restored"
    folder.mkdir()
    back_up(source, folder / FILE_NAME)
    assert [path.name for path in folder.iterdir()] == [FILE_NAME]
    with closing(open_database("", folder)) as restored:
        assert contents(restored) == contents(source)


@pytest.mark.skipif(os.name != "posix", reason="It is about POSIX file modes.")
def test_a_backup_is_private(source, tmp_path):
    # It holds the same secrets as the database.
    back_up(source, tmp_path / "copy")
    assert stat.S_IMODE((tmp_path / "copy").stat().st_mode) == 0o600


@pytest.mark.parametrize("name", [f"source/{FILE_NAME}", "source", "missing/copy"])
def test_a_backup_goes_only_to_a_new_file(source, tmp_path, name):
    # The worst slip is to name the database itself.
    before = contents(source)
    with pytest.raises(Refusal, match="Cannot write"):
        back_up(source, tmp_path / name)
    assert contents(source) == before


def test_a_move_copies_every_row_and_play_goes_on(source, open_house):
    # The target made keys of its own when it was opened, and they must give way.
    target = open_house().database
    copy_all(source, target)
    assert contents(target) == contents(source)
    play(open_house(), ADA, "dice21", 1)
    assert audit(target) == 7


def test_a_move_into_a_database_in_use_is_refused(source, house):
    # Running the command a second time would undo all play since the first.
    play(house, visitor(), "dice21", 1)
    before = contents(house.database)
    with pytest.raises(Refusal, match="already has players"):
        copy_all(source, house.database)
    assert contents(house.database) == before


def test_a_move_that_fails_late_leaves_the_target_empty(source, house):
    # Half a copy would have players, and so refuse the next try.
    before = contents(house.database)
    with source.write() as connection:
        connection.exec_driver_sql("DROP TABLE totals")
    with pytest.raises(Refusal, match="totals"):
        copy_all(source, house.database)
    assert contents(house.database) == before


def test_a_move_onto_itself_is_refused(source):
    # It empties the target's tables first.
    with pytest.raises(Refusal, match="the same database"):
        copy_all(source, source)


def test_a_damaged_database_gives_no_backup(source, tmp_path):
    # A large file is only sampled at the start, and bad copies would push out the good ones.
    with source.write() as connection:
        connection.exec_driver_sql("PRAGMA writable_schema = ON")
        connection.exec_driver_sql("DELETE FROM sqlite_master WHERE name = 'rounds_by_game'")
    with pytest.raises(Refusal, match="damaged"):
        back_up(source, tmp_path / "copy")
    assert not list(tmp_path.glob("copy*"))
