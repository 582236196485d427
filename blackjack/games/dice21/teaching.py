"""What there is to learn about Dice 21: the totals around the one at which to stop."""

from functools import cache
from random import Random

from blackjack.casino.topics import Topic, Topics
from blackjack.casino.view import View
from blackjack.games.dice21.odds import advice_on, best_on, situation_on, total_of
from blackjack.games.dice21.positions import rolled_view
from blackjack.games.dice21.round import ACTIONS, FACES, TARGET, Action

TAUGHT = range(12, TARGET + 1)


@cache
def topics() -> Topics:
    return {topic.id: topic for topic in map(_topic, TAUGHT)}


def deal(topic: str, rng: Random) -> View:
    left, faces = total_of(topic), []
    while left:
        faces.append(rng.choice(FACES[:left]))
        left -= int(faces[-1])
    return rolled_view(faces)


def _topic(total: int) -> Topic:
    chances: dict[str, float] = dict.fromkeys(ACTIONS, _reached(total))
    tricky = best_on(total - 2) != best_on(min(total + 2, TARGET))
    return Topic(situation_on(total), best_on(total), advice_on(total).values, chances, tricky)


@cache
def _reached(total: int) -> float:
    """The chance that best play passes through this total."""
    if total == 0:
        return 1.0
    before = range(max(total - len(FACES), 0), total)
    return sum(_reached(each) for each in before if best_on(each) == Action.ROLL) / len(FACES)
