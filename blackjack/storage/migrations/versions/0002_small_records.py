"""Small rounds with their marks, summaries in place of grades, and who sits where.

It converts JSON by itself. Of the app it uses only the replay of an exported round, which is kept.
"""

import json
import sys
import time
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

from blackjack.casino.chance import Script
from blackjack.casino.steps import Move, replay
from blackjack.games import GAMES
from blackjack.records.script import ScriptedRound

revision = "0002"
down_revision = "0001"

Json = dict[str, Any]

BATCH = 2000
KEPT_SECONDS = 30 * 24 * 60 * 60
HOUSE_RULES = {
    "decks": 6,
    "soft17": "stand",
    "payout": "3:2",
    "double": "any",
    "das": True,
    "max_hands": 4,
    "resplit_aces": False,
    "surrender": False,
    "insurance": False,
    "penetration": 0.75,
}

dump = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


def upgrade() -> None:
    _convert_rounds()
    _convert_grades()
    _convert_flashcards()
    _convert_tables()


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, nullable=False) for name in names]


def _counts(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.BigInteger, nullable=False) for name in names]


def _batches(name: str, query: str, *keys: str) -> Iterator[list[sa.Row[Any]]]:
    """The rows of a query on one table, in the order of its key, with progress if they are many."""
    connection, columns = op.get_bind(), ", ".join(keys)
    total, done = connection.scalar(sa.text(f"SELECT count(*) FROM {name}")), 0
    further = f"WHERE ({columns}) > ({', '.join(f':{key}' for key in keys)})"
    last: Json = {}
    while rows := connection.execute(
        sa.text(f"{query} {further if last else ''} ORDER BY {columns} LIMIT {BATCH}"), last
    ).all():
        yield list(rows)
        last = {key: getattr(rows[-1], key) for key in keys}
        before, done = done, done + len(rows)
        if BATCH < total >= done and 20 * done // total > 20 * before // total:
            what = name.removeprefix("old_")
            print(f"Upgrading the database: {done:,} of {total:,} {what}", file=sys.stderr)


# Rounds


