"""Guards each table rule in docs/rulebook.md: what it changes in play, and how it is shown."""

from collections import Counter

import pytest

from blackjack.casino.seed import Seed
from blackjack.casino.view import HIDDEN
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.cards import DECK
from blackjack.games.blackjack.rules import PRESETS, BlackjackRules
from tests.games.blackjack.scripted import hands, play, result


def test_the_house_rules_are_those_of_the_rulebook():
    # Scripts that leave a rule out depend on its default.
    assert BLACKJACK.rules.to_json() == {
        "decks": 6,
        "soft17": "stand",
        "payout": "3:2",
        "double": "any",
        "das": True,
        "max_hands": 4,
        "resplit_aces": False,
        "surrender": False,
        "insurance": False,
        "hole_card": True,
        "ties": "push",
        "penetration": 0.75,
    }


@pytest.mark.parametrize("decks", [1, 6, 8])
def test_a_shoe_holds_each_card_once_for_every_deck(decks):
    # Dealt to the bottom, it shows any card that was lost or doubled.
    shoe = BLACKJACK.chance(BlackjackRules(decks=decks), Seed("secret"))
    shoe.skip(52 * decks)
    assert Counter(shoe.drawn) == dict.fromkeys(DECK, decks)


@pytest.mark.parametrize(("decks", "penetration", "cut"), [(6, 0.75, 234), (1, 0.9, 47), (8, 0, 1)])
def test_a_shoe_is_spent_when_its_share_is_dealt(decks, penetration, cut):
    # The cut card's place decides what counting is worth.
    shoe = BLACKJACK.chance(BlackjackRules(decks=decks, penetration=penetration), Seed("secret"))
    shoe.draw()
    while not shoe.spent:
        shoe.draw()
    assert len(shoe.drawn) == cut


@pytest.mark.parametrize(
    ("cards", "total"),
    [("T A T 6 2", 19), ("T 2 T 4 A K", 17), ("T T T 7", 17), ("T A T 7", 18)],
)
def test_a_dealer_who_hits_soft_17_hits_nothing_else_from_17_up(cards, total):
    # A hard 17 with an ace in it is the usual slip.
    assert play(cards, "stand", soft17="hit").dealer.total == total


@pytest.mark.parametrize(("bet", "net"), [(10, 12), (1, 1.2), (7, 8.4)])
def test_6_to_5_is_paid_exactly(bet, net):
    # Fifths of a chip are not exact in binary.
    assert result(play("A 9 K 8", bet=bet, payout="6:5")) == ("blackjack", net)


@pytest.mark.parametrize(
    ("double", "allowed"),
    [
        ("any", ["6 2", "6 3", "6 4", "6 5", "7 5", "A 8"]),
        ("9-11", ["6 3", "6 4", "6 5"]),
        ("10-11", ["6 4", "6 5"]),
    ],
)
def test_doubling_ranges_are_hard_totals(double, allowed):
    # Both ends are in the range, and ace-8 is not a 9.
    starts = ["6 2", "6 3", "6 4", "6 5", "7 5", "A 8"]
    views = [play("{} 6 {} T".format(*start.split()), double=double) for start in starts]
    assert [hands(view)[0] for view in views if "double" in view.legal] == allowed


@pytest.mark.parametrize(
    ("card", "rules", "allowed"),
    [
        ("3", {}, True),
        ("3", {"das": False}, False),
        ("3", {"double": "10-11"}, True),
        ("4", {"double": "10-11"}, False),
    ],
)
def test_a_double_after_a_split_needs_both_rules(card, rules, allowed):
    # Allowing it after a split must not lift the range.
    assert ("double" in play(f"8 6 8 T {card}", "split", **rules).legal) == allowed


@pytest.mark.parametrize("most", [1, 2, 3, 4])
def test_a_seat_splits_up_to_max_hands(most):
    # Each split on the way must be legal, and the next one not.
    view = play("8 6 8 T" + " 8" * (most - 1), "split " * (most - 1), max_hands=most)
    assert (len(view.hands), "split" in view.legal) == (most, False)


def test_a_split_ace_that_draws_an_ace_may_only_split_or_stand():
    # Being asked again must not open a way to hit or double.
    assert play("A 6 A T A", "split", resplit_aces=True).legal == ("stand", "split")


