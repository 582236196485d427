"""What lessons, drills and states are called."""

from blackjack.games.blackjack import BLACKJACK
from blackjack.language import N_, _
from blackjack.school.curriculum import SUBJECTS
from blackjack.school.path import EXAM, Finish
from blackjack.school.planning import DUE, MISTAKES, MIXED
from blackjack.school.scheduler import State

_TITLES = {MIXED: N_("Practice"), DUE: N_("Due hands"), EXAM: N_("The exam")} | {
    name: subject.title for name, subject in SUBJECTS.items()
}
_FINISHES: dict[str, str] = {
    Finish.READ: N_("Finished"),
    Finish.DRILLED: N_("Drilled"),
    Finish.TESTED: N_("Tested out"),
}
_STATES = {State.NEW: N_("New"), State.LEARNING: N_("Learning"), State.KNOWN: N_("Known")}


def drill(name: str) -> str:
    """Also of a lesson or a test."""
    if name.startswith(MISTAKES):
        return _("Your mistakes")
    return _(_TITLES[name]) if name in _TITLES else BLACKJACK.words.situation(name)


def teaser(lesson: str) -> str:
    return _(SUBJECTS[lesson].teaser)


def finish(how: str) -> str:
    return _(_FINISHES[how])


def state(of_cell: State) -> str:
    return _(_STATES[of_cell])
