"""Guards the upgrade from version 1.0 itself, on SQLite and on PostgreSQL: whole, or not at all.

`1.0-shown.json` holds what that version showed each player of `1.0-shared.sql`.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from click.testing import CliRunner

from blackjack.cli import main
from blackjack.storage.database import Database
from blackjack.storage.opening import FILE_NAME
from blackjack.storage.schema import VERSION_TABLE
from blackjack.web.api import answers
from tests.school.pupil import Pupil
from tests.storage.books import audit

RELEASED = Path(__file__).parent / "released"
SHOWN = json.loads((RELEASED / "1.0-shown.json").read_text("utf-8"))
NEW_RULES = ("hole_card", "ties")


@pytest.fixture
def old(tmp_path, database_url, clock):
    """This test's database, as version 1.0 left it."""
    clock.now += 4210
    (tmp_path / "instance").mkdir()
    file = sa.URL.create("sqlite", database=str(tmp_path / "instance" / FILE_NAME))
    database = Database(sa.make_url(database_url or file))
    config, tables = Config(), sa.MetaData()
    config.set_main_option("script_location", "blackjack.storage:migrations")
    with database.write() as connection, closing(sqlite3.connect(":memory:")) as dump:
        dump.executescript((RELEASED / "1.0-shared.sql").read_text("utf-8"))
        config.attributes["connection"] = connection
        command.upgrade(config, "0001")
        tables.reflect(connection)
        for name, table in tables.tables.items():
            connection.execute(table.delete())
            rows = dump.execute(f"SELECT * FROM {name}").fetchall()
            connection.execute(table.insert().values(rows))
    yield database
    database.close()


def as_json(value):
    return json.loads(json.dumps(value))


@pytest.mark.usefixtures("old")
def test_every_player_finds_what_they_were_shown(open_house):
    # Forced moves among other seats' are the hard part: the old rows did not say which they were.
    house = open_house()
    for player_id, shown in SHOWN.items():
        player = house.players.find(player_id)
        scene, lines = house.tables.look(shown["code"], player), list(house.history.export(player))
        for line in lines:
            line["rules"] = {k: v for k, v in line["rules"].items() if k not in NEW_RULES}
        steps = [
            [
                [s.action, bool(s.forced), s.view.hand.total, s.view.chips, s.view.legal]
                for s in house.history.round(player, line["round"]).own_steps()
            ]
            for line in lines
        ]
        assert as_json(lines) == shown["export"]
        assert as_json(steps) == shown["steps"]
        assert (as_json(answers.view(scene.view)), scene.turn) == (shown["view"], shown["turn"])
        sits = bool(scene.mine and not scene.mine.leaving and not scene.closed)
        assert len(house.tables.seated_at(player)) == sits
    assert audit(house.database) == sum(len(shown["export"]) for shown in SHOWN.values())


@pytest.mark.slow
@pytest.mark.usefixtures("old")
def test_grades_and_flashcards_come_along(open_house):
    # A mistake that is a flashcard already must not become a second one under its new key.
    house = open_house()
    for player_id, shown in SHOWN.items():
        player = house.players.find(player_id)
        for name, (result, expected, mistakes, decisions) in shown["review"].items():
            review = house.school.reviews.review(player, house.games[name], None)
            assert (review.account.result, review.account.expected) == (result, expected)
            assert sum(count for _, count in review.accuracy.values()) == decisions
            small_ones = mistakes - review.account.mistakes  # Which 1.0 counted as luck.
            assert 0 <= small_ones <= 5 * decisions
            assert house.school.reviews.review(player, house.games[name], 500) == review
        assert len(house.school.path.progress(player).mistakes) == shown["cards"]


def test_a_flashcard_is_due_after_the_upgrade_and_keeps_its_streak(old, open_house):
    # One that was on its way to being retired must not start over.
    player_id, shown = max(SHOWN.items(), key=lambda each: each[1]["cards"])
    with old.write() as connection:
        connection.exec_driver_sql("UPDATE flashcards SET streak = 2, due = 99")
    house = open_house()
    pupil = Pupil(house, house.players.find(player_id))
    assert [pupil.answer().learnt for _ in range(shown["cards"])] == [True] * shown["cards"]
    assert len(pupil.school.path.progress(pupil.player).mistakes) == 0


def test_an_interrupted_upgrade_changes_nothing_and_can_be_run_again(old, open_house):
    # By then the rounds are converted and their old table is dropped.
    def everything():
        tables = sa.MetaData()
        with old.read() as connection:
            tables.reflect(connection)
            return {n: connection.execute(t.select()).all() for n, t in tables.tables.items()}

    def interrupt(_connection, _cursor, statement, *_):
        if statement.startswith("UPDATE tables"):
            raise KeyboardInterrupt

    before = everything()
    sa.event.listen(sa.Engine, "before_cursor_execute", interrupt)
    try:
        with pytest.raises(KeyboardInterrupt):
            open_house()
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", interrupt)
    assert (everything(), before[VERSION_TABLE]) == (before, [("0001",)])
    assert audit(open_house().database) == len(before["rounds"])


def test_a_long_upgrade_shows_its_progress(old, open_house, capsys):
    # A silent start of several minutes would be taken for a hang, and killed.
    with old.write() as connection:
        for doubling in range(7):
            connection.exec_driver_sql(
                f"INSERT INTO rounds SELECT player, number + {1000 << doubling}, game, "
                "commitment, facts FROM rounds"
            )
    open_house()
    assert capsys.readouterr().err.splitlines() == [
        "Upgrading the database: 2,000 of 3,584 rounds",
        "Upgrading the database: 3,584 of 3,584 rounds",
        "The database is upgraded. Older versions no longer open it.",
    ]
    open_house()
    assert capsys.readouterr().err == ""


def test_a_backup_upgrades_neither_the_database_nor_its_copy(old, tmp_path):
    # A nightly job may run the new version while the old server is still up.
    if not old.is_sqlite:
        pytest.skip("It is about SQLite's files.")
    assert CliRunner().invoke(main, ["backup", str(tmp_path / "copy")]).exit_code == 0
    for file in (old.url.database, tmp_path / "copy"):
        with closing(sqlite3.connect(file)) as kept:
            assert kept.execute(f"SELECT * FROM {VERSION_TABLE}").fetchall() == [("0001",)]
