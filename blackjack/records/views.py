"""Views as JSON, the same in storage and in the API. Amounts are numbers of chips."""

from typing import Any

from blackjack.casino.chips import from_number, to_number
from blackjack.casino.round import Step
from blackjack.casino.rules import Rules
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


def view_from_json(data: Json, rules: Rules) -> View:
    return View(
        rules,
        data["seat"],
        _hand_from_json(data["dealer"]),
        tuple(map(_hand_from_json, data["hands"])),
        data["active"],
        tuple(data["legal"]),
        from_number(data["chips"]),
        tuple(data["seen"].split()),
        tuple(SideBet(**bet | _amounts(bet)) for bet in data["side_bets"]),
    )


def step_to_json(step: Step) -> Json:
    return {"view": view_to_json(step.view), "action": step.action, "forced": step.forced}


def step_from_json(data: Json, rules: Rules) -> Step:
    return Step(view_from_json(data["view"], rules), data["action"], data["forced"])


def _bet_to_json(bet: Hand | SideBet) -> Json:
    return bet._asdict() | {"stake": to_number(bet.stake), "net": to_number(bet.net)}


def _hand_from_json(data: Json) -> Hand:
    sequences: Json = {"draws": tuple(data["draws"]), "places": tuple(data["places"])}
    return Hand(**data | sequences | _amounts(data))


def _amounts(data: Json) -> Json:
    return {"stake": from_number(data["stake"]), "net": from_number(data["net"])}
