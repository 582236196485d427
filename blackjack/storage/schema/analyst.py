"""The analyst's answers, as JSON, each under a digest of its question. They are nobody's own."""

import sqlalchemy as sa

from blackjack.storage.schema.columns import metadata, text

solutions = sa.Table(
    "solutions",
    metadata,
    text("question"),
    sa.Column("at", sa.Double, nullable=False),
    text("answer"),
    sa.PrimaryKeyConstraint("question"),
)
