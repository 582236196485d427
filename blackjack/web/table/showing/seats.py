"""The list of who sits at a table, and what the viewer may do about it."""

from typing import NamedTuple

from blackjack.casino.chips import format_chips
from blackjack.casino.steps import Forced
from blackjack.house.scene import Scene
from blackjack.house.seat_views import SeatView
from blackjack.language import _


class Row(NamedTuple):
    name: str
    roles: str
    chips: str
    score: str
    handle: str  # Only if the viewer may remove them.


class Offers(NamedTuple):
    seat_for_bot: int | None
    change_rules: bool
    invite: bool
    leave: bool
    stay: bool


class Seats(NamedTuple):
    rows: tuple[Row, ...]
    may: Offers
    alone: bool  # At a new shared table, where the invitation is all that matters.


def is_hosting(scene: Scene) -> bool:
    return bool(scene.mine and scene.mine.host and not scene.closed)


def seats(scene: Scene) -> Seats:
    hosting, open_to_all, mine = is_hosting(scene), scene.shared and not scene.closed, scene.mine
    with_others = mine if open_to_all else None
    return Seats(
        rows=tuple(_row(scene, place, hosting) for place in scene.places.values()),
        may=Offers(
            seat_for_bot=scene.free_seat if hosting and scene.game.bots else None,
            change_rules=hosting and bool(scene.game.presets),
            invite=open_to_all,
            leave=bool(with_others and not with_others.leaving),
            stay=bool(with_others and with_others.leaving == Forced.LEFT),
        ),
        alone=bool(with_others and len(scene.places) == 1 and scene.shuffled and not scene.rounds),
    )


def _row(scene: Scene, place: SeatView, hosting: bool) -> Row:
    # A lone player's score is beside the felt already.
    scored = len(scene.places) > 1 or place is not scene.mine or place.rebuys
    roles = (
        place is scene.mine and _("you"),
        scene.shared and place.host and _("host"),
        place.kind == "bot" and _("house bot"),
        place.kind == "machine" and _("network bot"),
        place.sitting_out and _("sitting out"),
        place.leaving and _("leaving"),
    )
    return Row(
        name=place.name,
        roles=", ".join(role for role in roles if role),
        chips=format_chips(place.chips) if scored and scene.game.staked else "",
        score=_score(place) if scored else "",
        handle=place.handle if hosting and not (place.host or place.leaving) else "",
    )


def _score(place: SeatView) -> str:
    figures = {"won": place.wins, "lost": place.losses, "drawn": place.draws}
    if place.rebuys:
        return _(
            "%(won)s won, %(lost)s lost, %(drawn)s drawn, %(rebuys)s rebought",
            rebuys=place.rebuys,
            **figures,
        )
    return _("%(won)s won, %(lost)s lost, %(drawn)s drawn", **figures)
