"""What lessons, drills and states are called."""

from blackjack.games.blackjack import BLACKJACK
from blackjack.language import N_, _
from blackjack.school.path import EXAM, Finish
from blackjack.school.planning import MISTAKES, MIXED
from blackjack.school.scheduler import State

_TITLES = {
    MIXED: N_("Practice"),
    EXAM: N_("The exam"),
    "round": N_("How a round goes"),
    "totals": N_("Hard totals"),
    "doubling": N_("Doubling"),
    "hard": N_("Hard hands"),
    "soft": N_("Soft hands"),
    "pairs": N_("Pairs"),
    "drawn": N_("Three or more cards"),
    "surrender": N_("Surrender"),
    "insurance": N_("Insurance"),
    "dice21": N_("Dice 21"),
    "money": N_("What it costs to play"),
}
_TEASERS = {
    "round": N_("The dealer has no choices. You do."),
    "totals": N_("When to risk a bust, and when to let the dealer."),
    "doubling": N_("More money on the table when you are ahead."),
    "soft": N_("An ace gives you a free card."),
    "pairs": N_("When two hands are better than one."),
    "drawn": N_("The same totals, with fewer moves."),
    "surrender": N_("When half a bet is a bargain."),
    "insurance": N_("A side bet with a comforting name."),
    "dice21": N_("One die, and one total to remember."),
    "money": N_("An hour's price, even money, systems and neighbours."),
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
    return _(_TEASERS[lesson])


def finish(how: str) -> str:
    return _(_FINISHES[how])


def state(of_cell: State) -> str:
    return _(_STATES[of_cell])
