"""A shared table's clocks. They are stored deadlines, which any request enforces."""

from blackjack.casino.table import Table
from blackjack.storage.tables import Sitting

TURN_SECONDS = 30
IDLE_SECONDS = 60 * 60

Wait = tuple[int, int | None]


def wait(table: Table) -> Wait | None:
    """Names the bets or the decision that others are kept waiting for."""
    if len(table.players()) < 2:
        return None
    if table.round:
        return table.rounds, len(table.steps)
    return (table.rounds, None) if table.has_bets else None


def wind(sitting: Sitting, before: Wait | None, now: float) -> None:
    """Start the clock afresh if the table now waits for something else."""
    after = wait(sitting.table)
    if after != before:
        sitting.deadline = after and now + TURN_SECONDS


def keep_open(sitting: Sitting, now: float) -> None:
    if sitting.shared:
        sitting.closes = now + IDLE_SECONDS


def enforce(sitting: Sitting, now: float) -> None:
    """Do what is due: close an idle table, or go on without the absent."""
    if sitting.closes and sitting.closes <= now:
        sitting.table.close()
        sitting.closed, sitting.closes = True, None
    else:
        sitting.table.time_out()
