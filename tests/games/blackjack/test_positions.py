"""Hands are understood as people type them, and an impossible one is refused with its cause."""

import pytest

from blackjack.casino.errors import BadInput
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.cards import DECK
from blackjack.games.blackjack.rules import BlackjackRules
from tests.games.blackjack.scripted import ask, play, position

ODDS, HOUSE, WORDS = BLACKJACK.odds, BLACKJACK.rules, BLACKJACK.words
ONE_DECK = BlackjackRules(decks=1)
ALL_BUT_TENS = " ".join("23456789" * 4)


@pytest.mark.parametrize("hand", ["10 6", "t,6", " ks ,  6h ", "6\tQ", "10D,6,", "[K♥] [6♦]"])
def test_cards_are_read_in_any_case_with_spaces_or_commas(hand):
    # Nobody should have to learn a notation first.
    assert ask(ONE_DECK, hand, " j ") == ask(ONE_DECK, "T 6", "T")


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        *((typed, "A 7") for typed in ("A7", "a,7", "1 7", "11 7", "A-7", "ace 7", "Soft 18")),
        ("A♠ 7♦", "AS 7D"),
        ("A♠7♦", "AS 7D"),
        ("KQ", "K Q"),
        ("106", "T 6"),
        ("1010", "T T"),
        ("88", "8 8"),
        ("17", "T 7"),
        ("11", "9 2"),
        ("hard 8", "6 2"),
        ("H16", "T 6"),
        ("s18", "A 7"),
        ("P8", "8 8"),
        ("pair A", "A A"),
        ("E7", "A 7"),
        ("Kn D", "J Q"),
        ("D♦ 5", "QD 5"),
        ("DD", "Q Q"),
        ("KD 7D", "KD 7D"),
    ],
)
def test_a_hand_is_read_as_people_type_it_and_a_number_is_a_total(typed, read):
    # Reading 17 as an ace and a seven would give a wrong answer that looks right.
    assert position(HOUSE, typed, "6").fields["hand"] == read


@pytest.mark.parametrize("typed", ["16v10", "H16 vs. T", "10 6 mot 10", "6TvT"])
def test_a_hand_may_name_the_upcard(typed):
    # That is how players write a decision.
    assert ask(HOUSE, typed, "") == ask(HOUSE, "T 6", "T")


@pytest.mark.parametrize("up", ["1", "11", "a"])
def test_an_ace_is_an_upcard_by_either_of_its_values(up):
    # Charts print it in all three ways.
    assert position(HOUSE, "T 6", up).fields == {"hand": "T 6", "up": "A"}


@pytest.mark.parametrize(("hole_card", "places"), [(True, (0, 2, 4, 5)), (False, (0, 2, 3, 4))])
def test_a_position_is_drawn_with_real_cards_in_the_order_of_a_deal(hole_card, places):
    # The felt needs suits, and one deck must not show a card twice.
    view = position(ONE_DECK.changed({"hole_card": hole_card}), "2 2H 2 3", "2").view
    assert len({*view.hand.draws, view.dealer.draws[0]} & set(DECK)) == 5
    assert (view.hand.places, len(view.dealer.draws)) == (places, 1 + hole_card)


@pytest.mark.parametrize(
    "view",
    [
        pytest.param(play("T 5 T 6 4 9", seats=2), id="another seat"),
        pytest.param(play("8 6 8 T 3", "split", das=False, surrender=True), id="after a split"),
        pytest.param(play("6 6 5 T", chips=10), id="no chips to double"),
        pytest.param(play("A A K 5", insurance=True), id="insurance on a natural"),
        pytest.param(play("2 T 3 4", "hit", hole_card=False), id="no hole card"),
        pytest.param(play("T T 6 9")._replace(seen=("5",) * 12 + ("T", "T", "6")), id="a count"),
    ],
)
@pytest.mark.parametrize("counting", [False, True])
def test_a_verdicts_position_gets_the_coachs_advice_also_through_its_address(view, counting):
    # A link that led to another answer would contradict the verdict beside it.
    linked = ODDS.position(view.rules, ODDS.position_of(view, counting=counting).fields)
    assert ODDS.outlook(linked).advice == ODDS.advise(view, counting=counting)
    assert all(change.best != ODDS.outlook(linked).advice.best for change in ODDS.nearby(linked))


