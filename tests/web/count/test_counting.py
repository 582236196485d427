"""Guards /count as it works without a script: drills and their records, and indices."""

from unittest.mock import Mock

import pytest
import sqlalchemy as sa

from blackjack.analyst import Pending
from blackjack.school.counting.drills import run_of
from blackjack.school.counting.questions import Drill
from blackjack.storage.schema import counting
from blackjack.web import create_app
from tests.web.browsing import visiting


@pytest.fixture
def app(house):
    return create_app(house)


def begun(app, drill, **chosen):
    browser = visiting(app, f"/count/drills/{drill}")
    browser.press("Begin", **chosen)
    return browser


def question(house, browser, drill):
    player = house.players.find(browser.session["player"])
    return run_of(house.school.count_drills.records(player)[drill]).question


def answer(house, browser, drill, *, right=True):
    asked = question(house, browser, drill)
    if not asked.choices:
        return browser.press("Answer", action=str(int(asked.answer) + (not right)))
    return browser.press(next(each for each in asked.choices if (each == asked.answer) == right))


@pytest.mark.parametrize(
    "drill",
    [
        each if each in (Drill.TAGS, Drill.INDICES) else pytest.param(each, marks=pytest.mark.slow)
        for each in Drill
    ],
)
def test_every_drill_can_be_finished_with_no_script_and_no_hurry(app, house, clock, drill):
    # Nobody is timed out, and every picture has words.
    browser = begun(app, drill)
    assert all(svg.get("aria-label") for svg in browser.page.soup.select("#question svg"))
    clock.now += 3600
    while question(house, browser, drill):
        answer(house, browser, drill)
    assert "Your best run yet" in browser.page.text
    assert "100% right in 3,600.0 s" in browser.open("/count").text


def test_a_quicker_run_is_the_best_only_if_it_is_as_accurate(app, house, clock):
    # Guessing at once must not set a record.
    browser = begun(app, "deck")
    for seconds, right, best in ((40, True, 40), (1, False, 40), (50, True, 40), (30, True, 30)):
        clock.now += seconds
        assert f"100% right in {best}.0 s" in answer(house, browser, "deck", right=right).text
        browser.press("Again")
    assert "All runs: 75% right" in browser.open("/count").text


def test_a_drill_asks_what_it_shows(app, house):
    # The answer is worked out here from the page alone.
    browser = begun(app, "true")
    for _ in range(9):
        running, decks = (
            float(each.replace("−", "-")) for each in browser.page.says("#question dd")
        )
        assert browser.press("Answer", action=f"{running // decks:.0f}").says(".ruling") == [
            "Right."
        ]
    browser = begun(app, "deck")
    ranks = [use["href"][-2] for use in browser.page.soup.select("#question use")]
    count = sum((rank in "23456") - (rank in "TJQKA") for rank in ranks)
    assert "1 of 1" in browser.press("Answer", action=str(count)).says("#result")[0]


def test_a_double_click_or_a_slip_of_the_keyboard_answers_nothing(app):
    # Either would spoil a run.
    browser = begun(app, "true")
    form = browser.page.form("Answer", action="−1")
    browser.send(form)
    assert "2 of 10" in browser.send(form).text
    page = browser.press("Answer", action="1.5")
    assert "2 of 10" in page.text
    assert "whole number" in page.text


def test_a_missed_index_comes_first_in_the_next_run(app, house, clock):
    # The known ones make way for those that have not been asked.
    browser, asked = begun(app, "indices"), []
    for number in range(10):
        asked += browser.page.data("cell")
        answer(house, browser, "indices", right=number != 4)
    clock.now += 60
    assert browser.press("Again").data("cell") == [asked[4]]
    assert answer(house, browser, "indices").data("cell")[0] not in asked


def test_the_indices_stand_beside_the_chart(app):
    # One sheet is what a learner prints.
    page = visiting(app, "/count/indices").page
    assert page.says("[data-cell=hard-15-T]")[0].startswith("Hard 15 against 10 Hit +4 Stand")
    assert len(page.says(".grid td")) == 340


def test_the_drill_under_a_list_of_indices_is_for_that_lists_rules(app):
    browser = visiting(app, "/count/indices")
    house_drill = browser.page.link("Drill the indices")
    browser.open("/my-table?decks=2")
    browser.press("choose")
    browser.open(house_drill)
    assert browser.page.says("[data-table=other] b") == ["House"]
    assert "decks=6" in browser.press("Begin").url


def test_a_drills_record_is_kept_until_its_player_is_deleted(app, house):
    browser = begun(app, "tags")
    house.players.delete(house.players.find(browser.session["player"]))
    with house.database.read() as connection:
        assert not any(connection.execute(sa.select(table)).all() for table in counting.PERSONAL)


def test_a_cold_page_comes_at_once_and_asks_again(app, house, monkeypatch):
    monkeypatch.setattr(house.analyst, "ask", Mock(side_effect=Pending))
    for url in ("/count/ramp", "/count/indices", "/count/drills/indices"):
        soup = visiting(app, url).page.soup
        assert soup.select_one("[data-computing]")
        assert soup.select_one("noscript meta[http-equiv=refresh]")
