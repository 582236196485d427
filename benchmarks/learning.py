"""Whether the learning pages are as quick after 100,000 answers as after 100."""

import time
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.server import Server
from benchmarks.timing import TURNS, Work, compare, cpu_costs
from benchmarks.visitor import Visitor
from blackjack.house import House
from blackjack.house.players import visitor
from blackjack.school import scheduler
from blackjack.school.path import MOST_POINTS
from blackjack.school.scheduler import Recall
from blackjack.settings import Settings
from blackjack.storage import players

ANSWERS = (100_000, 100)
SECONDS_APART = 300
MISSED = 0.05
PAGES = {"The path": "/learn", "A new sitting": "/practice"}


def main() -> None:
    with TemporaryDirectory() as folder, ExitStack() as stack:
        with closing(House(Settings(instance=Path(folder)))) as house:
            tokens = [_pupil(house, answers) for answers in ANSWERS]
        server = stack.enter_context(Server(Path(folder)))
        many, few = pupils = [Visitor(server.port) for _ in tokens]
        for pupil, token in zip(pupils, tokens, strict=True):
            pupil.recover(token)
        print(f"After {ANSWERS[0]:,} answers against {ANSWERS[1]:,}, {TURNS} turns")
        for title, path in PAGES.items():
            works = {
                "many": Work(server, partial(many.ask, path)),
                "few": Work(server, partial(few.ask, path)),
            }
            costs = cpu_costs(works, 20)
            compare(f"{title}, CPU", costs["many"], costs["few"])


def _pupil(house: House, answers: int) -> str:
    """Enter so many answers, on topics at random, and return the player's recovery token."""
    player, rng, now = visitor(), Random(answers), time.time()
    topics = list(house.school.syllabuses.of(player).topics.values())
    recalls = []
    for left in range(answers, 0, -1):
        topic = rng.choice(topics)
        slip = min(topic.values, key=topic.values.__getitem__) if rng.random() < MISSED else ""
        recalls.append(Recall(topic.key, now - left * SECONDS_APART, slip))
    at_once = max(answers // MOST_POINTS + 1, 12)
    for start in range(0, answers, at_once):
        with house.database.write() as connection:
            players.update(connection, player, answered=answers)
            scheduler.record(connection, player.id, recalls[start : start + at_once], house.days)
        house.school.path.progress(player)  # Which adds a milestone.
    return house.players.issue_token(player)


if __name__ == "__main__":
    main()
