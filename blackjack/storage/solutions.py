"""What the analyst has solved. Any of it can be solved again, so the oldest makes room."""

import sqlalchemy as sa

from blackjack.storage import rows
from blackjack.storage.database import Connection
from blackjack.storage.schema.analyst import solutions

MOST = 500


def find(connection: Connection, question: str) -> str | None:
    stored = sa.select(solutions.c.answer).filter_by(question=question)
    answer: str | None = connection.scalar(stored)
    return answer


def put(connection: Connection, question: str, answer: str, now: float) -> None:
    others = sa.select(solutions.c.question).where(solutions.c.question != question)
    surplus = others.order_by(solutions.c.at.desc()).offset(MOST - 1)
    connection.execute(solutions.delete().where(solutions.c.question.in_(surplus)))
    rows.put(connection, solutions, question=question, at=now, answer=answer)
