"""The coach's values match an independent analyser, and hold for any view of a real table."""

import csv
import json
import pickle
import random
import subprocess
import sys
from dataclasses import replace
from itertools import count
from pathlib import Path

import numpy as np
import pytest

from blackjack.casino.events import RoundEnded
from blackjack.casino.player import Bot, at_random
from blackjack.casino.seed import Seed
from blackjack.casino.table import Table
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.cards import DECK, VALUE
from blackjack.games.blackjack.odds.dealer import TOTALS, dealer_of
from blackjack.games.blackjack.odds.decision import Opponent, unseen_without
from tests.games.blackjack.scripted import ask, play

ROOT = Path(__file__).parents[3]
ODDS, HOUSE, WORDS = BLACKJACK.odds, BLACKJACK.rules, BLACKJACK.words
RULE_COLUMNS = ("decks", "soft17", "das", "max_hands", "surrender")


def cases(name):
    return list(csv.DictReader((ROOT / "tests/cases" / name).read_text().splitlines()))


@pytest.mark.parametrize(
    "up", ["A", "6", *(pytest.param(up, marks=pytest.mark.slow) for up in "2345789T")]
)
def test_every_reference_decision_is_met(up):
    # The figures come from another program, so a shared mistake is unlikely.
    rows = [case for case in cases("decisions.csv") if case["up"] == up]
    assert rows
    for case in rows:
        rules = HOUSE.changed({key: case[key] for key in RULE_COLUMNS})
        cards = (case["hand"], up, case["seen"])
        expected = {
            key: float(case[key]) for key in ("stand", "hit", "double", "split") if case[key]
        }
        if "split" in expected and rules.max_hands > 2:
            never_resplit = ask(replace(rules, max_hands=2), *cards).values["split"]
            expected["split"] = max(expected["split"], never_resplit)
        if rules.surrender and len(case["hand"].split()) == 2:
            expected["surrender"] = -0.5
        advice = ask(rules, *cards)
        assert dict(advice.values) == pytest.approx(expected, abs=1e-8), case
        assert advice.best == case["best"], case
        assert len(WORDS.reason(advice.reason)) <= 100, WORDS.reason(advice.reason)


def test_every_reference_decision_without_a_hole_card_or_with_lost_ties_is_met():
    # These rules change the price of a natural and of a tie, which every value rests on.
    for case in cases("decisions-europe.csv"):
        rules = HOUSE.changed(
            {key: case[key] for key in HOUSE.options() if key in case and key != "double"}
        )
        expected = {
            key: float(case[key]) for key in ("stand", "hit", "double", "split") if case[key]
        }
        advice = ask(rules, case["hand"], case["up"], case["seen"])
        assert advice.values == pytest.approx(expected, abs=1e-8), case
        assert len(WORDS.reason(advice.reason)) <= 100


def test_every_reference_dealer_ending_is_met():
    # Every other value is built on these.
    for case in cases("dealer.csv"):
        dealer = dealer_of(
            Opponent.of(HOUSE.changed({"soft17": case["soft17"]}), VALUE[case["up"]])
        )
        shoes = np.array([unseen_without(int(case["decks"]), [case["up"]])])
        [ends], [no_natural] = dealer.ends(shoes), 1 - dealer.natural(shoes)
        expected = [float(case[key]) for key in (*(f"p{t}" for t in TOTALS), "blackjack", "bust")]
        found = [*ends, 1 - no_natural, no_natural - ends.sum()]
        assert found == pytest.approx(expected, abs=1e-8), case


def test_the_hole_card_changes_no_advice():
    # A coach that knew it would be cheating.
    assert ODDS.advise(play("T T 6 5"), counting=True) == ODDS.advise(play("T T 6 K"))


def test_every_seats_cards_are_out_of_the_shoe():
    # They are in plain sight.
    view = play("T 5 T 6 4 9", seats=2)
    assert ODDS.advise(view) == ask(HOUSE, "T 6", "T", seen="5 4")


def test_earlier_rounds_matter_only_when_counting():
    # Otherwise sound basic strategy would be called a mistake.
    view = play("T T 6 9")
    view = view._replace(seen=("5",) * 12 + view.seen)
    assert ODDS.advise(view).best == "hit"
    assert ODDS.advise(view, counting=True) == ask(HOUSE, "T 6", "T", seen="5 " * 12)
    assert ODDS.advise(view, counting=True).best == "stand"


def test_counting_without_seen_cards_still_counts_the_table():
    # Stored views have none.
    view = play("T T 6 9")
    assert ODDS.advise(view._replace(seen=()), counting=True) == ODDS.advise(view)


def test_insurance_is_worth_what_the_unseen_tens_make_it():
    # Half a bet at 2 to 1, with 16 tens among 49 cards.
    advice = ODDS.advise(play("9 A 7 5", decks=1, insurance=True))
    assert dict(advice.values) == pytest.approx({"insure": 1.5 * 16 / 49 - 0.5, "decline": 0})
    assert "32.7%" in WORDS.reason(advice.reason)


def test_a_seat_with_one_spare_stake_splits_once_and_never_doubles():
    # A rich seat's figure would promise what this one cannot pay for.
    poor = ODDS.advise(play("8 6 8 T", chips=20)).values["split"]
    limited = ask(HOUSE.changed({"max_hands": 2, "das": False}), "8 8", "6").values["split"]
    assert poor == pytest.approx(limited, abs=1e-12)


