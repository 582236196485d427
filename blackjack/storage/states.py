"""A table's state as JSON. Its hands, views and moves are in the forms of forms.py."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from blackjack.casino.game import Game
from blackjack.casino.player import Bot, Player
from blackjack.casino.round import Stake
from blackjack.casino.seat import Seat
from blackjack.casino.seating import Departure, Seating
from blackjack.casino.state import InPlay, LastRound, TableState
from blackjack.casino.steps import Forced, Step
from blackjack.storage import forms
from blackjack.storage.forms import Form

Json = dict[str, Any]

_SEAT_COUNTS = [each.name for each in fields(Seat) if each.name not in ("holder", "leaving")]


def state_form(state: TableState) -> Json:
    seating, live, last = state.seating, state.in_play, state.last
    return {
        "rules": state.rules.notation,
        "next_rules": state.next_rules and state.next_rules.notation,
        "secret": state.secret,
        "phrases": state.phrases,
        "position": state.position,
        "rounds": state.rounds,
        "voided": state.voided,
        "seats": {str(number): _seat_form(seat) for number, seat in seating.seats.items()},
        "vacated": [_seat_form(seat) for seat in seating.vacated.values()],
        "departures": {
            player_id: [why, final and forms.ruled_form(final)]
            for player_id, (why, final) in seating.departures.items()
        },
        "live": live and [live.stakes, [forms.move_form(move) for move in live.moves], live.draws],
        "last": last and _last_form(last),
    }


def seated_ids(form: Json) -> set[str]:
    return {seat["player"] for seat in form["seats"].values() if "player" in seat}


def read_state(form: Json, game: Game, players: Mapping[str, Player]) -> TableState:
    """A seat's holder who is not among `players` has no name."""
    seating = Seating(
        seats={int(n): _read_seat(seat, game, players) for n, seat in form["seats"].items()},
        vacated={seat["player"]: _read_seat(seat, game, players) for seat in form["vacated"]},
        departures={
            player_id: Departure(Forced(why), final and forms.read_ruled(final, game))
            for player_id, (why, final) in form["departures"].items()
        },
    )
    return TableState(
        rules=forms.read_rules(game, form["rules"]),
        next_rules=None
        if form["next_rules"] is None
        else forms.read_rules(game, form["next_rules"]),
        secret=form["secret"],
        phrases=form["phrases"],
        position=form["position"],
        seating=seating,
        rounds=form["rounds"],
        voided=form["voided"],
        in_play=form["live"] and _read_in_play(form["live"]),
        last=form["last"] and _read_last(form["last"], game),
    )


def _read_in_play(form: Form) -> InPlay:
    stakes, moves, draws = form
    return InPlay(
        [Stake(*stake) for stake in stakes], [forms.read_move(move) for move in moves], draws
    )


def _last_form(last: LastRound) -> Form:
    decisions = [
        [forms.view_form(step.view), forms.move_form(step.move)] for step in last.decisions.values()
    ]
    return [forms.ruled_form(last.final._replace(seen=())), decisions, last.ran_dry]


def _read_last(form: Form, game: Game) -> LastRound:
    shown, decisions, ran_dry = form
    final = forms.read_ruled(shown, game)
    steps = [
        Step(forms.read_view(view, final.rules), *forms.read_move(move)) for view, move in decisions
    ]
    return LastRound(final, {step.view.hand.seat: step for step in steps}, ran_dry)


def _seat_form(seat: Seat) -> Json:
    holder: Json = {"player": seat.player.id} if seat.player else {"bot": seat.holder.name}
    return holder | {name: getattr(seat, name) for name in ("leaving", *_SEAT_COUNTS)}


def _read_seat(form: Json, game: Game, players: Mapping[str, Player]) -> Seat:
    holder: Player | Bot
    if "bot" in form:
        holder = Bot(form["bot"], game.bots[form["bot"]])
    else:
        holder = players.get(form["player"]) or Player(form["player"], name="")
    leaving = form["leaving"] and Forced(form["leaving"])
    return Seat(holder, leaving=leaving, **{name: form[name] for name in _SEAT_COUNTS})
