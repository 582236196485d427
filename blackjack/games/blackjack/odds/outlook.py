"""What lies around a position: how it may go on, and what would change the best move."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from blackjack.casino.errors import BadInput
from blackjack.casino.odds import Change, Onward, Outlook, Position
from blackjack.casino.view import Outcome
from blackjack.games.blackjack.cards import add, upcard
from blackjack.games.blackjack.odds import positions
from blackjack.games.blackjack.odds.advice import advise, solved
from blackjack.games.blackjack.odds.decision import Decision, Solution
from blackjack.games.blackjack.odds.grids import NUMBERS, UPCARDS, card_label
from blackjack.games.blackjack.odds.kinds import RANKS, Kind, row_in, typical_hand
from blackjack.games.blackjack.round import Action
from blackjack.games.blackjack.rules import BlackjackRules

T = TypeVar("T")

_RULES_OF_PLAY = BlackjackRules.options().keys() - {"payout", "insurance", "penetration"}


def outlook(position: Position) -> Outlook:
    view = position.view
    decision = Decision.without(view, view.seen)
    if Action.INSURE in view.legal:  # It is decided before the peek, whatever the hand holds.
        unpeeked = decision.dealer._replace(hole_card=False)
        decision = decision._replace(dealer=unpeeked, legal=(Action.STAND,))
    solution = solved(decision)
    onward = list(_onward(position, solution)) if Action.HIT in view.legal else []
    return Outlook(
        advice=advise(view, counting=True),
        busts=sum(card.chance for card in onward if card.total > 21),
        dealer=_endings(solution),
        onward=onward,
    )


def _endings(solution: Solution) -> dict[str, float]:
    endings = {str(total): chance for total, chance in solution.dealer.items()}
    if solution.natural:
        endings[Outcome.BLACKJACK] = solution.natural
    return endings | {Outcome.BUST: solution.dealer_busts}


def _onward(position: Position, solution: Solution) -> Iterator[Onward]:
    hand, rules, fields = position.view.hand, position.view.rules, position.fields
    for value, chance in solution.next_card.items():
        if chance:
            total, _soft = add(hand.total, hand.soft, value)
            drawn = fields | {"hand": f"{fields['hand']} {RANKS[value]}", "legal": ""}
            yield Onward(card_label(value), chance, total, _if_possible(rules, drawn))


def nearby(position: Position) -> list[Change]:
    """The nearest upcard and total on each side, and each rule, at which another move is best."""
    view, fields = position.view, position.fields
    best = advise(view, counting=True).best
    changes = []

    def note_first(what: str, tried: Iterable[tuple[BlackjackRules, Mapping[str, str]]]) -> None:
        for other in filter(None, (_if_possible(*each) for each in tried)):
            if (instead := advise(other.view, counting=True).best) != best:
                changes.append(Change(what, other, instead))
                return

    if Action.INSURE not in view.legal:
        for ups in _outwards(UPCARDS, upcard(view)):
            note_first("up", ((view.rules, fields | {"up": RANKS[up]}) for up in ups))
        kind, number = row_in(view)
        # A hand of three cards cannot double, so its neighbours must not either.
        as_dealt = "legal" not in fields and len(view.hand.draws) == 2
        legal = {} if as_dealt else {"legal": " ".join(view.legal)}
        for numbers in _outwards(NUMBERS[Kind(kind)], number):
            hands = (" ".join(typical_hand((kind, other))) for other in numbers)
            note_first("total", ((view.rules, fields | legal | {"hand": hand}) for hand in hands))
    for key, option in view.rules.options().items():
        if key in _RULES_OF_PLAY:
            for values in _outwards(option.choices, getattr(view.rules, key)):
                note_first(key, ((replace(view.rules, **{key: value}), fields) for value in values))
    return changes


def _outwards(choices: Iterable[T], present: T) -> tuple[list[T], list[T]]:
    """The choices before the present one and those after it, each with the nearest first."""
    listed = list(choices)
    at = listed.index(present) if present in listed else -1  # Hard 4 and soft 12 come before all.
    return listed[: max(at, 0)][::-1], listed[at + 1 :]


def _if_possible(rules: BlackjackRules, fields: Mapping[str, str]) -> Position | None:
    try:
        return positions.position(rules, fields)
    except BadInput:  # The shoe has no such cards, or they leave nothing to decide.
        return None