def test_a_split_gains_from_every_stake_that_the_seat_can_use():
    # Three splits and four doubles are the most that it can.
    views = [play("8 6 8 T", chips=10 * stakes) for stakes in range(2, 10)]
    *rising, more = [ODDS.advise(view).values["split"] for view in views]
    assert rising == sorted(set(rising))
    assert more == rising[-1]


def test_a_hand_after_a_split_counts_the_other_hands_card():
    # It has left the shoe, and the hand can no longer surrender.
    view = play("8 6 8 T 3", "split", surrender=True)
    assert ODDS.advise(view) == ask(HOUSE, "8 3", "6", seen="8")


def test_a_shoe_that_may_run_out_is_not_counted_and_the_reason_says_so():
    # The discards would come back, so figures from the last few cards would be false.
    view = play("TS TH 6S 9S", decks=1)
    seen = tuple(card for card in DECK if card not in ("9S", "2C", "3C"))
    advice = ODDS.advise(view._replace(seen=seen), counting=True)
    assert advice.values == ODDS.advise(view).values
    assert "may run out" in WORDS.reason(advice.reason)


def test_a_crowded_deck_always_gets_advice():
    # Seven random players on one deck reach the corners: dry shoes, resplits and poor seats.
    random.seed(21)
    rules = HOUSE.changed(
        {"decks": 1, "penetration": 0.9, "insurance": 1, "surrender": 1, "resplit_aces": 1}
    )
    table = Table(BLACKJACK, rules, Seed("crowd"), map(str, count()).__next__)
    for number in range(7):
        table.sit(Bot("random", at_random))
        table.seats[number].chips = 1500 * (number + 1)
    reasons = set()
    for _ in range(40):
        ended = [event for event in table.deal() if isinstance(event, RoundEnded)]
        for view in (step.view for event in ended for step in event.steps):
            advice = ODDS.advise(view, counting=True)
            assert set(advice.values) == set(view.legal)
            assert all(-8 <= value <= 8 for value in advice.values.values())
            reasons.add(WORDS.reason(advice.reason))
    assert max(map(len, reasons)) <= 100
    assert any("may run out" in reason for reason in reasons)


@pytest.mark.parametrize(
    ("hand", "up", "figures"),
    [
        ("T 6", "7", ["busts 61%", "loses 74%"]),
        ("T 3", "6", ["busts 39%", "dealer busts 42%"]),
        ("T 9", "8", ["wins or pushes 86%", "busts 84%"]),
        ("5 3", "7", ["No card can bust", "loses 74%"]),
        ("6 5", "6", ["18 or more 54%", "dealer busts 42%"]),
        ("8 8", "T", ["each card loses 0.24", "the hand loses 0.50"]),
        ("T 6", "T", ["loses 77%", "giving up half"]),
    ],
)
def test_the_reason_gives_the_figures_behind_the_best_action(hand, up, figures):
    # A reason that restates the chart teaches nothing.
    reason = WORDS.reason(ask(HOUSE.changed({"surrender": True}), hand, up).reason)
    assert all(figure in reason for figure in figures), reason


@pytest.mark.parametrize(
    ("rules", "hand", "up", "figure"),
    [
        ({"hole_card": False}, "6 5", "T", "blackjack 8% of the time, and would take a second"),
        ({"hole_card": False}, "T 6", "T", "standing loses 79%"),
        ({"ties": "17-19"}, "T 9", "9", "wins or pushes 47%"),
    ],
)
def test_the_reason_counts_a_late_natural_and_a_lost_tie_as_losses(rules, hand, up, figure):
    # They are why the play differs from the house rules'.
    assert figure in WORDS.reason(ask(HOUSE.changed(rules), hand, up).reason)


def test_advice_and_charts_hold_no_sentence_and_can_cross_processes():
    # They are cached for every language, and computed by a worker.
    advice, chart = ask(HOUSE, "T 3", "6"), ODDS.chart(HOUSE)
    assert pickle.loads(pickle.dumps((advice, chart))) == (advice, chart)
    assert json.loads(json.dumps(advice.reason)) == ["stand-stiff", advice.reason.figures]


@pytest.mark.parametrize(
    ("view", "situation", "kind", "name"),
    [
        (play("T K 6 5"), "hard-16-T", "hard", "Hard 16 against 10"),
        (play("A A 7 5"), "soft-18-A", "soft", "Soft 18 against an ace"),
        (play("K 6 Q 5"), "pairs-T-6", "pairs", "Pair of 10s against 6"),
        (play("8 6 8 5", max_hands=1), "hard-16-6", "hard", "Hard 16 against 6"),
        (play("A A A 5", insurance=True), "insurance", "insurance", "Insurance against an ace"),
    ],
)
def test_a_decision_is_named_for_the_choice_that_it_offers(view, situation, kind, name):
    # A pair that cannot be split is only a total.
    assert ODDS.situation(view) == situation
    assert (ODDS.kind(situation), WORDS.situation(situation)) == (kind, name)


def test_the_true_count_is_the_running_count_per_unseen_deck():
    # Hi-Lo: 2 to 6 add one, tens and aces take one away. Half a deck is left here.
    seen = ("2", "6", "7", "9", "K", "A") * 4 + ("4", "5")
    assert ODDS.count(play("T T 6 9", decks=1)._replace(seen=seen)) == (2, 4.0)


def test_numpy_is_not_loaded_until_odds_are_asked_for():
    # Every command would start slower for it.
    program = "import sys, blackjack.games; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT).strip() == b"False"
