"""Classes, and who is in them. A member's progress is their own, and is not copied here."""

import sqlalchemy as sa

from blackjack.storage.schema.columns import count, metadata, text

classes = sa.Table(
    "classes",
    metadata,
    *map(text, ("code", "name", "rules", "teacher")),
    sa.Column("closed", sa.Boolean, nullable=False),  # To newcomers.
    sa.PrimaryKeyConstraint("code"),
    sa.Index("classes_by_teacher", "teacher"),
)

members = sa.Table(
    "members",
    metadata,
    *map(text, ("class_code", "player")),
    text("name"),  # Within the class. Only its teacher changes it.
    count("active"),  # When they joined, or first came on the latest day that they did.
    sa.PrimaryKeyConstraint("class_code", "player"),
    sa.Index("members_by_player", "player"),
)
