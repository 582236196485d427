"""The odds of a hand that somebody describes, away from any table."""

import re
from collections import Counter

from blackjack.casino.errors import BadInput
from blackjack.casino.odds import Advice
from blackjack.games.blackjack import cards
from blackjack.games.blackjack.odds.advice import answer
from blackjack.games.blackjack.odds.decision import Decision, first_view, no_natural, shoe_without
from blackjack.games.blackjack.rules import BlackjackRules


def ask(rules: BlackjackRules, hand: str, up: str, seen: str = "") -> Advice:
    """Value `hand` against `up`, once the dealer has peeked, with `seen` gone from the shoe."""
    held, ups, gone = _read(hand), _read(up), _read(seen)
    if len(ups) != 1:
        raise BadInput(f"The dealer shows one card, not {len(ups)}.")
    _check_hand(held)
    _check_supply(held + ups + gone, rules.decks)
    decision = _decision(rules, held, ups[0], gone)
    if decision.may_run_out():
        raise BadInput("So few cards are left that the shoe could run out before the hand ends.")
    if not no_natural(decision.shoe, decision.up):
        raise BadInput("Every card left gives the dealer a blackjack, so the hand is never played.")
    return answer(decision)


def _read(typed: str) -> list[str]:
    """Cards between spaces, commas, or the brackets that the terminal draws."""
    return [cards.parse(word) for word in re.findall(r"[^\s,\[\]]+", typed)]


def _check_hand(held: list[str]) -> None:
    total, _ = cards.total(held)
    if len(held) < 2:
        raise BadInput('A hand has at least two cards, such as "T 6".')
    if total > 21:
        raise BadInput(f"That hand is bust with {total}, so there is nothing to decide.")
    if total == 21:
        raise BadInput("A hand on 21 stands by itself, so there is nothing to decide.")


def _check_supply(named: list[str], decks: int) -> None:
    shoe = "one deck has" if decks == 1 else f"{decks} decks have"
    for card, count in Counter(card for card in named if card in cards.DECK).items():
        if count > decks:
            raise BadInput(f"The {cards.name(card)} is named {count} times, but {shoe} {decks}.")
    # A plain T stands for any card worth ten.
    for rank, count in Counter(card[0] for card in named if card != "T").items():
        if count > (supply := decks * len(cards.SUITS)):
            raise BadInput(f"That takes {count} cards of rank {rank}, but {shoe} only {supply}.")
    tens, supply = sum(cards.VALUE[card] == 10 for card in named), shoe_without(decks, ())[-1]
    if tens > supply:
        raise BadInput(f"That takes {tens} cards worth ten, but {shoe} only {supply}.")


def _decision(rules: BlackjackRules, held: list[str], up: str, gone: list[str]) -> Decision:
    shoe = shoe_without(rules.decks, [*held, up, *gone])
    if len(held) == 2:
        return Decision.of(first_view(rules, held, up), shoe)
    return Decision(shoe, cards.VALUE[up], rules.soft17, *cards.total(held), ("hit", "stand"))
