"""What the house does at a table without being asked."""

from blackjack.casino.events import Event
from blackjack.casino.table import Table
from blackjack.storage.tables import StoredTable


def tidy(stored: StoredTable) -> None:
    """After every change."""
    _keep_a_host(stored)
    if not stored.closed:
        _open_for_a_lone_player(stored.table)


def has_deleted_players(stored: StoredTable) -> bool:
    return bool(_deleted(stored.table))


def unseat_deleted_players(stored: StoredTable) -> list[Event]:
    return [event for number in _deleted(stored.table) for event in stored.table.leave(number)]


def _deleted(table: Table) -> list[int]:
    players = table.seating.players().items()
    return [n for n, player in players if not player.name and not table.seats[n].leaving]


def _keep_a_host(stored: StoredTable) -> None:
    """The role stays where it is, unless another seat is fitter: present, and a person's."""
    seats, players = stored.table.seats, stored.table.seating.players()

    def unfitness(n: int) -> tuple[bool, ...]:
        seat, player = seats[n], players[n]
        return bool(seat.leaving), player.machine, seat.sitting_out, player.id != stored.host

    if players:
        stored.host = players[min(players, key=unfitness)].id


def _open_for_a_lone_player(table: Table) -> None:
    """A game without stakes is ready to play, unless a bot would draw before any phrase."""
    bare = not (table.game.staked or table.round or table.last or table.voided)
    if bare and table.seats and list(table.seating.players()) == [min(table.seats)]:
        table.move(min(table.seats), table.game.opener)
