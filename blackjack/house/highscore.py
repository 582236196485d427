"""Everybody against the dealer, and against each other."""

from typing import NamedTuple

from blackjack.casino.player import Player
from blackjack.house.paging import PAGE_SIZE, Page, nearest_page
from blackjack.storage import scores
from blackjack.storage.database import Database
from blackjack.storage.scores import Board, Ranked


class Ranking(NamedTuple):
    total: dict[str, int]  # Rounds won by the player, by the dealer, and drawn.
    page: Page
    rows: list[Ranked]
    own: Ranked | None  # The viewer's row, if it is on another page.


NOBODY = Ranking({"player": 0, "dealer": 0, "draw": 0}, Page(1, 1), [], None)


class Highscore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def ranking(
        self, game: str, page: int = 1, viewer: Player | None = None, *, machine: bool = False
    ) -> Ranking:
        board, own = Board(game, machine), None
        with self._database.read() as connection:
            shown = nearest_page(page, scores.players_above(connection, board))
            rows = scores.ranking(connection, board, shown.skip, PAGE_SIZE)
            if viewer and all(row.player.id != viewer.id for row in rows):
                own = scores.standing(connection, board, viewer)
            return Ranking(scores.total(connection, board), shown, rows, own)

    def standing(self, game: str, player: Player) -> Ranked | None:
        with self._database.read() as connection:
            return scores.standing(connection, Board(game, player.machine), player)
