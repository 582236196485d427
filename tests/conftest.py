"""A fresh house for every test, on SQLite or, with BLACKJACK_TEST_POSTGRES, on PostgreSQL."""

import os
import signal
import uuid

import pytest
import sqlalchemy as sa
from hypothesis import settings as hypothesis_settings

from blackjack.games import GAMES
from blackjack.house import House
from blackjack.settings import Settings
from tests.analyst.sharing import shared_call

pytest_plugins = ["tests.shortcuts"]

SLOW_FOLDERS = ("tests/browser/", "tests/hosting/")

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


class Clock:
    """Time that passes only when a test says so."""

    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and so would every process that a test interrupts.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_itemcollected(item):
    if item.nodeid.startswith(SLOW_FOLDERS):
        item.add_marker("slow")


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    """No test can reach the data of whoever runs it."""
    for name in list(os.environ):
        if name.startswith("BLACKJACK_") and not name.startswith("BLACKJACK_TEST_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("BLACKJACK_INSTANCE", str(tmp_path / "instance"))


@pytest.fixture(autouse=True)
def _shared_answers(monkeypatch):
    monkeypatch.setattr("blackjack.analyst.call", shared_call)
    # Each preset that the planner compares takes seconds to survey.
    monkeypatch.setattr("blackjack.web.count.planner.COMPARED", ("House",))


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def database_url():
    """Empty for SQLite; otherwise the URL of a schema of this test's own."""
    server = os.environ.get("BLACKJACK_TEST_POSTGRES")
    if not server:
        yield ""
        return
    schema = f"test_{uuid.uuid4().hex}"
    url = sa.make_url(server).set(drivername="postgresql+psycopg")
    engine = sa.create_engine(url, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE SCHEMA {schema}")
    yield url.update_query_dict({"options": f"-csearch_path={schema}"}).render_as_string(False)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"DROP SCHEMA {schema} CASCADE")
    engine.dispose()


@pytest.fixture
def open_house(tmp_path, database_url, new_database, clock):
    """Opens a house on this test's database. Opening another is a restart, or a second process."""
    houses = []

    def open_house(games=GAMES, **settings):
        instance = tmp_path / "instance"
        if not database_url and not instance.exists():
            new_database(instance)
        chosen = Settings(instance=instance, database_url=database_url, **settings)
        houses.append(House(chosen, games, clock))
        return houses[-1]

    yield open_house
    for house in houses:
        house.close()


@pytest.fixture
def house(open_house):
    return open_house()
