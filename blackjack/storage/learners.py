"""The table that a player is learning for, and how far along the path they are."""

import json
from collections.abc import Collection
from typing import NamedTuple

import msgspec

from blackjack.storage import forms, rows
from blackjack.storage.database import Connection
from blackjack.storage.schema.school import learners

_SKIMMER = msgspec.json.Decoder(tuple[dict[str, str], dict[str, int], msgspec.Raw])


class Milestone(NamedTuple):
    """The headline figure at one time."""

    at: int
    cost: float  # In bets per 100 rounds.
    covered: float  # The share of hands that it is about.


class Learner(NamedTuple):
    rules: str  # As `Rules.notation` writes them.
    lessons: dict[str, str]  # How each finished lesson was finished.
    exams: dict[str, int]  # The best score, by the rules' notation.
    milestones: list[Milestone]


def find(connection: Connection, player_id: str) -> Learner:
    row = connection.execute(learners.select().filter_by(player=player_id)).first()
    if not row:
        return Learner("", {}, {}, [])
    lessons, exams, milestones = json.loads(row.record)
    return Learner(row.rules, lessons, exams, [Milestone(*point) for point in milestones])


def without_milestones(connection: Connection, ids: Collection[str]) -> dict[str, Learner]:
    """For many at once. The milestones are most of a record, and are left unread."""
    found = {each: Learner("", {}, {}, []) for each in ids}
    for row in connection.execute(learners.select().where(learners.c.player.in_(ids))):
        lessons, exams, _unread = _SKIMMER.decode(row.record)
        found[row.player] = Learner(row.rules, lessons, exams, [])
    return found


def put(connection: Connection, player_id: str, learner: Learner) -> None:
    record = forms.dump(learner[1:])
    rows.put(connection, learners, player=player_id, rules=learner.rules, record=record)
