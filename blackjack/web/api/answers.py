"""A scene in the API's shapes. Amounts are numbers of chips."""

from flask import url_for

from blackjack.casino.chips import to_number
from blackjack.casino.view import Hand, Outcome, SideBet, View, winner
from blackjack.house.scene import Scene
from blackjack.house.seat_views import SeatView
from blackjack.web.api import shapes
from blackjack.web.hosting.addresses import reachable_url


def table(scene: Scene) -> shapes.Table:
    shown = scene.view
    played = scene.finished and shown.hands_of(shown.seat)
    return {
        "code": scene.code,
        "url": reachable_url(url_for("shared.show", code=scene.code)).url,
        "game": scene.game.name,
        "rules": shown.rules.to_json(),
        "closed": scene.closed,
        "rounds": scene.rounds,
        "seat": shown.seat,
        "legal": list(scene.legal),
        "turn": scene.turn,
        "chips": to_number(scene.mine.chips) if scene.mine else 0,
        "seconds_left": scene.seconds_left,
        "commitment": scene.commitment,
        "result": winner(shown.net(shown.seat)) if played else None,
        "seats": [_seat(seat) for seat in scene.places.values()],
        "view": view(shown),
    }


def view(shown: View) -> shapes.View:
    return {
        "seat": shown.seat,
        "dealer": _hand(shown.dealer),
        "hands": [_hand(hand) for hand in shown.hands],
        "active": shown.active,
        "legal": list(shown.legal),
        "chips": to_number(shown.chips),
        "seen": " ".join(shown.seen),
        "side_bets": [_side_bet(bet) for bet in shown.side_bets],
    }


def _hand(hand: Hand) -> shapes.Hand:
    return {
        "seat": hand.seat,
        "stake": to_number(hand.stake),
        "draws": list(hand.draws),
        "places": list(hand.places),
        "total": hand.total,
        "soft": hand.soft,
        "outcome": Outcome(hand.outcome) if hand.outcome else None,
        "net": to_number(hand.net),
    }


def _side_bet(bet: SideBet) -> shapes.SideBet:
    stake, net = to_number(bet.stake), to_number(bet.net)
    return {"seat": bet.seat, "name": bet.name, "stake": stake, "net": net}


def _seat(seat: SeatView) -> shapes.Seat:
    return {
        "seat": seat.seat,
        "name": seat.given_name,
        "kind": seat.kind,
        "host": seat.host,
        "chips": to_number(seat.chips),
        "bet": to_number(seat.bet),
        "last_bet": to_number(seat.last_bet),
        "rebuys": seat.rebuys,
        "wins": seat.wins,
        "losses": seat.losses,
        "draws": seat.draws,
        "sitting_out": seat.sitting_out,
        "leaving": bool(seat.leaving),
    }
