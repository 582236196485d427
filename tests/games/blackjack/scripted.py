"""Blackjack rounds from given cards, for the tests of its rules."""

from blackjack.casino.chance import Script
from blackjack.casino.chips import CHIP, from_number, to_number
from blackjack.casino.round import Stake
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.round import BlackjackRound
from blackjack.games.blackjack.rules import BlackjackRules


def play(cards, actions="", *, bet=10, chips=1000, seats=1, **rules):
    """The view of whoever is in turn afterwards. Every card must have been dealt."""
    shoe = Script(cards.split())
    stakes = [Stake(seat, bet * CHIP, from_number(chips)) for seat in range(seats)]
    played = BlackjackRound(BlackjackRules(**rules), stakes, shoe)
    for action in actions.split():
        played.act(played.turn, action)
    assert shoe.spent
    return played.view(played.turn)


def position(rules, hand, up, seen="", **more):
    return BLACKJACK.odds.position(rules, {"hand": hand, "up": up, "seen": seen, **more})


def ask(rules, hand, up, seen=""):
    """The advice on a typed hand."""
    return BLACKJACK.odds.advise(position(rules, hand, up, seen).view, counting=True)


def hands(view):
    return [" ".join(hand.draws) for hand in view.hands]


def result(view, seat=0):
    """A seat's outcomes and its net in chips, in a round that must be over."""
    assert view.active is None
    return " ".join(hand.outcome for hand in view.hands_of(seat)), to_number(view.net(seat))
