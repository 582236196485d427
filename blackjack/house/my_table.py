"""A player's one table: the rules by which they play, and for which they learn."""

from blackjack.casino.game import Game
from blackjack.casino.player import Player
from blackjack.casino.rules import Rules
from blackjack.games.blackjack import BLACKJACK
from blackjack.house.codes import solo_code
from blackjack.house.tables import Tables
from blackjack.school.syllabus import Syllabuses


class MyTable:
    """The felt and the course each store their rules, and a choice writes both.

    They can differ for a player from version 1.1, who keeps both until they choose.
    """

    def __init__(self, tables: Tables, syllabuses: Syllabuses) -> None:
        self._tables = tables
        self._syllabuses = syllabuses

    def rules(self, player: Player, game: Game) -> Rules:
        """The felt's, unless only the course has left the house rules."""
        felt = self.felt(player, game)
        taught = game.name == BLACKJACK.name
        return self._syllabuses.rules(player) if taught and felt == game.rules else felt

    def felt(self, player: Player, game: Game) -> Rules:
        """The rules of the player's next round."""
        scene = self._tables.look(solo_code(player, game.name), player)
        return scene.next_rules or scene.view.rules

    def choose(self, player: Player, rules: Rules, game: Game = BLACKJACK) -> bool:
        """Says whether the felt has a round to finish first."""
        scene = self._tables.change_rules(solo_code(player, game.name), player, rules)
        if game.name == BLACKJACK.name:
            self._syllabuses.choose(player, rules)
        return scene.next_rules is not None
