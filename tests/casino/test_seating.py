"""Guards coming to a table and leaving it: no seat is shared, and no loss is dodged."""

import pytest

from blackjack.casino.chips import STARTING_STACK
from blackjack.casino.errors import TableFull
from blackjack.casino.player import Player
from blackjack.casino.seating import MAX_GUESTS
from blackjack.casino.steps import Forced
from tests.casino.tables import BET, BLACKJACK, DICE21, PLAYERS, deal, scripted, seeded, stacks


def test_a_table_has_seven_seats_and_gives_the_first_that_is_free():
    # Play goes by seat number, so a gap must be filled in its place.
    table = seeded(BLACKJACK, players=7)
    with pytest.raises(TableFull):
        table.sit(PLAYERS[7])
    table.leave(2)
    assert (table.sit(PLAYERS[7]), list(table.seats)) == (2, list(range(7)))


def test_a_seat_belongs_to_an_id_and_not_to_a_name():
    # A second tab gets the same seat, and a namesake does not.
    table = seeded(BLACKJACK)
    assert table.sit(PLAYERS[0]) == 0
    assert table.sit(Player("another", PLAYERS[0].name)) == 1


def test_a_newcomer_watches_the_round_in_play():
    # They have no hand yet, but must see the table and their chips.
    table = scripted(BLACKJACK, "T T 9 8")
    deal(table)
    number = table.sit(PLAYERS[1])
    view = table.view(number)
    assert (table.legal(number), len(view.hands), view.chips) == ((), 1, STARTING_STACK)


def test_a_round_in_which_nothing_has_happened_is_called_off_for_a_newcomer():
    # A friend who arrives before the first roll should not have to sit it out.
    table = seeded(DICE21)
    deal(table)
    table.sit(PLAYERS[1])
    assert (table.round, table.seating.awaited(), table.rounds) == (None, [0, 1], 0)


@pytest.mark.parametrize("leaver", [0, 1])
def test_a_leavers_hand_is_stood_and_paid(leaver):
    # In turn or not, walking away from a 16 must cost the bet.
    table = scripted(BLACKJACK, "T T T 6 6 9", players=2)
    deal(table)
    table.leave(leaver)
    table.move(1 - leaver, "stand")
    assert list(table.seats) == [1 - leaver]
    assert table.seating.vacated[PLAYERS[leaver].id].chips == STARTING_STACK - BET


def test_a_player_who_returns_gets_the_stack_they_left():
    # A fresh one would be a rebuy that is never counted.
    table = scripted(BLACKJACK, "T T 6 9")
    deal(table)
    table.leave(0)
    table.sit(PLAYERS[1])
    table.sit(PLAYERS[0])
    assert (stacks(table), table.seats[1].losses) == ([1000, 990], 1)


def test_a_player_who_returns_before_their_turn_plays_it():
    # Leaving by mistake should not cost the hand.
    table = scripted(BLACKJACK, "T T T 6 6 9", players=2)
    deal(table)
    table.leave(1)
    table.sit(PLAYERS[1])
    table.move(0, "stand")
    assert table.round.turn == 1


def test_a_bet_that_was_not_dealt_leaves_with_its_player():
    # It must not be played for an empty seat, or be waiting when they return.
    table = seeded(BLACKJACK, players=2)
    table.move(0, "deal", BET)
    table.leave(0)
    assert (table.view(table.sit(PLAYERS[0])).chips, table.seating.has_bets) == (
        STARTING_STACK,
        False,
    )


def test_the_deal_starts_when_the_last_player_awaited_leaves():
    # Otherwise the others wait for a bet that never comes.
    table = scripted(BLACKJACK, "T T 6 9", players=2)
    table.move(0, "deal", BET)
    table.leave(1)
    assert table.round.turn == 0


def test_a_table_keeps_only_so_many_stacks():
    # Its state is stored whole, so it must not grow without end.
    table = seeded(BLACKJACK)
    guests = [Player(str(number), "Guest") for number in range(MAX_GUESTS)]
    for guest in guests:
        table.move(table.sit(guest), "deal", BET)
        table.leave(1)
    with pytest.raises(TableFull, match="guests"):
        table.sit(PLAYERS[1])
    assert table.sit(guests[0]) == 1


@pytest.mark.parametrize("why", [Forced.LEFT, Forced.REMOVED])
def test_a_leaver_can_learn_why_and_how_their_hand_ended(why):
    # Their seat, and the hand in it, may be somebody else's before they look.
    table = scripted(BLACKJACK, "T T T 6 6 9", players=2)
    deal(table)
    table.leave(0, why)
    ended, _ = table.move(1, "stand")
    table.sit(PLAYERS[2])
    departure = table.seating.departures[PLAYERS[0].id]
    assert (ended.steps[0].forced, departure.why, departure.final.net(0)) == (why, why, -BET)
