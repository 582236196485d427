"""Guards the learning pages, as a browser without JavaScript meets them."""

import pytest

from blackjack.games.blackjack.rules import PRESETS
from blackjack.school.curriculum import LESSONS
from tests.house.playing import stored
from tests.web.browsing import Browser, visiting


def test_a_visit_finds_340_new_cells_and_stores_nothing(app, house):
    # Crawlers follow every link.
    browser, before = visiting(app, "/learn"), stored(house)
    assert (len(set(browser.page.data("cell"))), set(browser.page.data("state"))) == (340, {"new"})
    browser.follow("Hard 16 against 10")
    assert "/analysis?" in browser.page.link("Analyse it")
    assert browser.follow("Drill it").data("cell") == ["hard-16-T"]
    for url in ("/practice", "/practice?drill=mistakes", "/learn/tests/exam", "/practice/summary"):
        assert browser.open(url).status == 200
    assert stored(house) == before


@pytest.mark.parametrize(
    "rules",
    [
        "",
        pytest.param(
            "surrender=1&insurance=1&hole_card=0&max_hands=1&double=10-11&payout=6:5",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_each_lesson_that_the_table_has_opens_with_a_picture_and_a_drill(app, rules):
    # Lessons quote moves that some tables do not have.
    browser = visiting(app, f"/learn/table?{rules}")
    browser.press("choose")
    for lesson in LESSONS:
        page = browser.open(f"/learn/lessons/{lesson}")
        if lesson in ("surrender", "insurance") and not rules:
            assert page.status == 404
            continue
        assert page.says("figure"), lesson
        if lesson != "money":
            assert browser.follow("Start the drill").legal
    assert browser.press("Finish the lesson").says(".stops .tag") == ["Finished"]


@pytest.mark.parametrize(
    ("rules", "lesson", "truth"),
    [
        ("", "round", "On a tie you keep your bet"),
        ("ties=17-19", "round", "the dealer wins a tie on any total from 17 to 19"),
        ("ties=17-19", "totals", "a tie on 17 loses"),
        pytest.param(
            "decks=1&soft17=hit&insurance=1", "round", "also draws on a 17", marks=pytest.mark.slow
        ),
        # 16 in 51.
        pytest.param(
            "decks=1&soft17=hit&insurance=1",
            "insurance",
            "worth about −0.03 bets",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_a_lesson_says_what_is_true_of_the_learners_table(app, rules, lesson, truth):
    # Lost ties cost more than every other rule together, and no usual chart allows for them.
    browser = visiting(app, f"/learn/table?{rules}")
    browser.press("choose")
    assert truth in browser.open(f"/learn/lessons/{lesson}").text


@pytest.mark.parametrize(
    ("preset", "truths", "untruths"),
    [
        (
            "House",
            ["Split aces against any card,", "Hit soft 18 against 9, 10, or A.", "says Ds, stand"],
            ["lets you split", "says Rh"],
        ),
        pytest.param(
            "Swedish pub",
            [
                "Stand on 17 against any card but A.",
                "only on a hard total from 9 to 11",
                "Hit soft 18 against any card but 6 or 7.",
                "Split 8s against any card but 9, 10, or A.",
                "lets you split again",
            ],
            ["worst total", "Ds", "urrender"],
            marks=pytest.mark.slow,
        ),
    ],
)
def test_the_lessons_teach_the_moves_of_the_tables_own_chart(app, preset, truths, untruths):
    browser = visiting(app, f"/learn/table?{PRESETS[preset].notation.replace(' ', '&')}")
    browser.press("choose")
    lessons = ("totals", "doubling", "soft", "pairs", "drawn")
    text = " ".join(
        " ".join(browser.open(f"/learn/lessons/{name}").says(".passage")) for name in lessons
    )
    assert [each for each in truths + untruths if each in text] == truths


def test_a_newcomer_is_greeted_with_a_hand_and_gets_figures_once_it_is_answered(app):
    browser = visiting(app, "/learn")
    assert not browser.page.says(".scores")
    browser.follow("Try this hand")
    browser.press("stand")
    assert browser.open("/learn").says("#welcome, #headline h2") == ["What your gaps cost"]


def test_a_wrong_verdict_survives_a_reload_and_a_second_post(app):
    # Back and reload ask for its address again, and a double click sends the form again.
    browser = visiting(app, "/practice?drill=hard-20-6")
    form = browser.page.form("hit")
    pages = [browser.send(form), browser.reload(), browser.send(form)]
    assert [(page.data("grade"), page.legal) for page in pages] == [(["blunder"], set())] * 3
    assert "/analysis?" in browser.page.link("Why?")
    assert browser.press("Next hand").says("#to-go") == ["5 to go"]


def test_a_right_answer_brings_the_next_hand_and_the_last_a_summary(app):
    # Opening the drill again must then show a question, and not the summary.
    browser = visiting(app, "/practice?drill=hard-20-6")
    assert browser.press("stand").says("#remark, #to-go") == ["4 to go", "Right."]
    assert browser.play(*["stand"] * 4).says(".scores dd")[0] == "5 of 5"
    assert browser.open("/practice?drill=hard-20-6").data("cell") == ["hard-20-6"]
    assert browser.open("/learn").data("state").count("learning") == 5


def test_your_mistakes_are_from_the_game_last_played_and_say_when_they_are_learnt(app):
    # Staying on 0 is a blunder.
    browser = visiting(app, "/")
    browser.press("stay")
    browser.open("/practice?drill=mistakes")
    assert "1 mistake needs one more right answer" in browser.press("roll").text
    browser.follow("Another sitting")
    assert "A total of 0: that mistake is learnt." in browser.press("roll").text
    assert "No mistakes to learn" in browser.follow("Another sitting").text


@pytest.mark.slow
def test_the_exam_survives_a_reload_and_tells_nothing_until_the_end(app):
    # It is kept with the player, so another device finds it too.
    browser = visiting(app, "/learn/tests/exam")
    browser.press("Begin the exam")
    page = browser.press("stand")
    again = Browser(app, browser.cookie)
    again.open("/learn")
    assert (again.follow("Continue").text, page.says(".right, .wrong, #ruling")) == (page.text, [])
    result = browser.play(*["stand"] * 49)
    score = int(result.says(".scores dd")[0].split()[0])
    assert (result.says("h1"), len(result.says(".misses li"))) == (["Not yet"], 50 - score)
    assert f"Your best is {score} of 50" in browser.open("/learn").text