@pytest.mark.parametrize("limit", [{"max_hands": 2}, {"chips": 20}], ids=str)
def test_aces_that_cannot_be_resplit_stand_by_themselves(limit):
    # A question with one answer is not asked.
    view = play("A 9 A T A A", "split", resplit_aces=True, **limit)
    assert result(view) == ("lose lose", -20)


def test_surrender_costs_half_the_bet_and_the_dealer_draws_nothing():
    # Half of an odd bet is not rounded.
    assert result(play("T T 6 5", "surrender", bet=5, surrender=True)) == ("surrender", -2.5)


def test_surrender_is_not_offered_after_a_split():
    # A split hand has two cards too.
    assert "surrender" not in play("8 T 8 9 7", "split", surrender=True).legal


def test_surrender_comes_after_the_peek():
    # Before it, half the bet would be saved from a natural.
    assert result(play("T A 6 K", surrender=True)) == ("lose", -10)
    assert "surrender" in play("T A 6 9", "insure", surrender=True, insurance=True).legal


@pytest.mark.parametrize("cards", ["T A 9 K", "T A 9 5", "A A K K"])
def test_insurance_is_offered_under_an_ace_before_the_peek(cards):
    # The offer looks the same whatever the hole card is, and a natural gets it too.
    view = play(cards, insurance=True)
    assert (view.legal, view.dealer.draws) == (("insure", "decline"), ("A", HIDDEN))


def test_insurance_is_not_offered_under_a_ten():
    # The dealer peeks there too, but takes no bet on it.
    assert result(play("T K 9 A", insurance=True)) == ("lose", -10)


@pytest.mark.parametrize(
    ("cards", "actions", "due"),
    [
        ("T A 9 K", "insure", ("lose", 0)),
        ("T A 9 K", "decline", ("lose", -5)),
        ("T A T 8", "insure stand", ("win", 2.5)),
        ("A A K K", "insure", ("push", 5)),
        ("A A K 8", "insure", ("blackjack", 5)),
    ],
)
def test_insurance_costs_half_the_bet_and_pays_2_to_1(cards, actions, due):
    # It is settled apart from the hand, so an insured natural wins even money either way.
    assert result(play(cards, actions, bet=5, insurance=True)) == due


def test_every_seat_is_asked_about_insurance_before_the_peek():
    # The first answer must not end the round for the others.
    view = play("T T A 9 9 K", "decline insure", seats=2, insurance=True)
    assert (result(view, 0), result(view, 1)) == (("lose", -10), ("lose", 0))


@pytest.mark.parametrize(("chips", "asked"), [(14.5, False), (15, True)])
def test_a_seat_that_cannot_pay_for_insurance_is_not_asked(chips, asked):
    # It could only decline.
    assert ("decline" in play("T A 9 5", chips=chips, insurance=True).legal) == asked


def test_chips_lost_on_insurance_cannot_pay_for_a_double():
    # Otherwise the seat could end the round in debt.
    assert play("6 A 5 9", "insure", chips=20, insurance=True).legal == ("hit", "stand")


def test_the_deviation_ignores_only_the_choices_that_are_listed_here():
    # It is a measured table. Measure a new choice as deviation.py says, or list it as too slight.
    deviation = BLACKJACK.odds.deviation
    ignored = {
        key: [
            each
            for each in option.choices
            if each != getattr(BLACKJACK.rules, key)
            and deviation(BlackjackRules(**{key: each})) == deviation(BLACKJACK.rules)
        ]
        for key, option in BlackjackRules.options().items()
    }
    assert {key: choices for key, choices in ignored.items() if choices} == {
        "decks": [1, 2, 3, 4, 5, 7, 8],
        "soft17": ["hit"],
        "max_hands": [2, 3],
        "resplit_aces": [True],
        "insurance": [True],
        "ties": ["17-18"],
        "penetration": [0.0, 0.25, 0.5, 0.9],
    }


@pytest.mark.parametrize("key", sorted(BlackjackRules.options().keys() - {"penetration"}))
def test_every_rule_of_play_shows_on_the_felt(key):
    # Two tables that play differently must not read the same.
    choices = BlackjackRules.options()[key].choices
    assert len({BLACKJACK.words.rules(BlackjackRules(**{key: value})) for value in choices}) == len(
        choices
    )


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_can_be_set_rule_by_rule(name):
    # Presets skip the parser, but their exported rounds must pass it.
    assert BlackjackRules().changed(PRESETS[name].to_json()) == PRESETS[name]
