"""Guards how cards are counted, read and named."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.casino.errors import BadInput
from blackjack.casino.view import HIDDEN
from blackjack.games.blackjack import BLACKJACK, cards


@pytest.mark.parametrize(
    ("hand", "total", "soft"),
    [
        ("J Q K", 30, False),
        ("A K", 21, True),
        ("A A", 12, True),
        ("A 6 T", 17, False),
        ("A A A 8", 21, True),
        ("T A A", 12, False),
        ("A K A K", 22, False),
    ],
)
def test_an_ace_counts_11_unless_that_busts(hand, total, soft):
    # Several aces, and an ace that must fall back later, are where totals go wrong.
    assert cards.total(hand.split()) == (total, soft)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from("AAAAA23456789TJQK"), max_size=8))
def test_a_total_is_the_best_of_all_the_ways_to_count_the_aces(hand):
    # Counting card by card must agree with trying everything, in any order.
    worth = {"A": (1, 11)} | dict.fromkeys("TJQK", (10,)) | {str(n): (n,) for n in range(2, 10)}
    totals = [sum(way) for way in itertools.product(*(worth[card] for card in hand))]
    best = max((total for total in totals if total <= 21), default=min(totals))
    assert cards.total(hand) == (best, best != min(totals))


def test_a_deck_has_52_different_cards():
    # Every probability rests on it.
    assert len(set(cards.DECK)) == len(cards.DECK) == 52
    assert sum(cards.VALUE[card] == 10 for card in cards.DECK) == 16


@pytest.mark.parametrize(("typed", "card"), [("10", "T"), ("10h", "TH"), ("a", "A"), ("Ks", "KS")])
def test_a_card_is_read_in_any_case_with_or_without_its_suit(typed, card):
    # People write a ten as 10.
    assert cards.parse(typed) == card


def test_a_card_is_read_as_it_is_shown():
    # People copy it from the table, or type its suit as an emoji.
    assert tuple(cards.parse(cards.text(card)) for card in cards.DECK) == cards.DECK
    assert cards.parse("10♥\N{VARIATION SELECTOR-16}") == "TH"


@pytest.mark.parametrize("typed", ["", "1", "11", "100", "KX", "SK", "KSS", HIDDEN])
def test_anything_else_is_no_card(typed):
    # A guess would replay another round than the one meant.
    with pytest.raises(BadInput, match="is not a card"):
        cards.parse(typed)


def test_cards_are_shown_and_spoken_as_people_know_them():
    # T is only a code, and a hidden card has no suit to look up.
    assert [cards.text(card) for card in ("TH", "AS", HIDDEN)] == ["10♥", "A♠", HIDDEN]
    names = [BLACKJACK.words.draw(card) for card in ("TH", "QC", HIDDEN)]
    assert names == ["10 of hearts", "queen of clubs", "face-down card"]
