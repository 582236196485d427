"""The tables as they are today, with a module for each room. A change here needs a migration."""

from blackjack.storage.schema import analyst, classes, counting, matches, play, school
from blackjack.storage.schema.columns import metadata

__all__ = [
    "VERSION_TABLE",
    "analyst",
    "classes",
    "counting",
    "matches",
    "metadata",
    "play",
    "school",
]

# Under Alembic's usual name, another program's database would pass for a newer one of ours.
VERSION_TABLE = "baize_version"
