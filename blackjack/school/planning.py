"""Which hands a sitting of practice asks, and in what order."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from blackjack.casino.topics import Topic
from blackjack.games import Games
from blackjack.games.blackjack.odds.grids import CELLS
from blackjack.games.dice21 import teaching as dice
from blackjack.school.answers import key_of
from blackjack.school.path import Progress
from blackjack.school.scheduler import in_order
from blackjack.school.syllabus import Syllabus, by_weight
from blackjack.storage import flashcards
from blackjack.storage.database import Connection
from blackjack.storage.flashcards import Flashcard
from blackjack.storage.memories import Memory
from blackjack.storage.sittings import Question

LENGTH = 12
NEW_IN_A_ROW = 2  # Of the chart. By weight alone, a first sitting of pairs would be all tens.
MIXED = ""  # The drill of everything.
DUE = "due"  # The drill of what is due, and nothing else.
MISTAKES = "mistakes-"  # Before a game's name: the drill of the player's own mistakes in it.


class Picker:
    def __init__(
        self, connection: Connection, games: Games, player_id: str, progress: Progress
    ) -> None:
        self._connection = connection
        self._games = games
        self._player_id = player_id
        self._progress = progress
        self._syllabus = progress.syllabus
        self._known = progress.memories

    def plan(self, drill: str, turn: int, shown: str = "") -> list[Question]:
        """`shown` is the key of a question to put first: more may have come due since then."""
        topics = {topic.key: topic for topic in self._syllabus.topics.values()}
        keys = self._keys(drill)
        if drill not in CELLS:
            keys = in_order(keys, self._known, self._progress.now)
        keys = sorted(keys, key=lambda key: key != shown)[: 2 * LENGTH]
        own = flashcards.find_all(self._connection, self._games, self._player_id, keys)
        questions = [
            self._own(own[key])
            if key in own
            else self._syllabus.deal(topics[key], Random(f"{self._player_id} {turn} {key}"))
            for key in keys
        ]
        as_mistakes = {
            question.topic for question in questions if question.mistake and question.play
        }
        return [
            question
            for question in questions
            if question.mistake or question.topic not in as_mistakes or key_of(question) == shown
        ][:LENGTH]

    def _keys(self, drill: str) -> list[str]:
        if drill == DUE:
            return self._progress.due_keys
        if drill.startswith(MISTAKES):
            game = drill.removeprefix(MISTAKES)
            return list(flashcards.costs(self._connection, self._player_id, game))
        if drill in CELLS:
            return [topic.key for topic in self._syllabus.around(drill)]
        if drill == MIXED:
            topics = self._varied(mixed(self._syllabus, self._known))
            return [*self._progress.mistakes, *(topic.key for topic in topics)]
        return [topic.key for topic in self._varied(self._syllabus.drill(drill))]

    def _varied(self, topics: list[Topic]) -> list[Topic]:
        """A row's further new topics wait until the other rows have had their turn."""
        before, waits = Counter[str](), {}
        for topic in topics:
            if topic.key not in self._known:
                row = topic.id.rpartition("-")[0]
                waits[topic.id] = before[row] // NEW_IN_A_ROW
                before[row] += 1
        return sorted(topics, key=lambda topic: waits.get(topic.id, 0))

    def _own(self, card: Flashcard) -> Question:
        assert card.game.odds
        situation = card.game.odds.situation(card.view)
        topic = self._syllabus.topics.get(situation)
        same_chart = situation in dice.topics() or card.view.rules == self._syllabus.rules
        play = topic.play if topic and same_chart and topic.play in card.view.legal else ""
        return Question(card.game, card.view, situation, play, card.key)


def mixed(syllabus: Syllabus, known: Mapping[str, Memory]) -> list[Topic]:
    """The chart's cells, and whatever else the player has met."""
    topics = syllabus.topics.values()
    return by_weight([topic for topic in topics if topic.id in CELLS or topic.key in known])
