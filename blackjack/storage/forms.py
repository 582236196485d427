"""The stored forms of hands, views and moves: JSON arrays, without names, for size.

They belong to storage alone. A change to one needs a migration. Amounts are in hundredths.

    hand    [seat, stake, places, total, soft, outcome, net]  its draws are those at its places
    ending  [dealer, hands, side bets]                        a side bet: [seat, name, stake, net]
    view    [draws, ending, seat, active, legal, chips, seen]
    ruled   [the rules' notation, view]
    move    [action, situation, forced, slip, hinted, counted], less any nulls at its end

A slip is [best, grade, cost] and any excuse, for a move that was not the best. `counted` is the
advice that a counter was judged by: [values, the reason's kind, its figures].
"""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from blackjack.casino.game import Game
from blackjack.casino.odds import Advice, Reason
from blackjack.casino.rules import Rules
from blackjack.casino.steps import Excuse, Forced, Grade, Mark, Move
from blackjack.casino.view import Hand, Outcome, SideBet, View

Form = list[Any]

dump = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


@lru_cache(maxsize=1024)
def read_rules(game: Game, notation: str) -> Rules:
    return game.rules.parsed(notation)


def ending_form(view: View) -> Form:
    side_bets = [[bet.seat, bet.name, bet.stake, bet.net] for bet in view.side_bets]
    return [_hand_form(view.dealer), [_hand_form(hand) for hand in view.hands], side_bets]


def read_ending(form: Form, rules: Rules, seat: int | None, draws: Sequence[str]) -> View:
    dealer, hands, side_bets = form
    return View(
        rules,
        seat,
        _read_hand(dealer, draws),
        tuple(_read_hand(hand, draws) for hand in hands),
        side_bets=tuple(SideBet(*bet) for bet in side_bets),
    )


def view_form(view: View) -> Form:
    """All of a view but its rules."""
    hands = (view.dealer, *view.hands)
    at = {
        place: draw for hand in hands for place, draw in zip(hand.places, hand.draws, strict=True)
    }
    draws = [at.get(place) for place in range(max(at, default=-1) + 1)]  # A seat may be gone.
    seen = " ".join(view.seen)
    return [draws, ending_form(view), view.seat, view.active, view.legal, view.chips, seen]


def read_view(form: Form, rules: Rules) -> View:
    draws, ending, seat, active, legal, chips, seen = form
    view = read_ending(ending, rules, seat, draws)
    return view._replace(active=active, legal=tuple(legal), chips=chips, seen=tuple(seen.split()))


def ruled_form(view: View) -> Form:
    """For a view that outlives its table's rules, which may change."""
    return [view.rules.notation, view_form(view)]


def read_ruled(form: Form, game: Game) -> View:
    notation, view = form
    return read_view(view, read_rules(game, notation))


def moves_text(moves: Sequence[Move]) -> str:
    return dump([move_form(move) for move in moves])


def read_moves(text: str) -> list[Move]:
    return [read_move(move) for move in json.loads(text)]


def move_form(move: Move) -> Form:
    form: Form = [move.action, None, move.forced]
    if mark := move.mark:
        slip = None if mark.grade == Grade.BEST else [mark.best, mark.grade, mark.cost]
        if slip and mark.excuse:
            slip.append(mark.excuse)
        counted = mark.counted and _advice_form(mark.counted)
        form = [move.action, mark.situation, move.forced, slip, mark.hinted or None, counted]
    while form[-1] is None:
        form.pop()
    return form


def read_move(form: Form) -> Move:
    action, situation, forced, slip, hinted, counted = form + [None] * (6 - len(form))
    if not situation:
        return Move(action, forced and Forced(forced))
    best, grade, cost, *given = slip or (action, Grade.BEST, 0.0)
    excuse = Excuse(*given) if given else None
    if not excuse and grade == Grade.FINE and cost > 0.01:  # Version 1.1 excused without a word.
        excuse = Excuse.HI_LO if counted else Excuse.CHART
    advice = counted and Advice(counted[0], Reason(*counted[1:]))
    mark = Mark(situation, best, Grade(grade), cost, bool(hinted), advice, excuse)
    return Move(action, forced and Forced(forced), mark)


def _advice_form(advice: Advice) -> Form:
    values, figures = (
        {key: round(number, 6) for key, number in numbers.items()}
        for numbers in (advice.values, advice.reason.figures)
    )
    return [values, advice.reason.kind, figures]


def _hand_form(hand: Hand) -> Form:
    return [hand.seat, hand.stake, hand.places, hand.total, int(hand.soft), hand.outcome, hand.net]


def _read_hand(form: Form, draws: Sequence[str]) -> Hand:
    seat, stake, places, total, soft, outcome, net = form
    return Hand(
        seat=seat,
        stake=stake,
        draws=tuple(draws[place] for place in places),
        places=tuple(places),
        total=total,
        soft=bool(soft),
        outcome=outcome and Outcome(outcome),
        net=net,
    )
