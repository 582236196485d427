"""Guards each rule of blackjack in docs/rulebook.md, under the house rules."""

import json

import pytest

from blackjack.casino.view import HIDDEN
from blackjack.games.blackjack.round import safe_actions
from tests.games.blackjack.scripted import hands, play, result


def test_cards_go_round_the_table_twice_with_the_dealer_last():
    # Scripts and proofs depend on the order, and on no card being burnt.
    view = play("2 3 4 5 6 7", seats=2)
    assert hands(view) == ["2 5", "3 6"]
    assert (view.dealer.draws, view.dealer.total) == (("4", HIDDEN), 4)
    assert view.seen == ("2", "3", "4", "5", "6")


@pytest.mark.parametrize("cards", ["6 A 5 K", "6 K 5 A"])
def test_a_dealer_natural_ends_the_round_before_anyone_plays(cards):
    # Without the peek, this 11 would double and lose twice as much.
    assert result(play(cards)) == ("lose", -10)


@pytest.mark.parametrize(("bet", "net"), [(10, 15), (5, 7.5), (1, 1.5)])
def test_a_natural_pays_exactly_3_to_2(bet, net):
    # Rounding would cost the player the half chip.
    assert result(play("A 6 K 5", bet=bet)) == ("blackjack", net)


def test_two_naturals_push():
    # The player's must not be paid before the peek.
    assert result(play("A K Q A")) == ("push", 0)


def test_a_natural_beats_a_dealers_drawn_21():
    # With another seat in play the dealer draws, and the totals end equal.
    view = play("A T 6 K T 5 T", "stand", seats=2)
    assert (result(view, 0), result(view, 1)) == (("blackjack", 15), ("lose", -10))


@pytest.mark.parametrize("cards", ["5 9 6 9 K", "A 9 5 9 5"])
def test_a_drawn_21_stands_by_itself_and_pays_1_to_1(cards):
    # Soft or hard, it is no natural, and a slip must not spoil it.
    assert result(play(cards, "hit")) == ("win", 10)


def test_a_bust_loses_even_if_the_dealer_busts_later():
    # Going first is the house's edge.
    view = play("T T 6 6 2 T K K", "hit stand", seats=2)
    assert (result(view, 0), result(view, 1)) == (("bust", -10), ("win", 10))


def test_the_hole_card_stays_down_until_the_last_seat_is_done():
    # Later seats would otherwise play with it in sight.
    assert play("T T 9 8 8 K", "stand", seats=2).dealer.draws == ("9", HIDDEN)


def test_the_dealer_shows_but_does_not_draw_when_no_hand_waits():
    # The card was dealt, so those who count must see it.
    view = play("T 6 6 5 K", "hit")
    assert (view.dealer.draws, view.seen) == (("6", "5"), ("T", "6", "6", "5", "K"))


@pytest.mark.parametrize(
    ("cards", "total"),
    [("T T 2 6 A", 17), ("T T T 7", 17), ("T A T 6", 17), ("T A T 5 T 2", 18)],
)
def test_the_dealer_hits_below_17_and_stands_on_every_17(cards, total):
    # Ahead or behind makes no difference, and a soft hand that turns hard plays on.
    assert play(cards, "stand").dealer.total == total


@pytest.mark.parametrize(
    ("cards", "due"),
    [
        ("T T 9 8", ("win", 10)),
        ("T T 8 8", ("push", 0)),
        ("T T 7 8", ("lose", -10)),
        ("2 T 2 6 6", ("win", 10)),
    ],
)
def test_the_higher_total_wins_unless_it_is_bust(cards, due):
    # These four are most of all rounds.
    assert result(play(cards, "stand")) == due


@pytest.mark.parametrize(
    ("cards", "due"),
    [
        ("6 T 5 8 9", ("win", 20)),
        ("6 T 5 8 7", ("push", 0)),
        ("6 T 5 8 2", ("lose", -20)),
        ("T T 2 6 K", ("bust", -20)),
    ],
)
def test_a_double_takes_one_card_for_twice_the_stake(cards, due):
    # However bad the card is, there is no other.
    assert result(play(cards, "double")) == due


def test_after_a_hit_only_hit_and_stand_are_left():
    # The first two cards are still a pair.
    assert play("2 T 2 8 2", "hit", surrender=True).legal == ("hit", "stand")


@pytest.mark.parametrize(("cards", "pair"), [("K 6 Q 9", True), ("9 6 T 9", False)])
def test_a_pair_is_two_cards_of_equal_value(cards, pair):
    # Value decides, and not rank.
    assert ("split" in play(cards).legal) == pair


def test_the_first_split_hand_is_finished_before_the_next_gets_a_card():
    # Dealing both at once shows a card too early and changes the order.
    assert hands(play("8S 6 8H T 2 3", "split hit")) == ["8S 2 3", "8H"]


def test_a_resplit_hand_comes_right_after_the_hand_it_left():
    # Putting it last gives the later hands each other's cards.
    assert hands(play("8S 6 8H T 8D 2", "split split")) == ["8S 2", "8D", "8H"]


def test_21_on_a_split_hand_is_no_natural():
    # It pays 1:1, and only pushes against a dealer's 21.
    assert result(play("K 9 Q T A A", "split")) == ("win win", 20)
    assert result(play("K 6 Q 5 A A T", "split")) == ("push push", 0)


def test_split_aces_get_one_card_each_and_stand():
    # Even a hand that would like another.
    view = play("A 9 A T 2 A", "split")
    assert (hands(view), result(view)) == (["A 2", "A A"], ("lose lose", -20))


def test_an_ace_drawn_to_a_split_hand_is_not_a_split_ace():
    # Only the card that was split limits the hand.
    assert play("5 9 5 T A", "split").legal == ("hit", "stand", "double")


@pytest.mark.parametrize(("chips", "extra"), [(19.5, ()), (20, ("double", "split"))])
def test_a_move_that_the_seat_cannot_pay_for_is_not_legal(chips, extra):
    # Half a chip short is short, and exactly enough is enough.
    assert play("8 6 8 T", chips=chips).legal == ("hit", "stand", *extra)


def test_stakes_already_on_the_table_cannot_pay_again():
    # Chips leave the seat only when the round is settled.
    assert play("8 6 8 T 8", "split", chips=29).legal == ("hit", "stand")
    assert play("8 6 8 T 3 9 8", "split double", chips=39).legal == ("hit", "stand")


def test_one_seats_split_does_not_limit_another():
    # The count of hands belongs to the seat.
    view = play("8 A 6 8 A T 2 3", "split stand stand", seats=2, max_hands=2, surrender=True)
    assert view.legal == ("hit", "stand", "double", "split", "surrender")


@pytest.mark.parametrize(
    ("view", "safe"),
    [
        (play("2 T 3 9 6", "hit"), ("hit",)),
        (play("2 T 3 9 7", "hit"), ()),
        (play("6 T 5 9"), ()),
    ],
)
def test_a_hit_is_safe_only_if_it_cannot_bust_and_gives_up_no_other_move(view, safe):
    # Safe moves may be made without asking twice.
    assert safe_actions(view) == safe


def test_actions_and_outcomes_print_and_serialise_as_plain_strings():
    # Bots compare and log them, and the API sends them.
    shown = (play("T 6 9 T").legal[0], play("A 6 K 5").hands[0].outcome)
    assert shown == ("hit", "blackjack")
    assert (repr(shown), json.dumps(shown)) == ("('hit', 'blackjack')", '["hit", "blackjack"]')
