"""A finished round from one seat's side, as it is stored and exported (docs/formats.md)."""

from dataclasses import dataclass
from datetime import UTC, datetime

from blackjack.casino.chips import from_number, to_number
from blackjack.casino.game import Game
from blackjack.casino.round import Entry, Record, Step
from blackjack.casino.rules import Rules
from blackjack.casino.view import View, winner
from blackjack.records.views import (
    Json,
    step_from_json,
    step_to_json,
    view_from_json,
    view_to_json,
)

FORMAT = 1
_SHOWN_ONLY = ("steps", "final")


def result_of(game: Game, final: View, seat: int) -> Json:
    """How a round ended for a seat."""
    hands = final.hands_of(seat)
    result = {
        "totals": [hand.total for hand in hands],
        "dealer": final.dealer.total,
        "outcomes": [hand.outcome for hand in hands],
    }
    return result | {"net": to_number(final.net(seat))} if game.staked else result


def facts_of(game: Game, record: Record, seat: int, table: str, now: float) -> Json:
    """The facts to store: a script that replays the round, its result, and the views to show."""
    entries = {entry.seat: _entry(game, entry) for entry in record.entries}
    return {
        "format": FORMAT,
        "at": datetime.fromtimestamp(now, UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "game": game.name,
        "rules": record.final.rules.to_json(),
        "table": table,
        "table_round": record.number,
        **entries.pop(seat),
        "others": list(entries.values()),
        "draws": " ".join(record.draws),
        "actions": [step.action for step in record.steps],
        **result_of(game, record.final, seat),
        "result": winner(record.final.net(seat)),
        "proof": {
            "commitment": record.seed.commitment,
            "phrases": record.seed.phrases,
            "start": record.start,
        },
        "steps": [
            step_to_json(step._replace(view=step.view._replace(seen=())))
            for step in record.steps
            if step.view.seat == seat
        ],
        "final": view_to_json(record.final._replace(seat=seat, seen=())),
    }


def _entry(game: Game, entry: Entry) -> Json:
    stakes = {"bet": to_number(entry.bet), "chips": to_number(entry.chips)} if game.staked else {}
    return {"seat": entry.seat, **stakes}


@dataclass(frozen=True)
class PastRound:
    """A round from a player's history. It is shown from its facts and never played again."""

    number: int  # 1 for the player's first round of any game.
    game: Game
    facts: Json
    seed: str | None  # Once it is revealed.

    @property
    def rules(self) -> Rules:
        return type(self.game.rules)(**self.facts["rules"])

    @property
    def bet(self) -> int:
        return from_number(self.facts.get("bet", 1))

    @property
    def steps(self) -> list[Step]:
        """The player's own decisions."""
        rules = self.rules
        return [step_from_json(step, rules) for step in self.facts["steps"]]

    @property
    def final(self) -> View:
        return view_from_json(self.facts["final"], self.rules)

    def exported(self) -> Json:
        """One line of `/history.jsonl`."""
        line = {key: value for key, value in self.facts.items() if key not in _SHOWN_ONLY}
        return {"round": self.number, **line, "proof": line["proof"] | {"seed": self.seed}}