def _convert_rounds() -> None:
    op.rename_table("rounds", "old_rounds")
    op.rename_table("seeds", "old_seeds")
    rounds = op.create_table(
        "rounds",
        *_texts("player"),
        *_counts("number"),
        *_texts("game"),
        *_counts("at"),
        *_texts("table_id"),
        *_counts("table_round"),
        sa.Column("commitment", sa.LargeBinary, nullable=False),
        *_counts("start", "seat"),
        *_texts("entries", "draws", "moves", "ending"),
        sa.Column("graded", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("player", "number", name="rounds_key"),
    )
    op.create_table(
        "seeds",
        sa.Column("commitment", sa.LargeBinary, nullable=False),
        *_texts("rules", "phrases"),
        sa.Column("secret", sa.Text),
        sa.PrimaryKeyConstraint("commitment", name="seeds_key"),
        sqlite_with_rowid=False,
    )
    add_seed = sa.text(
        "INSERT INTO seeds VALUES (:commitment, :rules, :phrases, :secret) ON CONFLICT DO NOTHING"
    )
    query = (
        "SELECT player, number, facts, secret "
        "FROM old_rounds LEFT JOIN old_seeds USING (commitment)"
    )
    for rows in _batches("old_rounds", query, "player", "number"):
        converted = [_round_and_seed(row) for row in rows]
        op.get_bind().execute(rounds.insert(), [past for past, _ in converted])
        op.get_bind().execute(add_seed, [seed for _, seed in converted])
    op.create_index("rounds_by_game", "rounds", ["player", "game", "number"])
    op.drop_table("old_rounds")
    op.drop_table("old_seeds")


def _round_and_seed(row: sa.Row[Any]) -> tuple[Json, Json]:
    facts = json.loads(row.facts)
    proof = facts["proof"]
    entries = sorted(
        [each["seat"], _hundredths(each.get("bet", 1)), _hundredths(each.get("chips", 1000))]
        for each in (facts, *facts["others"])
    )
    commitment = bytes.fromhex(proof["commitment"])
    past = {
        "player": row.player,
        "number": row.number,
        "game": facts["game"],
        "at": int(datetime.fromisoformat(facts["at"]).timestamp()),
        "table_id": facts["table"],
        "table_round": facts["table_round"],
        "commitment": commitment,
        "start": proof["start"],
        "seat": facts["seat"],
        "entries": dump(entries),
        "draws": facts["draws"],
        "moves": dump(_moves(facts)),
        "ending": dump(_ending(facts["final"])),
        "graded": False,
    }
    seed = {"rules": _notation(facts["rules"]), "phrases": dump(proof["phrases"])}
    return past, seed | {"commitment": commitment, "secret": row.secret}


def _moves(facts: Json) -> list[Any]:
    """Version 1.0 kept every seat's actions, and apart from them which own ones were forced."""
    if not any(step["forced"] for step in facts["steps"]):
        return [[action] for action in facts["actions"]]
    script, own = ScriptedRound.from_json(facts, GAMES), iter(facts["steps"])
    dealt = script.game.round(script.rules, script.entries, Script(script.draws))
    return [
        _move(step.action, step.view.seat == script.seat and next(own)["forced"])
        for step in replay(dealt, map(Move, script.actions))
    ]


# Grades and flashcards


def _convert_grades() -> None:
    """A round's marks need the odds, so the app gives them when the player is next reviewed."""
    op.create_table(
        "summaries",
        *_texts("player", "game"),
        *_counts("round", "carded"),
        *_texts("sums"),
        sa.PrimaryKeyConstraint("player", "game"),
    )
    op.execute(
        "INSERT INTO summaries SELECT player, game, 0, max(round), '' "
        "FROM grades GROUP BY player, game"
    )
    op.drop_table("grades")


def _convert_flashcards() -> None:
    update = sa.text(
        "UPDATE flashcards SET key = :new, question = :question "
        "WHERE player = :player AND key = :key"
    )
    query = "SELECT player, key, game, question FROM flashcards"
    for rows in _batches("flashcards", query, "player", "key"):
        for row in (row for row in rows if "/" not in row.key):  # A new key may come up again.
            old = json.loads(row.question)
            rules, view = _notation(old["rules"]), old["view"]
            key = "/".join([row.game, _situation(row.game, view), " ".join(view["legal"]), rules])
            new = {"new": key, "question": dump([rules, _view(view | {"seen": ""})])}
            op.get_bind().execute(update, new | {"player": row.player, "key": row.key})


def _situation(game: str, view: Json) -> str:
    hand = view["hands"][view["active"]]
    if game == "dice21":
        return f"total-{hand['total']}"
    if "insure" in view["legal"]:
        return "insurance"
    first, up = (each["draws"][0][0] for each in (hand, view["dealer"]))
    row = f"{'soft' if hand['soft'] else 'hard'}-{hand['total']}"
    cell = f"pairs-{first}-{up}" if "split" in view["legal"] else f"{row}-{up}"
    return cell.translate(str.maketrans("JQK", "TTT"))


# Tables


def _convert_tables() -> None:
    seats = op.create_table(
        "seats", *_texts("player", "code", "game"), sa.PrimaryKeyConstraint("player", "code")
    )
    update = sa.text("UPDATE tables SET due = :due, state = :state WHERE code = :code")
    for rows in _batches("tables", "SELECT code, due, state FROM tables", "code"):
        states = {row: _state(json.loads(row.state)) for row in rows}
        changes = [
            {"code": row.code, "due": row.due or state["expires"], "state": dump(state)}
            for row, state in states.items()
        ]
        guests = [
            {"player": seat["player"], "code": row.code, "game": state["game"]}
            for row, state in states.items()
            for seat in state["seats"].values()
            if state["kind"] == "shared" and not state["closed"]
            if "player" in seat and not seat["leaving"]
        ]
        op.get_bind().execute(update, changes)
        op.bulk_insert(seats, guests)


def _state(old: Json) -> Json:
    kept = (
        "game",
        "host",
        "deadline",
        "closed",
        "secret",
        "phrases",
        "position",
        "rounds",
        "voided",
    )
    return {key: old[key] for key in kept} | {
        "format": 2,
        "kind": "shared" if old["shared"] else "solo",
        "expires": time.time() + KEPT_SECONDS if old["closed"] else old["closes"],
        "rules": _notation(old["rules"]),
        "next_rules": None,
        "seats": {number: _seat(seat) for number, seat in old["seats"].items()},
        "vacated": [_seat(seat) for seat in old["vacated"]],
        "departures": {},
        "live": _live(old["live"]) if "live" in old else None,
        "last": _last(old["last"]) if "last" in old else None,
    }


def _seat(old: Json) -> Json:
    return old | {"leaving": "away" if old["leaving"] else None}


def _live(old: Json) -> list[Any]:
    moves = [_move(action, forced) for _seat, action, forced in old["actions"]]
    return [old["entries"], moves, old["draws"]]


def _last(old: Json) -> list[Any]:
    steps = [[_view(step["view"]), _move(step["action"], step["forced"])] for step in old["steps"]]
    return [[_notation(old["rules"]), _view(old["final"])], steps, False]


# The forms that they share


def _hundredths(chips: float) -> int:
    return round(100 * chips)


def _notation(rules: Json) -> str:
    changed = sorted(key for key in rules if rules[key] != HOUSE_RULES[key])
    return " ".join(f"{key}={rules[key]}".lower() for key in changed)


def _move(action: str, forced: bool) -> list[Any]:
    return [action, None, "away"] if forced else [action]


def _hand(old: Json) -> list[Any]:
    stake, net = _hundredths(old["stake"]), _hundredths(old["net"])
    return [old["seat"], stake, old["places"], old["total"], int(old["soft"]), old["outcome"], net]


def _ending(view: Json) -> list[Any]:
    side_bets = [
        [bet["seat"], bet["name"], _hundredths(bet["stake"]), _hundredths(bet["net"])]
        for bet in view["side_bets"]
    ]
    return [_hand(view["dealer"]), [_hand(hand) for hand in view["hands"]], side_bets]


def _view(old: Json) -> list[Any]:
    hands = (old["dealer"], *old["hands"])
    at = {p: draw for hand in hands for p, draw in zip(hand["places"], hand["draws"], strict=True)}
    draws = [at.get(place) for place in range(max(at, default=-1) + 1)]
    chips = _hundredths(old["chips"])
    return [draws, _ending(old), old["seat"], old["active"], old["legal"], chips, old["seen"]]
