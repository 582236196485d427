"""The lessons and drills, in their order."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack.casino.topics import Topic
from blackjack.games.blackjack.odds.kinds import Kind
from blackjack.games.blackjack.round import HIT_OR_STAND, Action
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.games.blackjack.teaching.topics import DRAWN
from blackjack.language import N_


class Subject(NamedTuple):
    """A lesson, whose text is in templates/learn/lessons, with its drill. Either may be missing."""

    title: str
    teaser: str = ""  # Of its lesson.
    asks: Callable[[Topic], bool] | None = None  # Which topics its drill has.
    tab: bool = True  # Practice has a tab for its drill.
    offered: Callable[[BlackjackRules], bool] = lambda _rules: True


def _hard(topic: Topic, *totals: int) -> bool:
    return topic.id.startswith(tuple(f"{Kind.HARD}-{total}-" for total in totals))


def _starts(prefix: str) -> Callable[[Topic], bool]:
    return lambda topic: topic.id.startswith(prefix)


def _against(topic: Topic, upcards: str) -> bool:
    return topic.id[-1] in upcards


# A drill also has the hands on the other side of its lesson's line, or one key would pass it.
SUBJECTS = {
    "round": Subject(
        N_("How a round goes"),
        N_("The dealer has no choices. You do."),
        lambda t: _hard(t, 5, 6, 7, 8, 18, 19, 20) and t.play in HIT_OR_STAND,
        tab=False,
    ),
    "totals": Subject(
        N_("Hard totals"),
        N_("When to risk a bust, and when to let the dealer."),
        lambda t: _hard(t, *range(12, 18)) and t.play in HIT_OR_STAND,
        tab=False,
    ),
    "hard": Subject(N_("Hard hands"), asks=_starts(Kind.HARD)),
    "doubling": Subject(
        N_("Doubling"),
        N_("More money on the table when you are ahead."),
        lambda t: _hard(t, 9, 10, 11),
    ),
    "soft": Subject(N_("Soft hands"), N_("An ace gives you a free card."), _starts(Kind.SOFT)),
    "pairs": Subject(N_("Pairs"), N_("When two hands are better than one."), _starts(Kind.PAIRS)),
    "drawn": Subject(
        N_("Three or more cards"), N_("The same totals, with fewer moves."), _starts(DRAWN)
    ),
    "surrender": Subject(
        N_("Surrender"),
        N_("When half a bet is a bargain."),
        lambda t: t.play == Action.SURRENDER or (_hard(t, 14, 15, 16, 17) and _against(t, "9TA")),
        offered=lambda rules: rules.surrender,
    ),
    "insurance": Subject(
        N_("Insurance"),
        N_("A side bet with a comforting name."),
        lambda t: t.id == Kind.INSURANCE or (_hard(t, *range(10, 18)) and _against(t, "A")),
        offered=lambda rules: rules.insurance,
    ),
    "dice21": Subject(N_("Dice 21"), N_("One die, and one total to remember."), _starts("total-")),
    "money": Subject(
        N_("What it costs to play"), N_("An hour's price, even money, systems and neighbours.")
    ),
}
LESSONS = [name for name, subject in SUBJECTS.items() if subject.teaser]
DRILLS = {name: subject.asks for name, subject in SUBJECTS.items() if subject.asks}


def lessons_at(rules: BlackjackRules) -> list[str]:
    return [name for name in LESSONS if SUBJECTS[name].offered(rules)]


def tabs_at(rules: BlackjackRules) -> list[str]:
    return [name for name in DRILLS if SUBJECTS[name].tab and SUBJECTS[name].offered(rules)]
