"""A shared table's clocks. They are stored deadlines, which any request enforces."""

from collections.abc import Callable
from multiprocessing.sharedctypes import RawValue

from blackjack.casino.events import Event
from blackjack.casino.table import Table
from blackjack.storage.tables import StoredTable

TURN_SECONDS = 30
IDLE_SECONDS = 60 * 60
KEPT_SECONDS = 30 * 24 * 60 * 60  # How long a closed table can still be looked at.

Wait = tuple[int, int | None]


def wait(table: Table) -> Wait | None:
    """Names the bets or the decision that others are kept waiting for."""
    if sum(not table.seats[number].sitting_out for number in table.seating.players()) < 2:
        return None
    if table.round:
        return table.rounds, len(table.steps)
    return (table.rounds, None) if table.seating.has_bets else None


class Clocks:
    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        # In shared memory, so that workers forked from this process agree, however late they come.
        self._up_since = RawValue("d", now())

    def note_outage(self) -> None:
        self._up_since.value = self.now()

    def allow_for_outage(self, stored: StoredTable) -> bool:
        """Nobody could move while the house was down, so its clocks begin again when it is up.

        True if that moves the deadline, which open screens are counting down to.
        """
        if stored.expires and not stored.closed:
            stored.expires = max(stored.expires, self._up_since.value + IDLE_SECONDS)
        if moved := self.predates_outage(stored.deadline):
            stored.deadline = self._up_since.value + TURN_SECONDS
        return moved

    def predates_outage(self, due: float | None) -> bool:
        return due is not None and due < self._up_since.value + TURN_SECONDS

    def since(self, moment: float) -> float:
        """The seconds that have passed, counted from the house's last start if that is later."""
        return max(self.now() - max(moment, self._up_since.value), 0)

    def is_due(self, due: float | None) -> bool:
        return due is not None and due <= self.now()

    def wind(self, stored: StoredTable, before: Wait | None) -> None:
        """Start the clock afresh if the table now waits for something else."""
        after = wait(stored.table)
        if after != before or not after:
            stored.deadline = after and self.now() + TURN_SECONDS

    def keep_open(self, stored: StoredTable) -> None:
        stored.expires = self.now() + IDLE_SECONDS

    def enforce(self, stored: StoredTable) -> list[Event]:
        """Do what is due at an open table: close it if it is idle, or go on without the absent."""
        if stored.expires and self.is_due(stored.expires):
            stored.closed, stored.expires = True, self.now() + KEPT_SECONDS
            return stored.table.close()
        return stored.table.time_out()
