"""Decisions set beside best play, and beside what the others chose with the same cards."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from blackjack.casino.chance import Script
from blackjack.casino.errors import IllegalMove, OutOfDraws
from blackjack.casino.steps import Step, replay
from blackjack.casino.view import View
from blackjack.storage.entries import Played, Variation
from blackjack.storage.matches import Match

# A round's number and the actions so far. All who get there see the same position.
Fork = tuple[int, tuple[str, ...]]


@dataclass
class Crowd:
    """What those who came to one position did there."""

    round: int
    choices: Counter[str] = field(default_factory=Counter)
    misses: int = 0
    cost: float = 0.0
    missed: Step | None = None  # One of the misses, with the position and its best action.


class Decision(NamedTuple):
    step: Step
    others: Counter[str]


class ComparedRound(NamedTuple):
    number: int
    final: View
    decisions: list[Decision]

    @property
    def cost(self) -> float:
        return sum(step.mark.charge for step, _others in self.decisions if step.mark)


def compare(
    match: Match, own: Iterable[Played], others: Iterable[Variation]
) -> list[ComparedRound]:
    crowds = _crowds(match, others)

    def decision(point: Fork, step: Step) -> Decision:
        return Decision(step, crowds[point].choices if point in crowds else Counter())

    return [
        ComparedRound(each.number, each.final, [decision(*at) for at in _steps(match, each)])
        for each in own
    ]


def most_missed(match: Match, lines: Iterable[Variation]) -> list[Crowd]:
    missed = [crowd for crowd in _crowds(match, lines).values() if crowd.misses]
    return sorted(missed, key=lambda crowd: (-crowd.misses, -crowd.cost))


def _crowds(match: Match, lines: Iterable[Variation]) -> dict[Fork, Crowd]:
    crowds: dict[Fork, Crowd] = {}
    for line in lines:
        for point, step in _steps(match, line):
            crowd = crowds.setdefault(point, Crowd(line.number))
            crowd.choices[step.action] += line.players
            if step.mark and step.mark.charge:
                crowd.misses += line.players
                crowd.cost += line.players * step.mark.charge
                crowd.missed = step
    return crowds


def _steps(match: Match, played: Played | Variation) -> Iterator[tuple[Fork, Step]]:
    try:
        steps = replay(
            match.game.round(match.rules, [played.stake], Script(played.draws)), played.moves
        )
    except (IllegalMove, OutOfDraws):
        return  # The game's rules have been corrected since.
    for done, step in enumerate(steps):
        yield (played.number, tuple(earlier.action for earlier in steps[:done])), step
