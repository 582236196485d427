"""A table's state as JSON. The round in play is not stored but replayed from its actions."""

import logging
from collections.abc import Mapping
from dataclasses import fields

from blackjack.casino.errors import IllegalMove, OutOfDraws
from blackjack.casino.game import Game
from blackjack.casino.player import Bot, Player
from blackjack.casino.round import Entry, Step
from blackjack.casino.seat import Seat
from blackjack.casino.seed import Seed
from blackjack.casino.table import Table
from blackjack.records.views import (
    Json,
    step_from_json,
    step_to_json,
    view_from_json,
    view_to_json,
)

_SEAT_FACTS = [each.name for each in fields(Seat) if each.name != "holder"]
_log = logging.getLogger(__name__)


def snapshot(table: Table) -> Json:
    state = {
        "rules": table.rules.to_json(),
        "secret": table.seed.secret,
        "phrases": table.seed.phrases,
        "seats": {str(number): _seat_to_json(seat) for number, seat in table.seats.items()},
        "vacated": [_seat_to_json(seat) for seat in table.vacated.values()],
        "rounds": table.rounds,
        "voided": table.voided,
        "position": table.chance.round_start if table.round else len(table.chance.drawn),
    }
    if table.round:
        state["live"] = {
            "entries": table.entries,
            "actions": [(step.view.seat, step.action, step.forced) for step in table.steps],
            "draws": table.chance.drawn[table.chance.round_start :],
        }
    elif table.final:
        last_steps = {step.view.seat: step for step in table.steps}
        state["last"] = {
            "rules": table.final.rules.to_json(),
            "final": view_to_json(table.final._replace(seen=())),
            "steps": [step_to_json(last_steps[n]) for n in table.players() if n in last_steps],
        }
    return state


def seated_ids(state: Json) -> set[str]:
    return {seat["player"] for seat in state["seats"].values() if "player" in seat}


def restore(game: Game, state: Json, players: Mapping[str, Player]) -> Table:
    rules_class = type(game.rules)
    table = Table(game, rules_class(**state["rules"]), Seed(state["secret"], state["phrases"]))
    table.seats = {int(n): _seat_from_json(s, game, players) for n, s in state["seats"].items()}
    table.vacated = {s["player"]: _seat_from_json(s, game, players) for s in state["vacated"]}
    table.rounds, table.voided = state["rounds"], state["voided"]
    table.chance.skip(state["position"])
    if last := state.get("last"):
        rules = rules_class(**last["rules"])
        table.final = view_from_json(last["final"], rules)
        table.steps = [step_from_json(step, rules) for step in last["steps"]]
    if (live := state.get("live")) and not _replays(table, live):
        _log.warning("A %s round no longer replays, and is void.", game.name)
        table.void()
    return table


def _replays(table: Table, live: Json) -> bool:
    try:
        table.start([Entry(*entry) for entry in live["entries"]])
        assert table.round
        for seat, action, forced in live["actions"]:
            table.steps.append(Step(table.round.view(seat), action, forced))
            table.round.act(seat, action)
    except (IllegalMove, OutOfDraws):
        return False
    same_draws: bool = table.chance.drawn[table.chance.round_start :] == live["draws"]
    return same_draws and table.round.turn is not None


def _seat_to_json(seat: Seat) -> Json:
    holder = {"player": seat.player.id} if seat.player else {"bot": seat.holder.name}
    return holder | {name: getattr(seat, name) for name in _SEAT_FACTS}


def _seat_from_json(data: Json, game: Game, players: Mapping[str, Player]) -> Seat:
    holder: Player | Bot
    if "bot" in data:
        holder = Bot(data["bot"], game.bots[data["bot"]])
    else:
        holder = players.get(data["player"]) or Player(data["player"], "Former player")
    return Seat(holder, **{name: data[name] for name in _SEAT_FACTS})
