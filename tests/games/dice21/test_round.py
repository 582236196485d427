"""Guards each rule of Dice 21 in docs/rulebook.md."""

import pytest

from blackjack.casino.chance import Script
from blackjack.casino.chips import CHIP
from blackjack.casino.round import Stake
from blackjack.games.dice21.round import DiceRound, DiceRules


def play(rolls, actions, seats=1):
    """The view of whoever is in turn afterwards. Every roll must have been used."""
    die = Script(rolls.split())
    played = DiceRound(DiceRules(), [Stake(seat, CHIP, CHIP) for seat in range(seats)], die)
    for action in actions.split():
        played.act(played.turn, action)
    assert die.spent
    return played.view(played.turn)


def outcomes(view):
    return [hand.outcome for hand in view.hands]


@pytest.mark.parametrize("total", range(22))
def test_both_moves_are_legal_on_every_total_up_to_21(total):
    # Unlike blackjack, nothing is rolled for the player and 21 does not stand by itself.
    view = play("1 " * total, "roll " * total)
    assert (view.hand.total, view.legal) == (total, ("roll", "stay"))


def test_over_21_loses_before_the_dealer_rolls():
    # A dealer who rolled on could bust too.
    view = play("6 6 6 4", "roll roll roll roll")
    assert (outcomes(view), view.dealer.draws, view.net(0)) == (["bust"], (), -CHIP)


def test_the_dealer_rolls_on_16_even_when_ahead():
    # The dealer follows a rule and never looks at the player.
    assert play("6 6 4 1", "stay").dealer.total == 17


def test_the_dealer_stops_on_17_even_when_behind():
    # The same rule, from its other side.
    view = play("6 6 6 3  6 6 5", "roll roll roll roll stay")
    assert (view.dealer.total, outcomes(view)) == (17, ["win"])


def test_a_dealer_over_21_loses_even_to_0():
    # 22 is the higher total, but must not win.
    view = play("6 6 4 6", "stay")
    assert (view.dealer.outcome, outcomes(view)) == ("bust", ["win"])


@pytest.mark.parametrize(("last", "outcome"), [(2, "lose"), (3, "push")])
def test_a_dealer_on_21_is_not_bust(last, outcome):
    # The limit is over 21, for both sides.
    view = play(f"6 6 6 {last}  6 6 4 5", "roll roll roll roll stay")
    assert (view.dealer.outcome, outcomes(view)) == (None, [outcome])


def test_the_dealer_rolls_once_against_all_the_seats():
    # One dealer's total settles a win, a draw and a loss together.
    rolls = "6 6 6 1  6 6 6  5  6 6 6"
    view = play(rolls, "roll roll roll roll stay  roll roll roll stay  roll stay", seats=3)
    assert outcomes(view) == ["win", "push", "lose"]
    assert [view.net(seat) for seat in range(3)] == [CHIP, 0, -CHIP]


def test_a_bust_seat_stays_lost_when_the_dealer_busts():
    # Going first is the house's edge.
    view = play("6 6 6 6  6 6 4 6", "roll roll roll roll  stay", seats=2)
    assert outcomes(view) == ["bust", "win"]


def test_the_dealer_does_not_roll_when_every_seat_is_bust():
    # Nobody is left to roll against.
    assert play("6 " * 8, "roll " * 8, seats=2).dealer.draws == ()
