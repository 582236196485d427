"""The lessons in their order, and which topics each drill asks about."""

from collections.abc import Callable

from blackjack.casino.topics import Topic
from blackjack.games.blackjack.odds.kinds import Kind
from blackjack.games.blackjack.round import HIT_OR_STAND, Action
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.games.blackjack.teaching.topics import DRAWN

MONEY = "money"  # The one lesson that has no drill.
LESSONS = (
    *("round", "totals", "doubling", "soft", "pairs", "drawn"),
    *("surrender", "insurance", "dice21", MONEY),
)


def lessons_at(rules: BlackjackRules) -> list[str]:
    offered = {"surrender": rules.surrender, "insurance": rules.insurance}
    return [lesson for lesson in LESSONS if offered.get(lesson, True)]


def _hard(topic: Topic, *totals: int) -> bool:
    return topic.id.startswith(tuple(f"{Kind.HARD}-{total}-" for total in totals))


def _starts(prefix: str) -> Callable[[Topic], bool]:
    return lambda topic: topic.id.startswith(prefix)


def _against(topic: Topic, upcards: str) -> bool:
    return topic.id[-1] in upcards


# A drill also has the hands on the other side of its lesson's line, or one key would pass it.
DRILLS: dict[str, Callable[[Topic], bool]] = {
    "round": lambda t: _hard(t, 5, 6, 7, 8, 18, 19, 20) and t.play in HIT_OR_STAND,
    "totals": lambda t: _hard(t, *range(12, 18)) and t.play in HIT_OR_STAND,
    "doubling": lambda t: _hard(t, 9, 10, 11),
    "hard": _starts(Kind.HARD),
    "soft": _starts(Kind.SOFT),
    "pairs": _starts(Kind.PAIRS),
    "drawn": _starts(DRAWN),
    "surrender": lambda t: (
        t.play == Action.SURRENDER or (_hard(t, 14, 15, 16, 17) and _against(t, "9TA"))
    ),
    "insurance": lambda t: (
        t.id == Kind.INSURANCE or (_hard(t, *range(10, 18)) and _against(t, "A"))
    ),
    "dice21": _starts("total-"),
}
