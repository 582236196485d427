"""Guards what version 1.1 wrote, with rows in every table, as test_released.py guards 1.0's.

If this fails, write a migration. The dump and the secrets below stay as they are.
"""

import io

import pytest

from blackjack.records.verify import verify
from blackjack.school.counting.drills import run_of
from blackjack.school.counting.questions import Drill
from blackjack.storage.skills import Skill
from blackjack.web import create_app
from tests.storage.books import check_ladder_and_totals, contents
from tests.web.browsing import Browser

COOKIE_NAME = "baize-b944233f"
COOKIE = (
    ".eJyNjc0Kg0AMhN8lZwWzrq7ry0iym5VWa8WfQhHfvaGFXttDYCaZb3JAN8tyo0mmDdpt2SWDsC6p2-6DTNBCg6EM1iM"
    "yRSwEa8dlStZ7Z51n5No1NkabIIORpn6nXpRaH-rnkZ6yqHNNaGyqhJILZIyNham5MkWkijl51Owq729GLzma3FS624h"
    "HWaE9gEcKw1VHI1_d_lEbL0EMKvURv5HzfAFpR1EV.ay6gig.EL_N93hI9BhQIxdPIvByBG7BIaU"
)
RECOVERY_TOKEN = "PhuKWjuob4NAXtOQNLfxoXTL8wcFnkGK"
ROBOT = {"Authorization": "Bearer jEuO_UCSYpRk4foVEwKZfrm5g9TnIrvG"}
SHARED = "/tables/cb49ff14c2bed7376600a87b"
OPEN_MATCH = "/matches/a5ceb7fc8251b0c4a63ca856"
CLOSED_MATCH = "/matches/cdaa242538b2364ace671a8b"
ROUNDS = 10


@pytest.fixture
def upgraded(open_release):
    return open_release("1.1")


@pytest.fixture
def browser(upgraded):
    browser = Browser(create_app(upgraded))
    browser.client.set_cookie(COOKIE_NAME, COOKIE)
    return browser


@pytest.mark.slow
def test_every_page_opens_for_the_player_of_that_day(browser):
    # Each reads another table, or another stored form. Those that solve shoes are too slow here.
    paths = [
        *("/dice21", "/blackjack", SHARED, "/me", "/highscore", "/highscore/skill"),
        *("/history", *(f"/history/{number}" for number in range(1, ROUNDS + 1))),
        *("/review?game=dice21", "/review?game=blackjack", "/practice", "/learn"),
        *("/learn/tests/exam", "/learn/tests/dice21", "/count"),
        *("/count/drills/true?run=1", "/count/drills/indices?run=1", "/daily", "/matches"),
        *(OPEN_MATCH, f"{OPEN_MATCH}/results", CLOSED_MATCH, f"{CLOSED_MATCH}/class"),
    ]
    for path in paths:
        page = browser.open(path)
        assert (page.status, page.soup.html["lang"]) == (200, "sv"), path
        assert page.url.endswith(path)
    assert len(browser.open("/history").data("proof")) == ROUNDS
    assert "Åsa 🎲" in browser.open(CLOSED_MATCH).text


def test_what_the_player_had_learnt_is_kept(upgraded):
    # A page would open just as well if a migration had emptied these.
    school, asa = upgraded.school, upgraded.players.by_token(RECOVERY_TOKEN, machine=False)
    progress = school.path.progress(asa)
    assert (asa.name, asa.language) == ("Åsa 🎲", "sv")
    assert progress.syllabus.rules.surrender
    assert progress.learner.lessons == {"money": "read", "dice21": "tested"}
    assert progress.mistakes
    assert progress.headline.cost > 0
    assert len(school.practice.question(asa).sitting.answers) == 2
    assert school.exams.paper(asa, "exam").sitting.score == 1
    records = school.count_drills.records(asa)
    assert records[Drill.TRUE].best_share == 1
    assert run_of(records[Drill.INDICES]).question.index.cell == "hard-12-3"
    plan = school.plans.of(asa)
    assert (str(plan.ramp), plan.bankroll) == ("0:0 1:1 3:4", 500)
    account = school.reviews.review(asa, upgraded.games["blackjack"], None).account
    assert (account.result, account.mistakes, account.clock) == (-500, -2279, -82)


def test_a_felt_and_a_course_that_differ_are_both_kept_until_the_next_choice(browser, upgraded):
    asa = upgraded.players.by_token(RECOVERY_TOKEN, machine=False)

    def felt_and_course():
        felt = upgraded.my_table.felt(asa, upgraded.games["blackjack"])
        return felt.notation, upgraded.school.syllabuses.rules(asa).notation

    assert browser.open("/my-table").says("#two-tables")
    assert felt_and_course() == ("", "surrender=true")
    assert not browser.press("choose").says("#two-tables")
    assert felt_and_course() == ("surrender=true", "surrender=true")
    assert browser.open("/blackjack").totals("player") == [13]  # The round in play goes on.


def test_a_daily_from_before_the_upgrade_counts_for_skill(upgraded, clock):
    asa = upgraded.players.by_token(RECOVERY_TOKEN, machine=False)
    assert upgraded.dailies.skills(asa).rows == []  # It is unfinished, and its day is not over.
    clock.now += 24 * 60 * 60
    assert upgraded.dailies.skills(asa).rows == [Skill(None, asa, days=1, decisions=2, cost=0)]


def test_the_rounds_in_play_are_finished_and_verify(browser, upgraded):
    # A round that no longer replayed would be voided, and so would quietly count for nothing.
    for path, total, action in (("/dice21", 2, "stay"), ("/blackjack", 13, "stand")):
        assert browser.open(path).totals("player") == [total]
        assert browser.press(action).result
    browser.open(OPEN_MATCH)
    assert browser.press("stay").result

    api = browser.client
    move = {"action": "stand", "turn": api.get(f"/api/v1{SHARED}", headers=ROBOT).json["turn"]}
    table = api.post(f"/api/v1{SHARED}/moves", json=move, headers=ROBOT).json
    assert table["result"]
    assert table["rules"]["ties"] == "17-19"  # These rules were waiting for the round to end.

    fields = browser.open("/blackjack").form("deal").fields
    browser.open("/blackjack/shuffle", method="POST", data=fields)  # Which reveals the seed.
    report = verify(io.BytesIO(api.get("/history.jsonl").data))
    assert (report.checked, report.waiting) == (ROUNDS + 3, 2)  # The open match keeps its seed.
    check_ladder_and_totals(contents(upgraded.database))
