"""Where a short code leads."""

from blackjack.house.codes import codes_for
from blackjack.storage import doors
from blackjack.storage.database import Database
from blackjack.storage.doors import Door


class Doors:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, typed: str) -> tuple[Door, str] | None:
        """The kind of thing that it opens, and that thing's whole code."""
        if not (span := codes_for(typed)):
            return None
        with self._database.read() as connection:
            return doors.between(connection, *span)
