"""The hands on the felt."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack import wording
from blackjack.casino.chips import format_chips
from blackjack.casino.game import Game
from blackjack.casino.view import HIDDEN, Hand, Outcome, SideBet, View
from blackjack.house.seat_views import SeatView
from blackjack.language import _


class Piece(NamedTuple):
    """A card or a die, with its hand's total once it has landed."""

    draw: str
    name: str
    place: int
    points: int
    total: str
    soft: bool
    face_down: bool  # It was dealt so.
    turns_at: float | None  # When it was turned over, counted as places are.


class ShownHand(NamedTuple):
    role: str  # player, dealer or other
    label: str
    pieces: tuple[Piece, ...]
    points: int
    total: str
    soft: bool
    fate: str  # won, lost, or nothing
    bust: bool
    active: bool
    stake: str
    outcome: str
    net: str


class ShownSeat(NamedTuple):
    number: int | None
    name: str
    hands: list[ShownHand]
    side_bets: list[str]  # Each one's stake, or once it is decided its result.
    chair: int = 0  # How many places after the viewer it plays, or if negative before.
    bot: bool = False
    acting: bool = False
    badge: str = ""  # How it stands towards the coming round.
    idle: str = ""  # In place of a hand.


class Felt(NamedTuple):
    dealer: ShownHand
    mine: ShownSeat
    others: list[ShownSeat]


def lay_out(game: Game, view: View, places: Mapping[int, SeatView]) -> Felt:
    """Without `places`, as in a replay, the other seats are known only by their hands."""
    chairs = _chairs(sorted(places or {hand.seat for hand in view.hands}), view.seat)
    return Felt(
        _hand(game, view, view.dealer, "dealer", _("Dealer")),
        _seat(game, view, view.seat, "player", _("You")),
        [
            _other(game, view, seat, places.get(seat))._replace(chair=chair)
            for seat, chair in chairs.items()
            if seat != view.seat
        ],
    )


def _chairs(seats: list[int], viewer: int | None) -> dict[int, int]:
    """Turns the table until the viewer is in the middle, with as many on either side."""
    middle = len(seats) // 2
    turn = middle - seats.index(viewer) if viewer in seats else 0
    return {seat: (n + turn) % len(seats) - middle for n, seat in enumerate(seats)}


def _seat(game: Game, view: View, seat: int | None, role: str, name: str) -> ShownSeat:
    hands = view.hands_of(seat)
    labels = [name]
    if len(hands) > 1:
        labels = [_("%(name)s, hand %(n)s", name=name, n=n + 1) for n in range(len(hands))]
    return ShownSeat(
        seat,
        name,
        [_hand(game, view, hand, role, labels[n]) for n, hand in enumerate(hands)],
        [_side_bet(bet) for bet in view.side_bets if bet.seat == seat],
    )


def _other(game: Game, view: View, seat: int, place: SeatView | None) -> ShownSeat:
    name = place.name if place else _("Seat %(n)s", n=seat + 1)
    shown = _seat(game, view, seat, "other", name)
    shown = shown._replace(acting=view.active is not None and view.hand.seat == seat)
    if not place:
        return shown
    badge = _badge(game, place)
    idle = "" if badge or shown.hands else _idle(game, view, place)
    return shown._replace(bot=place.kind != "person", badge=badge, idle=idle)


def _badge(game: Game, place: SeatView) -> str:
    if place.bet:
        return _("Bets %(chips)s", chips=format_chips(place.bet)) if game.staked else _("Ready")
    return _("Sitting out") if place.sitting_out else ""


def _idle(game: Game, view: View, place: SeatView) -> str:
    if view.active is not None:
        return _("Next round")
    return _("Chips: %(chips)s", chips=format_chips(place.chips)) if game.staked else _("Seated")


def _side_bet(bet: SideBet) -> str:
    return format_chips(bet.net, signed=True) if bet.net else format_chips(bet.stake)


def _hand(game: Game, view: View, hand: Hand, role: str, label: str) -> ShownHand:
    return ShownHand(
        role=role,
        label=label,
        pieces=tuple(_pieces(game, view, hand)),
        points=hand.total,
        total=wording.total(hand.total, hand.soft),
        soft=_counts_as_soft(hand.total, hand.soft),
        fate="won" if hand.net > 0 else "lost" if hand.net < 0 else "",
        bust=hand.outcome == Outcome.BUST,
        active=view.active is not None and hand is view.hand,
        stake=format_chips(hand.stake) if game.staked and hand.stake else "",
        outcome=wording.outcome(hand.outcome) if hand.outcome else "",
        net=format_chips(hand.net, signed=True) if game.staked and hand.net else "",
    )


def _pieces(game: Game, view: View, hand: Hand) -> list[Piece]:
    face_down, pieces = game.face_down(view), []
    for index, (draw, place) in enumerate(zip(hand.draws, hand.places, strict=True)):
        points, soft = game.total(hand.draws[: index + 1])
        turned = place in face_down and draw != HIDDEN
        pieces.append(
            Piece(
                draw=draw,
                name=game.words.draw(draw),
                place=place,
                points=points,
                total=wording.total(points, soft),
                soft=_counts_as_soft(points, soft),
                face_down=place in face_down,
                turns_at=_next_draw(view, hand, index) - 0.5 if turned else None,
            )
        )
    return pieces


def _next_draw(view: View, hand: Hand, index: int) -> int:
    """The place of a hand's next draw; or if it takes none, the place after everybody's last."""
    later = hand.places[index + 1 :]
    return later[0] if later else draws_made(view)


def draws_made(view: View) -> int:
    return sum(len(hand.draws) for hand in (view.dealer, *view.hands))


def _counts_as_soft(points: int, soft: bool) -> bool:
    return soft and points < 21
