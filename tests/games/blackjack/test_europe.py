"""Guards the rules of European tables in docs/rulebook.md: no hole card, and lost ties."""

import json
from pathlib import Path

import pytest

from blackjack.casino.chance import Script
from blackjack.casino.chips import from_number, to_number
from blackjack.casino.round import Stake
from blackjack.games.blackjack import BLACKJACK
from tests.games.blackjack.scripted import hands, play, result

CASES = (Path(__file__).parents[2] / "cases/rounds-europe.jsonl").read_text().splitlines()


@pytest.mark.parametrize("case", [*map(json.loads, CASES)], ids=lambda case: case["name"])
def test_every_reference_round_ends_as_expected(case):
    # They were worked out from the rules, apart from this code.
    stake = Stake(0, from_number(case["bet"]), from_number(case["chips"]))
    rules = BLACKJACK.rules.changed(case["rules"])
    played = BLACKJACK.round(rules, [stake], Script(case["draws"].split()))
    for action in case["actions"]:
        played.act(0, action)
    view = played.view(0)
    found = {
        "status": "waiting" if view.legal else "done",
        "legal": sorted(view.legal),
        "totals": [hand.total for hand in view.hands],
        "dealer": view.dealer.total,
        "outcomes": [hand.outcome for hand in view.hands],
        "net": to_number(view.net(0)),
    }
    assert {key: found[key] for key in case["expect"]} == case["expect"]


def test_without_a_hole_card_the_dealer_holds_one_card_while_the_seats_play():
    # Scripts and proofs depend on the order, and counters on every card being seen.
    view = play("2 3 4 5 6", seats=2, hole_card=False)
    assert (hands(view), view.dealer.draws) == (["2 5", "3 6"], ("4",))
    assert view.seen == ("2", "3", "4", "5", "6")


def test_a_natural_that_waited_beats_the_21_that_the_dealer_draws_for_another_seat():
    # It is settled by the second card, before the dealer draws on.
    view = play("A T T K T 5 6", "stand", seats=2, hole_card=False)
    assert (result(view, 0), result(view, 1)) == (("blackjack", 15), ("lose", -10))


def test_a_natural_paid_at_once_is_not_paid_again_when_the_dealer_plays():
    # Naturals are looked for twice at such a table.
    view = play("A T 9 K T 8", "stand", seats=2, hole_card=False)
    assert (result(view, 0), result(view, 1)) == (("blackjack", 15), ("win", 10))


def test_21_on_a_split_hand_is_no_natural_when_the_dealers_second_card_comes():
    # Here naturals are settled after play, when such a hand looks like one.
    assert result(play("A T A K Q 9", "split", hole_card=False)) == ("win win", 20)


@pytest.mark.parametrize(
    ("cards", "actions", "why"),
    [
        ("T T 8 8", "stand", "You both have 18, and at this table the dealer wins that tie."),
        ("T T K Q", "stand", "You both have 20."),
        ("6 T 5 K A", "hit", "The dealer's blackjack beats your 21."),
        ("T T 8 A", "stand", "The dealer has blackjack."),
        ("A T K A", "", "You both have blackjack."),
    ],
)
def test_a_hand_says_why_it_lost_on_an_equal_total(cards, actions, why):
    # Otherwise it looks like a fault in the game.
    view = play(cards, actions, hole_card=False, ties="17-19")
    assert BLACKJACK.words.why(view.hands[0], view) == why
