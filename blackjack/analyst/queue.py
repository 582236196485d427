"""The order in which the analyst works.

Most problems stand in one line. Those that name their asker, such as the price of a chart that is
being painted, have a line for each function. The lines take turns, so that none starves another.
"""

from collections.abc import Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from blackjack.analyst.problem import Problem

LONGEST_LINE = 128


@dataclass
class Job:
    problem: Problem
    asked: float = 0.0  # When it last was.
    answer: Future[Any] = field(default_factory=Future)


class Queue:
    """The analyst's lock guards it."""

    def __init__(self) -> None:
        self.at_work: Job | None = None
        self._lines: dict[Hashable, dict[Hashable, Job]] = {}

    def join(self, problem: Problem, asker: str | None) -> Job | None:
        """None if its line is full. An asker has one place, which their newest problem takes."""
        if self.at_work and self.at_work.problem == problem:
            return self.at_work
        line = self._lines.setdefault(problem.function if asker else None, {})
        place = asker or problem
        if place not in line and len(line) >= LONGEST_LINE:
            return None
        if place not in line or line[place].problem != problem:
            line[place] = Job(problem)
        return line[place]

    def advance(self) -> Job | None:
        """To the first job of the first line, which then goes last."""
        self.at_work = None
        if self._lines:
            name = next(iter(self._lines))
            line = self._lines.pop(name)
            self.at_work = line.pop(next(iter(line)))
            if line:
                self._lines[name] = line
        return self.at_work
