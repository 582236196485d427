"""What a screen reader is told, in the order in which it happened.

Every answer lists all that is true of the round. The page says the items whose identity was not
in the answer before, so each is said once, also when it has the words of an earlier one.
"""

import secrets
from collections.abc import Iterator
from typing import NamedTuple

from blackjack import wording
from blackjack.casino.chips import format_chips
from blackjack.casino.view import HIDDEN
from blackjack.house.scene import Scene
from blackjack.language import _
from blackjack.web.table.coaching import Coaching
from blackjack.web.table.showing.felt import Felt, Piece, ShownHand, draws_made
from blackjack.web.table.showing.status import (
    Clock,
    Status,
    hand_left_behind,
    own_bet,
    seconds_left,
)


class Item(NamedTuple):
    identity: str
    text: str
    farewell: str = ""  # Said when the item is no longer listed.


class _Event(NamedTuple):
    at: float  # Counted as the places of draws are.
    identity: str
    text: str


def news(
    scene: Scene, felt: Felt, status: Status, clock: Clock | None, coach: Coaching, refusal: str
) -> list[Item]:
    showing, coming = round_showing(scene), scene.rounds + 1
    items = [Item(secrets.token_hex(4), refusal)] if refusal else []
    items += _people(scene)
    items += _bets(scene, showing, coming)
    items += (Item(f"{showing} {name}", text) for _at, name, text in sorted(_events(scene, felt)))
    about = showing if status.result else coming
    final = hand_left_behind(scene) or scene.view
    details = wording.reasons(scene.game, final) if status.result else [status.detail]
    items += (_once(about, text) for text in (status.headline, *details, status.note) if text)
    if "rebuy" in scene.legal:
        items.append(_once(coming, _("You are out of chips.")))
    items += (Item(f"{showing} {coach.identity} {n}", text) for n, text in enumerate(coach.spoken))
    if coach.risk and not scene.safe:
        items.append(_once(showing, coach.risk.says))
    if coach.count:
        figures = coach.count._asdict()
        text = _("The running count is %(running)s, and the true count %(true)s.", **figures)
        items.append(Item(text, text))
    if hidden := coach.hidden:
        items += (_once(showing, text) for text in (hidden.remark, hidden.question) if text)
    if clock and clock.warning:
        items.append(Item(scene.turn, seconds_left(clock.whole_seconds)))
    return list({item.identity: item for item in items}.values())


def round_showing(scene: Scene) -> int:
    return scene.rounds if scene.finished else scene.rounds + 1


def _once(round_number: int, text: str) -> Item:
    """For what can be true only once in a round, wherever it is listed."""
    return Item(f"{round_number} {text}", text)


def _people(scene: Scene) -> Iterator[Item]:
    for place in scene.places.values():
        if place is not scene.mine:
            came = _("%(name)s sits down.", name=place.name)
            yield Item(place.handle, came, _("%(name)s has left.", name=place.name))


def _bets(scene: Scene, showing: int, coming: int) -> Iterator[Item]:
    game, mine = scene.game, scene.mine
    for place in scene.places.values():
        if place.bet and place is not mine:
            if game.staked:
                text = _("%(name)s bets %(chips)s.", name=place.name, chips=format_chips(place.bet))
            else:
                text = _("%(name)s is ready.", name=place.name)
            yield Item(f"{coming} {place.handle}", text)
    if game.staked and mine and mine.last_bet and scene.view.hands_of(mine.seat):
        yield _once(showing, own_bet(game, mine.last_bet))


def _events(scene: Scene, felt: Felt) -> Iterator[_Event]:
    game, view = scene.game, scene.view
    yield from _draws(felt.dealer)
    for seat in (felt.mine, *felt.others):
        for hand in seat.hands:
            yield from _draws(hand)
            # The end of the viewer's only hand is the round's result, and is said as that.
            told_later = scene.finished and seat is felt.mine and len(seat.hands) == 1
            if hand.bust and not told_later:
                last = hand.pieces[-1].place
                yield _Event(last + 0.1, f"bust {last}", _("%(name)s: bust.", name=hand.label))
    for bet in view.side_bets:
        if bet.seat == view.seat and bet.net and not scene.finished:
            text = game.words.side_bet(bet)  # The result has it too, under the same identity.
            yield _Event(view.dealer.places[-1] + 0.4, text, text)
    if step := scene.last_step:
        at = draws_made(step.view) - 0.75
        if step.forced:
            text = wording.forced(game, step)  # So has the status.
            yield _Event(at, text, text)
        elif text := game.words.deed(step.action, step.view.hand):
            yield _Event(at, f"{step.action} {at}", text)


def _draws(hand: ShownHand) -> Iterator[_Event]:
    for index, piece in enumerate(hand.pieces):
        text = _draw(hand, piece, with_total=index > 0 and piece.draw != HIDDEN)
        if piece.turns_at:
            yield _Event(piece.turns_at, f"turned {piece.place}", text)
        else:
            yield _Event(piece.place, str(piece.place), text)


def _draw(hand: ShownHand, piece: Piece, *, with_total: bool) -> str:
    if with_total:
        figures = {"name": hand.label, "draw": piece.name, "total": piece.total}
        return _("%(name)s: %(draw)s, total %(total)s.", **figures)
    return _("%(name)s: %(draw)s.", name=hand.label, draw=piece.name)
