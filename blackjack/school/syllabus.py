"""All that there is to learn for the table that a player has chosen, with Dice 21 beside it."""

from random import Random
from typing import NamedTuple

from blackjack.analyst import Analyst
from blackjack.casino.errors import NotFound
from blackjack.casino.game import Game
from blackjack.casino.player import Player
from blackjack.casino.rules import Rules
from blackjack.casino.topics import Topic, Topics
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.odds.grids import CELLS, UPCARDS
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.games.blackjack.teaching import dealing
from blackjack.games.blackjack.teaching.figures import Figures, figures
from blackjack.games.blackjack.teaching.topics import plays, topics
from blackjack.games.dice21 import DICE21
from blackjack.games.dice21 import teaching as dice
from blackjack.language import _
from blackjack.school.curriculum import DRILLS
from blackjack.storage import learners, players
from blackjack.storage.database import Database
from blackjack.storage.sittings import Question

_AROUND_A_CELL = 5


class Syllabus(NamedTuple):
    rules: BlackjackRules
    topics: Topics

    @property
    def cells(self) -> list[Topic]:
        return [self.topics[cell] for cell in CELLS]

    def drill(self, name: str) -> list[Topic]:
        """A drill's topics, those that matter most first."""
        if name not in DRILLS:
            raise NotFound(_("There is no such drill."))
        return by_weight([topic for topic in self.topics.values() if DRILLS[name](topic)])

    def around(self, cell: str) -> list[Topic]:
        """A cell, and then the nearest in its row: what is to be learnt is where the play turns."""
        row, up = CELLS[cell]
        away = {
            other: abs(UPCARDS.index(against) - UPCARDS.index(up))
            for other, (its_row, against) in CELLS.items()
            if its_row == row
        }
        return [self.topics[each] for each in sorted(away, key=away.__getitem__)[:_AROUND_A_CELL]]

    def deal(self, topic: Topic, rng: Random) -> Question:
        if topic.id in dice.topics():
            return Question(DICE21, dice.deal(topic.id, rng), topic.id, topic.play)
        return Question(BLACKJACK, dealing.deal(self.rules, topic.id, rng), topic.id, topic.play)


def by_weight(some: list[Topic]) -> list[Topic]:
    return sorted(some, key=lambda topic: topic.weight, reverse=True)


class Syllabuses:
    def __init__(self, database: Database, analyst: Analyst) -> None:
        self._database = database
        self._analyst = analyst

    def rules(self, player: Player) -> BlackjackRules:
        """The table that the player is learning for: the house's, until they choose."""
        with self._database.read() as connection:
            return BlackjackRules.parsed(learners.find(connection, player.id).rules)

    def choose(self, player: Player, rules: Rules) -> None:
        with self._database.write() as connection:
            players.ensure(connection, player)
            learner = learners.find(connection, player.id)
            learners.put(connection, player.id, learner._replace(rules=rules.notation))

    def of(self, player: Player) -> Syllabus:
        """It may raise Pending."""
        return self.at(self.rules(player))

    def at(self, rules: BlackjackRules) -> Syllabus:
        """It may raise Pending."""
        found = self._analyst.ask(topics, rules)
        return Syllabus(rules, {**found, **dice.topics()})

    def figures(self, player: Player) -> Figures:
        """It may raise Pending."""
        return self._analyst.ask(figures, self.rules(player))

    def plays(self, game: Game, rules: Rules) -> dict[str, str]:
        """Each topic's answer at any table. It may raise Pending."""
        if game.odds and game.name == BLACKJACK.name:
            return plays(self._analyst.ask(game.odds.chart, rules))
        taught = dice.topics().values() if game.name == DICE21.name else ()
        return {topic.id: topic.play for topic in taught}
