"""A view as the API sends it. Amounts are numbers of chips."""

from typing import Any

from blackjack.casino.chips import to_number
from blackjack.casino.view import Hand, SideBet, View

Json = dict[str, Any]


def view_to_json(view: View) -> Json:
    """All of a view but its rules, which whoever holds it already has."""
    return {
        "seat": view.seat,
        "dealer": _bet_to_json(view.dealer),
        "hands": [_bet_to_json(hand) for hand in view.hands],
        "active": view.active,
        "legal": list(view.legal),
        "chips": to_number(view.chips),
        "seen": " ".join(view.seen),
        "side_bets": [_bet_to_json(bet) for bet in view.side_bets],
    }


def _bet_to_json(bet: Hand | SideBet) -> Json:
    return bet._asdict() | {"stake": to_number(bet.stake), "net": to_number(bet.net)}
