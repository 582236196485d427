"""Guards what can be chosen in a sitting, and where its pages lead."""

import pytest

from blackjack.school.path import Next, Progress
from tests.web.browsing import Browser, visiting


def test_an_exam_can_be_given_up_and_its_old_page_then_answers_nothing(app):
    browser = visiting(app, "/learn/tests/exam")
    old = browser.press("Begin the exam").form("stand")
    browser.press("stand")
    browser.press("Give up")
    assert "Finish the exam" not in Browser(app, browser.cookie).open("/learn").text
    browser.press("Begin the exam")
    page = browser.send(old)
    assert ("That test has ended" in page.text, page.says("#to-go")) == (True, ["50 to go"])


@pytest.mark.parametrize("address", ["/practice?drill=soft", "/learn/tests/exam"])
def test_with_the_totals_hidden_the_cards_are_said_instead(app, address):
    browser = visiting(app, "/learn/tests/exam")
    browser.press("Begin the exam")
    question = browser.open(address).says("#message strong")
    page = browser.press("Hide the totals")
    assert (page.url.endswith(address), page.says("#message strong")) == (True, ["Add it up"])
    assert page.says("#no-totals")[0].lower().count(" of ") >= 3
    assert not browser.open("/puzzles").says("#no-totals")  # Which has no switch.
    browser.open(address)
    assert browser.press("Show the totals").says("#message strong") == question


def test_a_mistake_from_another_table_says_how_its_rules_differ(open_app):
    browser = visiting(open_app(cards="T 6 T T 5 5"), "/blackjack")
    browser.play("deal", "hit")
    browser.open("/my-table?surrender=true")
    browser.press("choose")
    page = browser.open("/practice?drill=mistakes")
    assert page.says("#message span") == ["At another table: No surrender"]


def test_your_mistakes_are_the_other_games_when_this_one_has_none(app):
    browser = visiting(app, "/")
    browser.press("stay")
    page = browser.open("/practice?drill=mistakes&game=blackjack")
    assert page.says("h1") == ["No mistakes to learn in Blackjack"]
    assert browser.follow("Your mistakes in Dice 21").legal == {"roll", "stay"}


@pytest.mark.parametrize(("penetration", "onward"), [(0.75, "/count"), (0, "/blackjack")])
def test_continue_leaves_out_counting_where_every_round_is_shuffled(
    app, monkeypatch, penetration, onward
):
    monkeypatch.setattr(Progress, "next", Next.PLAY)
    browser = visiting(app, f"/my-table?penetration={penetration}")
    browser.press("choose")
    assert browser.open("/learn").link("Continue").endswith(onward)
