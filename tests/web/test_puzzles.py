"""Puzzles as a browser without JavaScript meets them: rated, shared and in a run."""

import secrets
from random import Random
from unittest.mock import Mock

import pytest

from blackjack.analyst import Analyst, Pending
from blackjack.school.puzzles.puzzle import Puzzle
from tests.house.playing import stored
from tests.web.browsing import visiting
from tests.web.test_account import recovery_link

GONE = "AAAA22233344666777788889999" + "T" * 11
END_OF_A_SHOE = f"/puzzles?hand=T+6&up=T&decks=1&seen={GONE}"


@pytest.fixture(autouse=True)
def _busy_analyst(monkeypatch):
    """No puzzle waits for it."""
    monkeypatch.setattr(Analyst, "ask", Mock(side_effect=Pending))


@pytest.fixture(autouse=True)
def _seeded_players(monkeypatch):
    """A player's puzzles follow from their id."""
    rng = Random(21)
    seeded = Mock(wraps=secrets, token_hex=lambda size: rng.randbytes(size).hex())
    monkeypatch.setattr("blackjack.house.players.secrets", seeded)


def move(page, *, right=True):
    return Puzzle.read(*page.data("position")).ranking[0 if right else -1]


def solve(browser, *, right=True):
    return browser.press(move(browser.page, right=right))


def worths(page):
    return dict(zip(page.data("action"), page.data("ev"), strict=True))


def rating(page):
    return int(*page.data("rating"))


def test_a_visit_stores_nothing_and_a_reload_brings_the_same_puzzle(app):
    before = stored(app.extensions["house"])
    browser = visiting(app, "/puzzles")
    assert browser.page.data("position") == browser.reload().data("position")
    browser.open("/puzzles/run")
    assert stored(app.extensions["house"]) == before
    browser.open("/puzzles")
    solve(browser)
    assert browser.press("Next puzzle").data("position") == browser.reload().data("position")


def test_an_answer_moves_the_rating_and_has_the_worths_of_its_analysis(app):
    browser = visiting(app, "/puzzles")
    (position,), legal = browser.page.data("position"), browser.page.legal
    answer = solve(browser)
    assert rating(answer) > 800
    assert set(answer.data("action")) == legal
    assert answer.link("Analyse").endswith(f"/analysis?{position}")
    assert worths(answer) == worths(browser.follow("Analyse"))
    assert browser.open("/puzzles").data("position") != [position]
    missed = solve(browser, right=False)
    assert rating(missed) < rating(answer)
    assert missed.says(".kinds li")[0] == "From the chart 1 of 2"
    assert missed.says(".plot td") == ["800", str(rating(answer)), str(rating(missed))]
    assert f"Rating {rating(missed)}" in browser.open("/today").text


def test_only_the_first_answer_counts(app):
    browser = visiting(app, "/puzzles")
    second_thought = browser.page.form(move(browser.page))
    first = solve(browser, right=False)
    again = browser.send(second_thought)
    assert (rating(again), again.data("solved")) == (rating(first), ["false"])
    assert again.says("#notice") == [
        "That puzzle was already answered. Only the first answer counts."
    ]


def test_the_rating_and_the_open_puzzle_follow_a_recovery_link_and_go_with_a_deletion(app):
    browser = visiting(app, "/puzzles")
    earned, position = rating(solve(browser)), browser.open("/puzzles").data("position")
    phone = visiting(app, recovery_link(browser))
    phone.press("Continue")
    assert (rating(phone.open("/puzzles")), phone.page.data("position")) == (earned, position)
    phone.open("/me/delete")
    phone.press("Yes, delete")
    assert rating(browser.open("/puzzles")) == 800


def test_a_move_that_is_not_offered_changes_nothing(app):
    browser = visiting(app, "/puzzles")
    form, before = browser.page.form("hit"), stored(app.extensions["house"])
    page = browser.send(form._replace(fields=form.fields | {"action": "surrender"}))
    assert page.status == 400
    assert "not one of this puzzle’s moves" in page.text
    assert stored(app.extensions["house"]) == before


def test_while_a_pool_is_being_found_another_kind_is_set(app, monkeypatch):
    monkeypatch.setattr("blackjack.school.puzzles.rating.START", 1680)
    monkeypatch.setattr("blackjack.school.puzzles.rating._SPREAD", 0)
    assert visiting(app, "/puzzles").page.data("kind") == ["shoe"]
    assert Analyst.ask.call_count == 2


