"""Guards `replay`: the worked rounds give their answers, and a bad line costs only itself."""

import io
import json
from pathlib import Path

import pytest

from blackjack.records.script import replay
from tests.records.exports import ALL_GAMES, as_file, export

CASES_FILE = Path(__file__).parents[1] / "cases" / "rounds.jsonl"
CASES = [json.loads(line) for line in CASES_FILE.read_text("utf-8").splitlines()]
ROUND = {"game": "blackjack", "bet": 10, "draws": "T T T 9", "actions": ["stand"]}
WON = {"status": "done", "totals": [20], "dealer": 19, "outcomes": ["win"], "net": 10}


def answer(line):
    (only,) = replay(as_file([line]), ALL_GAMES)
    return only


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_round_gives_its_answer(case):
    # Most of them are faults that players have met in other blackjack games.
    given = answer(case)
    given.pop("error", None)
    assert given == case["expect"]


@pytest.mark.parametrize(
    "change",
    [
        {"game": " BlackJack "},
        {"draws": " 10h  tS\tk 9d "},
        {"draws": "T T T 9 5 5"},
        {"actions": [" STAND "]},
        {"rules": {" Decks ": "1", "DAS": "no"}},
        {"rules": {"decks": 2.0}},
        {"seat": 1.0},
        {"bet": 10.0, "chips": 10.5},
        {"note": {"anything": None}},
    ],
    ids=str,
)
def test_spelling_and_extras_do_not_change_a_round(change):
    # Scripts are written by hand.
    assert answer(ROUND | change) == WON


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "poker"}, "no game 'poker'"),
        ({"game": None}, '"game" must be text'),
        ({"bet": True}, '"bet" must be a number'),
        ({"bet": "10"}, '"bet" must be a number'),
        ({"bet": 12.5}, "whole number"),
        ({"bet": 10.001}, "2 decimals"),
        ({"bet": 1001}, "only 1,000 chips"),
        ({"chips": 10**13}, "at most 13 digits"),
        ({"rules": []}, '"rules" must be an object'),
        ({"rules": {"decks": 9}}, "The rule decks"),
        ({"draws": ["T"]}, '"draws" must be text'),
        ({"draws": "T T X 9"}, "'X' is not a card"),
        ({"draws": "T T T"}, "more than the 3 draws"),
        ({"draws": "T T T 5"}, "more than the 4 draws"),
        ({"actions": "stand"}, '"actions" must be a list'),
        ({"actions": [1]}, 'Each of "actions" must be text'),
        ({"actions": ["\ud800"]}, "valid Unicode"),
        ({"actions": ["fold"]}, "'fold' is not possible"),
        ({"actions": ["stand", "hit"]}, "over before the action 'hit'"),
        ({"seat": 1.5}, '"seat" must be a whole number'),
        ({"seat": 7}, "no seat 7"),
        ({"seat": -1}, '"seat" must be 0 or more'),
        ({"others": [{"seat": 0, "bet": 1}]}, "same seat"),
        ({"others": [{"seat": 1}]}, '"bet" is missing'),
        ({"game": "dice21", "draws": "7"}, "'7' is not a roll"),
    ],
    ids=ascii,
)
def test_a_bad_round_is_refused_with_its_cause(change, cause):
    # A replay that repaired a bad line would give a confident wrong answer.
    given = answer(ROUND | change)
    assert given["status"] == "refused"
    assert given["error"].startswith("Line 1: ")
    assert cause in given["error"]


def test_later_lines_still_run_after_a_refusal():
    # Answers are matched to questions by their order.
    saved = b"{oops\n\n" + as_file([ROUND | {"bet": 0}, ROUND]).read()
    statuses = [each["status"] for each in replay(io.BytesIO(saved))]
    assert statuses == ["refused", "refused", "done"]


def test_the_largest_amounts_are_exact():
    # Thirteen digits and a half chip is near the end of what a float holds.
    most = 10**13 - 1
    line = {"game": "blackjack", "chips": most + 0.99, "bet": most, "draws": "A 9 K 8"}
    assert answer(line)["net"] == 14_999_999_999_998.5


def test_seats_play_in_the_order_of_their_numbers():
    # The seat that is asked about is not always the first to get a card.
    others = {"seat": 3, "others": [{"seat": 1, "bet": 50}], "actions": ["stand", "stand"]}
    assert answer(ROUND | others | {"draws": "5 T T 5 T 9"}) == WON


@pytest.mark.parametrize("game", ALL_GAMES)
def test_an_export_replays_as_it_is(game):
    # History is documented as a script, also from a shared table.
    lines = export(game, 20, bots=3)
    for line, given in zip(lines, replay(as_file(lines), ALL_GAMES), strict=True):
        assert given.pop("status") == "done"
        assert given.items() <= line.items()
