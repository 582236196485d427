"""The questions that wait for the worker: a short line for each asker, served in turn."""

from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

LONGEST_LINE = 16
MOST_QUESTIONS = 128

Question = tuple[Any, ...]  # A function, and then its arguments.


@dataclass(eq=False)
class Job:
    question: Question
    wanted_until: float = 0.0
    answer: Future[Any] = field(default_factory=Future)


class Lines:
    """An asker's newest question goes first: who flicks through rules wants the last chart."""

    def __init__(self) -> None:
        self._lines: dict[str, list[Job]] = {}

    def join(self, asker: str, job: Job) -> Job | None:
        """Gives the job that had to make room, if any: the oldest in the longest line."""
        self._lines.setdefault(asker, []).append(job)
        longest = max(self._lines.values(), key=len)
        if len(longest) > LONGEST_LINE or sum(map(len, self._lines.values())) > MOST_QUESTIONS:
            dropped = longest.pop(0)
            self._lines = {name: line for name, line in self._lines.items() if line}
            return dropped
        return None

    def take(self) -> Job | None:
        if not self._lines:
            return None
        asker = next(iter(self._lines))
        *rest, job = self._lines.pop(asker)
        if rest:
            self._lines[asker] = rest  # Behind all the others.
        return job
