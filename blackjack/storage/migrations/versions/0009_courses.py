"""A test is kept for each table, whatever its penetration, and a card knows when it was missed.

The Swedish pub preset gains the resplitting of aces, and takes its learners with it.
"""

import json

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

OLD_PUB = "double=9-11 hole_card=false insurance=true ties=17-19"
PUB = "double=9-11 hole_card=false insurance=true resplit_aces=true ties=17-19"

learners = sa.table("learners", *map(sa.column, ("player", "rules", "record")))
sittings = sa.table("sittings", *map(sa.column, ("player", "name", "state")))
tables = sa.table("tables", *map(sa.column, ("code", "state")))


def upgrade() -> None:
    op.add_column(
        "memories", sa.Column("missed", sa.BigInteger, nullable=False, server_default="0")
    )
    _move_learners(op.get_bind())
    _move_sittings(op.get_bind())


def _move_learners(connection: sa.Connection) -> None:
    """A pass at the old pub holds at both."""
    for row in connection.execute(learners.select()).all():
        lessons, exams, milestones = json.loads(row.record)
        best: dict[str, int] = {}
        for rules, score in exams.items():
            for course in (_course(rules), _course(_moved(rules))):
                best[course] = max(score, best.get(course, 0))
        own = learners.update().filter_by(player=row.player)
        connection.execute(
            own.values(rules=_moved(row.rules), record=_dump(lessons, best, milestones))
        )
        if row.rules == OLD_PUB:
            _move_felt(connection, f"blackjack:{row.player}")


def _move_felt(connection: sa.Connection, code: str) -> None:
    """Or who had one table would have two. A shoe keeps its rules, so the new ones wait."""
    state = connection.scalar(sa.select(tables.c.state).filter_by(code=code))
    form = json.loads(state or "{}")
    if (form.get("rules") if form.get("next_rules") is None else form["next_rules"]) == OLD_PUB:
        moved = json.dumps(form | {"next_rules": PUB}, separators=(",", ":"))
        connection.execute(tables.update().filter_by(code=code).values(state=moved))


def _move_sittings(connection: sa.Connection) -> None:
    for key in connection.execute(sa.select(sittings.c.player, sittings.c.name)).mappings().all():
        state = connection.execute(sa.select(sittings.c.state).filter_by(**key)).scalar_one()
        rules, *rest = json.loads(state)
        name, rules = key["name"], _moved(rules)
        if name.startswith("test "):
            rules = _course(rules)
            name = f"{name} {rules}".strip()
        connection.execute(
            sittings.update().filter_by(**key).values(name=name, state=_dump(rules, *rest))
        )


def _moved(rules: str) -> str:
    return PUB if rules == OLD_PUB else rules


def _course(rules: str) -> str:
    return " ".join(rule for rule in rules.split() if not rule.startswith("penetration="))


def _dump(*parts: object) -> str:
    return json.dumps(parts, separators=(",", ":"))
