"""A player's own finished rounds."""

from collections.abc import Iterator

from blackjack.casino.errors import NotFound
from blackjack.casino.player import Player
from blackjack.casino.seed import Seed
from blackjack.games import Games
from blackjack.house.matches import Matches
from blackjack.house.paging import PAGE_SIZE, Page, nearest_page
from blackjack.house.store import TableStore
from blackjack.language import _
from blackjack.records.facts import PastRound
from blackjack.records.shapes import ExportLine
from blackjack.storage import history
from blackjack.storage.database import Database

_EXPORT_BATCH = 50  # Few, since a move waits while they are read.


class History:
    def __init__(
        self, database: Database, games: Games, store: TableStore, matches: Matches
    ) -> None:
        self._database = database
        self._games = games
        self._store = store
        self._matches = matches

    def page(self, player: Player, number: int) -> tuple[Page, list[PastRound]]:
        """Newest first."""
        self._sweep(player)
        count = self._count(player)
        page = nearest_page(number, count)
        newest = count - page.skip
        return page, self._after(player, max(newest - PAGE_SIZE, 0), min(newest, PAGE_SIZE))[::-1]

    def round(self, player: Player, number: int) -> PastRound:
        if not 1 <= number <= self._count(player):
            raise NotFound(_("Your history has no such round."))
        return self._after(player, number - 1, 1)[0]

    def draws_before(self, player: Player, past: PastRound) -> list[str] | None:
        """What earlier rounds took from the shoe. Of those they missed, only its seed tells."""
        proof = past.proof
        if proof.seed:
            chance = past.game.chance(past.final.rules, Seed(proof.seed, list(proof.phrases)))
            chance.skip(proof.start)
            return chance.drawn
        with self._database.read() as connection:
            own = history.draws_before(connection, player.id, past)
        return own if len(own) == proof.start else None

    def export(self, player: Player) -> Iterator[ExportLine]:
        """Every round, oldest first, read in batches as it is consumed."""
        self._sweep(player)
        starts = range(0, self._count(player), _EXPORT_BATCH)
        return (
            past.exported()
            for start in starts
            for past in self._after(player, start, _EXPORT_BATCH)
        )

    def _sweep(self, player: Player) -> None:
        """A table or a match that nobody looks at reveals its seeds as it closes."""
        self._store.sweep()
        self._matches.sweep(player)

    def _count(self, player: Player) -> int:
        with self._database.read() as connection:
            return history.count(connection, player.id)

    def _after(self, player: Player, number: int, limit: int) -> list[PastRound]:
        with self._database.read() as connection:
            return history.after(connection, self._games, player.id, number, limit)
