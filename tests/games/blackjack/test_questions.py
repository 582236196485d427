"""Hands are understood as people type them, and an impossible one is refused with its cause."""

import pytest

from blackjack.casino.errors import BadInput
from blackjack.games.blackjack.questions import ask
from blackjack.games.blackjack.rules import BlackjackRules

ONE_DECK = BlackjackRules(decks=1)
ALL_BUT_TENS = " ".join("23456789" * 4)


@pytest.mark.parametrize("hand", ["10 6", "t,6", " ks ,  6h ", "6\tQ", "10D,6,", "[K♥] [6♦]"])
def test_cards_are_read_in_any_case_with_spaces_or_commas(hand):
    # Nobody should have to learn a notation first.
    assert ask(ONE_DECK, hand, " j ") == ask(ONE_DECK, "T 6", "T")


@pytest.mark.parametrize(
    ("rules", "hand", "legal"),
    [
        ({}, "K Q", {"hit", "stand", "double", "split"}),
        ({"surrender": True}, "5 5 A A", {"hit", "stand"}),
        ({"max_hands": 1, "double": "9-11"}, "8 8", {"hit", "stand"}),
        ({"surrender": True, "insurance": True}, "T 6", {"hit", "stand", "double", "surrender"}),
    ],
)
def test_only_the_legal_actions_after_the_peek_are_valued(rules, hand, legal):
    # Advice to do what the table forbids is no advice.
    assert set(ask(ONE_DECK.changed(rules), hand, "A").values) == legal


@pytest.mark.parametrize(
    ("hand", "up", "seen", "cause"),
    [
        ("A A", "A", "A A", "5 cards of rank A, but one deck has only 4"),
        ("K K", "K", "K K", "5 cards of rank K"),
        ("T 6", "K", "T " * 15, "17 cards worth ten, but one deck has only 16"),
        ("AS 5", "as", "", "ace of spades is named 2 times"),
        ("T T 5", "6", "", "bust with 25"),
        ("A K", "6", "", "21 stands by itself"),
        ("T", "6", "", "at least two cards"),
        ("", "6", "", "at least two cards"),
        ("T 6", "", "", "one card, not 0"),
        ("T 6", "5 5", "", "one card, not 2"),
        ("T 11", "5", "", "'11' is not a card"),
        ("T T", "A", ALL_BUT_TENS + " T" * 13, "could run out"),
        ("A A A", "A", ALL_BUT_TENS, "gives the dealer a blackjack"),
    ],
)
def test_an_impossible_question_is_refused_with_its_cause(hand, up, seen, cause):
    # A figure for it would look as exact as any other.
    with pytest.raises(BadInput, match=cause):
        ask(ONE_DECK, hand, up, seen)
