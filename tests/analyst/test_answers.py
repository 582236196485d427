"""An answer is computed once, outlives a restart, and never outlives the code that gave it."""

import operator
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest

from blackjack.analyst.problem import edition_of
from blackjack.games import GAMES
from blackjack.games.blackjack.counting.survey import surveyed
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.games.blackjack.teaching.figures import figures
from blackjack.games.blackjack.teaching.topics import topics
from blackjack.storage.database import Unavailable
from tests.analyst.questions import noted
from tests.analyst.sharing import shared_call

SCRIPT = """
from blackjack.web import create_app
page = create_app().test_client().get("/strategy?game=blackjack")
print(page.status_code, "House edge" in page.text, "data-computing" in page.text)
"""


@pytest.fixture
def log(tmp_path, monkeypatch):
    """Of what is computed, with nothing shared between houses but their database."""
    monkeypatch.setattr("blackjack.analyst.call", operator.call)
    return tmp_path / "log"


def test_outside_a_server_the_asker_computes(house, log):
    assert house.analyst.ask(os.getpid, store=False) == os.getpid()


@pytest.mark.slow
def test_a_script_without_a_main_guard_runs_once_and_gets_its_chart(tmp_path):
    # A spawned worker would import the script, and so run it again.
    (script := tmp_path / "script.py").write_text(SCRIPT)
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (ran.stdout, ran.stderr) == ("200 True False\n", "")


def test_threads_and_restarts_share_one_computation(open_house, log):
    analyst = open_house().analyst
    with ThreadPoolExecutor(8) as threads:
        assert set(threads.map(lambda _: analyst.ask(noted, log, "chart"), range(8))) == {"chart"}
    assert (open_house().analyst.ask(noted, log, "chart"), log.read_text()) == ("chart", "chart ")


@pytest.mark.parametrize(
    ("function", "rules"),
    [(game.odds.chart, game.rules) for game in GAMES.values()]
    + [(function, BlackjackRules()) for function in (topics, figures, surveyed)],
)
def test_a_stored_answer_reads_back_as_it_was_computed(open_house, function, rules):
    open_house().analyst.ask(function, rules)
    restarted = open_house().analyst
    assert restarted.knows(function, rules)
    assert _plain(restarted.ask(function, rules)) == _plain(shared_call(function, rules))


def _plain(value):
    """A sequence may come back as another kind of sequence, but a record as no other record."""
    if isinstance(value, dict):
        return [(key, _plain(each)) for key, each in value.items()]
    if isinstance(value, list | tuple):
        return getattr(value, "_fields", None), [_plain(each) for each in value]
    return value


def test_a_corrected_solver_serves_no_old_answer(open_house, log, tmp_path, monkeypatch):
    for folder, source in (("old", "LIMIT = 22"), ("new", "LIMIT = 21")):
        (tmp_path / folder / "odds").mkdir(parents=True)
        (tmp_path / folder / "odds/solver.py").write_text(source)
        monkeypatch.setattr("blackjack.analyst.PACKAGE", tmp_path / folder)
        open_house().analyst.ask(noted, log, "chart")
    assert edition_of(tmp_path / "old") != edition_of(tmp_path / "new")
    assert log.read_text() == "chart chart "


def test_the_oldest_stored_answer_makes_room(open_house, log, monkeypatch):
    # There are more tables' rules than anybody has disk for.
    monkeypatch.setattr("blackjack.storage.solutions.MOST", 2)
    analyst = open_house().analyst
    for name in "abc":
        analyst.ask(noted, log, name)
    restarted = open_house().analyst
    assert [restarted.knows(noted, log, name) for name in "abc"] == [False, True, True]


def test_memory_forgets_the_answer_least_lately_used(house, log, monkeypatch):
    monkeypatch.setattr("blackjack.analyst.REMEMBERED_ONLY", 2)
    for name in "abacab":
        house.analyst.ask(noted, log, name, store=False)
    assert log.read_text() == "a b c b "


def test_an_answer_that_cannot_be_stored_is_still_given(house, log, monkeypatch):
    # A full disk can still be read.
    monkeypatch.setattr(house.database, "write", Mock(side_effect=Unavailable("the disk is full")))
    assert house.analyst.ask(noted, log, "chart") == "chart"


def test_a_failure_reaches_the_asker_and_is_not_remembered(house):
    # Or one moment without memory would spoil a chart until the next restart.
    with pytest.raises(ValueError, match="many"):
        house.analyst.ask(int, "many")
    assert not house.analyst.knows(int, "many")