def test_a_miss_does_not_move_the_map(app):
    solve(visiting(app, "/puzzles"), right=False)
    written = {name for name, rows in stored(app.extensions["house"]).items() if rows}
    assert written.isdisjoint({"memories", "flashcards", "learners", "sittings"})


def test_a_shared_puzzle_is_the_same_for_all_and_is_not_rated(app):
    sender = visiting(app, "/puzzles")
    position = sender.page.data("position")
    link = solve(sender).soup.select_one("#share input")["value"]
    before, friend = stored(app.extensions["house"]), visiting(app, link)
    assert friend.page.data("position") == position
    assert (solve(friend).data("solved"), rating(friend.page)) == (["true"], 800)
    assert stored(app.extensions["house"]) == before


def test_the_end_of_a_shoe_lays_out_its_cards_and_says_which_tipped_it(app):
    browser = visiting(app, END_OF_A_SHOE)
    assert browser.page.says(".left-over") == ["2, 3, 4, 4, 5, 5, 5, 5, 10, 10, 10,"]
    answer = browser.press("hit")
    assert answer.says("#message strong") == ["No, Double is best"]
    assert answer.says("#ruling") == [
        "The chart says Hit. What tipped it: more fives than usual, no sixes left."
    ]


def test_the_rules_that_are_unlike_the_players_own_stand_out_and_the_analysis_keeps_them(app):
    browser = visiting(app, "/puzzles?hand=T+5&up=T")
    assert browser.page.says(".says em") == []
    browser.open("/my-table?surrender=true&soft17=hit")
    browser.press("choose")
    page = browser.open("/puzzles?hand=T+5&up=T")
    assert page.says("#in-force em") == ["Dealer stands on all 17s", "No surrender"]
    assert worths(solve(browser)) == worths(browser.follow("Analyse"))


@pytest.mark.parametrize(
    ("hand", "ruling"),
    [
        ("6+5&up=T", "The chart says Double. What tipped it: No hole card."),
        ("T+5&up=A", "The chart’s move holds here too."),
    ],
)
def test_a_changed_rule_is_shown_and_the_answer_says_whether_it_mattered(app, hand, ruling):
    browser = visiting(app, f"/puzzles?hand={hand}&hole_card=false")
    assert browser.page.says("#message mark") == ["No hole card"]
    assert browser.press("hit").says("#ruling") == [ruling]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("hand=T+6&up=T", "no move is clearly best"),
        ("hand=T+9&up=T&seen=5", "too many cards"),
        ("hand=A+T&up=A&insurance=true", "no puzzle"),
        ("up=T", "Give your cards"),
        ("hand=T+X&up=T", "not a card"),
        ("hand=T+9&up=T&decks=9", "The rule decks"),
    ],
)
def test_an_address_that_is_no_puzzle_says_why(app, query, cause):
    page = visiting(app, f"/puzzles?{query}").page
    assert page.status == 400
    assert cause in page.text


def test_three_misses_end_a_run_which_keeps_its_best_and_leaves_the_rating(app):
    browser = visiting(app, "/puzzles/run")
    browser.press("begin")
    for right in (True, False, True, False, False):
        page = solve(browser, right=right)
    assert page.says("#result") == ["Out of lives Score 2 A new personal best!"]
    assert browser.page.says("title") == ["Out of lives · Score 2 · Puzzle run · Baize"]
    assert "2 🟩🟥🟩🟥🟥 http" in page.soup.select_one(".copyable input")["value"]
    misses = [each["href"] for each in page.soup.select("#misses a")]
    assert [visiting(app, each).page.data("solved") for each in misses] == [["false"]] * 3
    browser.press("begin")
    for _ in range(3):
        page = solve(browser, right=False)
    assert page.says("#result") == ["Out of lives Score 0 Personal best: 2"]
    assert rating(browser.open("/puzzles")) == 800


def test_a_run_gets_harder_and_counts_no_answer_after_three_minutes(app, clock):
    browser, difficulties = visiting(app, "/puzzles/run"), []
    browser.press("begin")
    for _ in range(12):
        difficulties.append(Puzzle.read(*browser.page.data("position")).difficulty)
        clock.now += 14
        solve(browser)
    assert sum(difficulties[:4]) < sum(difficulties[-4:])
    assert browser.page.says("#clock") == ["12"]
    clock.now += 12
    assert solve(browser).says("#result") == ["Time is up Score 12 A new personal best!"]