@pytest.mark.parametrize("legal", ["split stand", "dance", "hit", "insure decline"])
def test_moves_that_the_hand_could_never_have_are_refused(legal):
    # They come from an address, which anybody can edit.
    with pytest.raises(BadInput, match="cannot have those moves"):
        position(HOUSE, "T 6", "T", legal=legal)


@pytest.mark.parametrize("hole_card", [True, False])
def test_a_hit_is_worth_the_mean_of_the_positions_one_card_on(hole_card):
    # The page shows both, so they must add up.
    rules = HOUSE.changed({"hole_card": hole_card})
    outlook = ODDS.outlook(position(rules, "T 6", "T"))
    on_21 = ask(rules, "T 6", "T").values["hit"] + outlook.busts
    for card in outlook.onward:
        assert (card.position is None) == (card.total >= 21)
        if card.position:
            on_21 -= card.chance * max(ODDS.outlook(card.position).advice.values.values())
    dealer = ODDS.outlook(position(rules, "T 6", "T", "5")).dealer
    [five] = [card for card in outlook.onward if card.draw == "5"]
    assert on_21 / five.chance == pytest.approx(1 - dealer["21"] - 2 * dealer.get("blackjack", 0))
    assert ("blackjack" in dealer) != hole_card


def test_nearby_changes_name_the_nearest_upcard_total_and_rules_that_change_the_move():
    # Where an answer turns is what a learner has to remember.
    assert [WORDS.change(change) for change in ODDS.nearby(position(HOUSE, "6 5", "T"))] == [
        "Against an ace, the best move is Hit.",
        "Hard 10 against 10: the best move is Hit.",
        "Hard 12 against 10: the best move is Hit.",
        "With “Hole card” set to “No”, the best move is Hit.",
    ]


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
        ("AS 5", "as", "", "A♠ is named 2 times"),
        ("T T 5", "6", "", "bust with 25"),
        ("A K", "6", "", "21 stands by itself"),
        ("T", "6", "", "at least two cards"),
        ("", "6", "", "at least two cards"),
        ("T 6", "", "", "upcard too"),
        ("T 6", "5 5", "", "one card, not 2"),
        ("T X", "5", "", "'X' is not a card"),
        ("A 17", "5", "", "17 is a total, not a card"),
        ("T 6", "17", "", "17 is a total, not a card"),
        ("116", "5", "", "can be read in several ways"),
        ("22", "5", "", "a bust total or two cards"),
        ("21", "5", "", "21 stands by itself"),
        ("soft 11", "5", "", "a soft one from 12 to 20"),
        ("10", "5", "", "or a total, such as hard 9"),
        pytest.param("T 6", "5", "2 " * 2000, "3,000 characters", id="too long"),
        ("T T", "A", ALL_BUT_TENS + " T" * 13, "could run out"),
        ("A A A", "A", ALL_BUT_TENS, "gives the dealer a blackjack"),
    ],
)
def test_an_impossible_question_is_refused_with_its_cause(hand, up, seen, cause):
    # A figure for it would look as exact as any other.
    with pytest.raises(BadInput, match=cause):
        ask(ONE_DECK, hand, up, seen)


def test_a_natural_under_an_ace_is_asked_about_insurance_where_there_is_any():
    # Players know it as even money, and it is the one decision that a hand on 21 has.
    insured = BlackjackRules(decks=1, insurance=True)
    values = ODDS.advise(position(insured, "AK", "A").view).values
    assert values == {"insure": pytest.approx((3 * 15 / 49 - 1) / 2), "decline": 0}
    with pytest.raises(BadInput, match="nothing to decide"):
        position(ONE_DECK, "AK", "A")


def test_a_reason_never_says_that_a_hand_loses_nothing():
    # Unsplit, this pair is within half a hundredth of even.
    reason = ODDS.advise(position(HOUSE, "2 2", "5").view).reason
    assert "loses 0.005 at best" in WORDS.reason(reason)
