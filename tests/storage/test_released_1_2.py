"""Guards what version 1.2 wrote, with rows in every table, as test_released.py guards 1.0's.

If this fails, write a migration. The dump and the secrets below stay as they are.
"""

import io

import pytest

from blackjack.records.verify import verify
from blackjack.web import create_app
from tests.storage.books import check_ladder_and_totals, contents
from tests.web.browsing import Browser

COOKIE_NAME = "baize-1a23aada"
PUPIL = (
    ".eJyNjM0KgzAQhN9lzwrZmP-XkU3cQKu1EtNDEd-9oYVe28PAMHzfHDBuXG608loh1PLgDtJe8ljvM68QwFmTrHfkl"
    "JUm24HJx4ya0CrKBqNj6VkQQQfbQk8uzUF0g4hKaDf5lDAnTVkp1FYbdo5NY3d-v0shbS-wR922SnHhHcIBcaE0X1s"
    "a8u3hj9vpklhisz7lt3KeL5VFShk.azNQEA.oNOo9ROMY1DVEtxln-eqPjmxlgI"
)
TEACHER = (
    ".eJyNjM0KgzAQhN9lzwrJmh82LyObZAOt1kq0hyK-e0MLvbaHgWH4vjlgXKXeeJFlh7DXh3SQtlrG_T7JAgGIhujjk"
    "AbxbJxzORZrDDF6yRKV5YK5FELoYJ35KbU5RottEimNkogomyjEIgm9U465sZu831Gh75XutW3bznGWDcIBceY0XVs"
    "a8u3hj9t8SYK6WZ_yWznPF7trTNw.azNP6A.DnIoZO7hM52Dg7hQWnqusZ-94e8"
)
CLASS, SHORT_CODE = "/classes/d8ed06a6b886070319801053", "K8MK06C6F"
MATCH = "/matches/715219568dd56f44a4fa9530"
SHARED = "/tables/cf899f1bfe7db3dd6301ddd6"


@pytest.fixture
def upgraded(open_release):
    return open_release("1.2")


@pytest.fixture
def pupil(upgraded):
    return returning(upgraded, PUPIL)


def returning(house, cookie):
    browser = Browser(create_app(house))
    browser.client.set_cookie(COOKIE_NAME, cookie)
    return browser


@pytest.mark.slow
def test_every_page_opens_for_the_player_of_that_day(pupil):
    paths = [
        *("/today", "/me", "/my-table", "/highscore", "/highscore/skill", "/history", "/history/1"),
        *("/review?game=blackjack", "/practice", "/learn", "/learn/tests/exam", "/daily"),
        *("/count/drills/tags?run=1", "/count/test", CLASS, MATCH, SHARED),
    ]
    for path in paths:
        page = pupil.open(path)
        assert (page.status, page.url.endswith(path)) == (200, True), path
    scores = pupil.open("/count/test/1").says("#scores dd:not(.short)")
    assert scores == ["0 of 1", "0 of 3", "0 of 3"]


def test_the_class_keeps_its_code_its_member_and_their_figures(upgraded):
    page = returning(upgraded, TEACHER).open(CLASS)
    row = ["Åsa 🎲", "1/8", "17%", "2.49", "–", "992", "15 Jan 2027", "0.19"]
    assert page.data("join") == [SHORT_CODE]
    assert page.says("[data-member] > *") == row


def test_the_puzzles_the_table_and_the_plan_are_kept(pupil, upgraded):
    page = pupil.open("/puzzles")
    assert page.data("position") == ["game=blackjack&hand=5+5&up=2"]
    assert page.says(".plot td") == ["800", "934", "963", "848", "992"]
    assert "Your best run: 2" in pupil.open("/today").text
    asa = upgraded.players.find(pupil.session["player"])
    rules = upgraded.my_table.rules(asa, upgraded.games["blackjack"])
    assert rules.notation == "decks=2 penetration=0.25 surrender=true"
    ramp, *money = upgraded.school.plans.of(asa)
    assert (str(ramp), money) == ("0:15 2:30 3:100 4:150", [20_000, 15, 150, 80])


def test_the_rounds_in_play_go_on_and_verify(pupil, upgraded):
    assert pupil.open("/count/test/table").totals("player") == [11]
    for path, total, action in (("/dice21", 2, "stay"), ("/blackjack", 14, "stand")):
        assert pupil.open(path).totals("player") == [total]
        assert pupil.press(action).result
    report = verify(io.BytesIO(pupil.client.get("/history.jsonl").data))
    assert report.checked + report.waiting == 26
    check_ladder_and_totals(contents(upgraded.database))
