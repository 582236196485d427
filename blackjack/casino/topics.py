"""One thing to learn about a game, such as a cell of its chart."""

from collections.abc import Mapping
from typing import NamedTuple

# In bets. A close call still has to be learnt, and nobody makes the very worst blunders.
_LIKELY_COSTS = (0.03, 0.15)
_TRICKY_WEIGHT = 3


class Topic(NamedTuple):
    id: str  # Such as `hard-16-T`.
    play: str  # The chart's action.
    values: Mapping[str, float]  # Each action's expected result, in bets.
    chances: Mapping[str, float]  # How many times in a round each action is on offer here.
    tricky: bool  # A hand much like it is played in another way.

    @property
    def key(self) -> str:
        return memory_key(self.id, self.play)

    @property
    def frequency(self) -> float:
        return self.chances[self.play]

    def loss(self, action: str) -> float:
        """What always choosing `action` here costs, in bets per round."""
        if action not in self.values:
            return 0.0
        return self.chances[action] * (self.values[self.play] - self.values[action])

    @property
    def weight(self) -> float:
        """How much it matters: how often it comes up, and what the likeliest slip costs."""
        best, second, *_ = sorted(self.values.values(), reverse=True)
        least, most = _LIKELY_COSTS
        cost = min(max(best - second, least), most)
        return self.frequency * cost * (_TRICKY_WEIGHT if self.tricky else 1)


Topics = Mapping[str, Topic]


def memory_key(topic: str, play: str) -> str:
    """What is remembered is a topic with its answer, so it holds at every table that agrees."""
    return f"{topic} {play}"
