"""When a card comes back, by FSRS. A card is any key: this knows nothing of what it asks."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta
from enum import auto
from typing import NamedTuple

import fsrs

from blackjack.casino.view import Id
from blackjack.days import Days
from blackjack.storage import memories
from blackjack.storage.database import Connection
from blackjack.storage.memories import Memory

DAY = 24 * 60 * 60
# A card is due when its chance of recall is 90%. With the same bar for a week ahead, every card
# would stop being known a week before it was asked again.
KNOWN_CHANCE = 0.85

_STEPS = (timedelta(0), timedelta(minutes=10))  # A missed card needs two right answers running.
_FSRS = fsrs.Scheduler(learning_steps=_STEPS, relearning_steps=_STEPS, enable_fuzzing=False)


class State(Id):
    NEW = auto()
    LEARNING = auto()
    KNOWN = auto()


class Recall(NamedTuple):
    """One answer to one card."""

    key: str
    at: float
    slip: str = ""  # The answer, if it was wrong.
    tested: bool = False  # In a test, where a right answer at first sight shows it was known.


def record(
    connection: Connection, player_id: str, recalls: Iterable[Recall], days: Days
) -> dict[str, Memory]:
    """Enter answers, oldest first. Returns the memories of their cards."""
    recalls = list(recalls)
    found = memories.find_all(connection, player_id, {recall.key for recall in recalls})
    for recall in recalls:
        found[recall.key] = after(found.get(recall.key), recall, days)
    memories.put_all(connection, player_id, found)
    return found


def after(memory: Memory | None, recall: Recall, days: Days) -> Memory:
    if not memory:
        return _reviewed(None, recall, days)
    recall = recall._replace(at=max(recall.at, memory.last))  # Rounds are entered late.
    today = days.of(recall.at)
    waited = (today - days.of(memory.last)).days
    if memory.step is None and not recall.slip and not waited:
        return memory  # A card that is met often would otherwise grow strong without a night.
    # FSRS takes a day for 24 hours, so it is told a time that many whole days ago.
    new = _reviewed(memory._replace(last=int(recall.at) - waited * DAY), recall, days)
    if days.of(memory.missed) == today:  # One failure a day: after it, only the steps move.
        return new._replace(stability=memory.stability, difficulty=memory.difficulty)
    return new


def _reviewed(memory: Memory | None, recall: Recall, days: Days) -> Memory:
    at = int(recall.at)
    right = fsrs.Rating.Easy if recall.tested and not memory else fsrs.Rating.Good
    card, _ = _FSRS.review_card(
        _card(memory), fsrs.Rating.Again if recall.slip else right, _time(at)
    )
    assert card.stability is not None
    assert card.difficulty is not None
    due = card.due.timestamp()
    if card.step is None:  # It is due from the start of its day.
        due = days.end(days.of(at) + (card.due - _time(at)) - timedelta(1))
    slip = recall.slip or (memory.slip if memory and card.step is not None else "")
    missed = at if recall.slip else memory.missed if memory else 0
    return Memory(card.stability, card.difficulty, card.step, at, int(due), slip, missed)


def state(memory: Memory | None, now: float) -> State:
    if not memory:
        return State.NEW
    if memory.step is not None:
        return State.LEARNING
    chance = _FSRS.get_card_retrievability(_card(memory), _time(now + 7 * DAY))
    return State.KNOWN if chance >= KNOWN_CHANCE else State.LEARNING


def in_order(keys: Iterable[str], known: Mapping[str, Memory], now: float) -> list[str]:
    """What is due, then what is new, each in the order given; then the rest, soonest due first."""

    def place(key: str) -> tuple[int, int]:
        if key not in known:
            return 1, 0
        return (0, 0) if known[key].due <= now else (2, known[key].due)

    return sorted(keys, key=place)


def _card(memory: Memory | None) -> fsrs.Card:
    if not memory:  # On the last step, so that a card that is right at once is not asked twice.
        return fsrs.Card(card_id=0, step=len(_STEPS) - 1)
    return fsrs.Card(
        card_id=0,
        state=fsrs.State.Review if memory.step is None else fsrs.State.Learning,
        step=memory.step,
        stability=memory.stability,
        difficulty=memory.difficulty,
        due=_time(memory.due),
        last_review=_time(memory.last),
    )


def _time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
