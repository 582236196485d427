"""What a round at a table teaches: mistakes become flashcards, and moves count as answers."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from blackjack.casino.odds import Odds
from blackjack.casino.steps import Step
from blackjack.casino.topics import memory_key
from blackjack.coach.verdict import mark
from blackjack.games.blackjack.teaching.topics import DRAWN
from blackjack.records.facts import PastRound
from blackjack.school.scheduler import Recall
from blackjack.storage import flashcards
from blackjack.storage.database import Connection
from blackjack.storage.flashcards import Flashcard


class MissedCard(NamedTuple):
    card: Flashcard
    recall: Recall


def mistakes_in(past: PastRound, steps: Iterable[Step]) -> Iterator[MissedCard]:
    """The same choice under the same rules is one card, however often it was missed."""
    game = past.game
    assert game.odds
    for step in steps:
        if step.mark and _needs_practice(game.odds, step):
            view = step.view._replace(seen=())
            key = "/".join(
                [game.name, step.mark.situation, " ".join(view.legal), view.rules.notation]
            )
            card = Flashcard(key, game, view, step.mark.cost * past.bet)
            yield MissedCard(card, Recall(key, past.at.timestamp(), step.action))


def _needs_practice(odds: Odds, step: Step) -> bool:
    """A flashcard shows no count, so it leaves out the moves that only the count made wrong."""
    if not step.mark or step.mark.grade.sound or step.forced:
        return False
    return not (step.mark.counted and mark(odds, step.view, step.action).grade.sound)


def recalls_in(
    past: PastRound, steps: Iterable[Step], plays: Mapping[str, str]
) -> Iterator[Recall]:
    """The moves that show what the player knows. `plays` is the chart of the round's own table."""
    for view, action, forced, given in steps:
        if not given or forced or given.hinted or given.counted:
            continue
        topic = given.situation
        if plays.get(topic) not in view.legal and len(view.hand.draws) > 2:
            topic = DRAWN + topic
        if plays.get(topic) in view.legal:
            slip = "" if given.grade.sound else action
            yield Recall(memory_key(topic, plays[topic]), past.at.timestamp(), slip)


def remember(connection: Connection, player_id: str, mistakes: list[MissedCard]) -> None:
    """Keep the costliest hand of each mistake."""
    if not mistakes:
        return
    kept = flashcards.costs(connection, player_id)
    by_cost = sorted((mistake.card for mistake in mistakes), key=lambda card: card.cost)
    for card in {card.key: card for card in by_cost}.values():
        if card.cost > kept.get(card.key, 0):
            flashcards.put(connection, player_id, card)
