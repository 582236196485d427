"""A survey in steps of about a second, to show progress. Importing this needs no NumPy."""

from blackjack.games.blackjack.counting.forecast import Survey
from blackjack.games.blackjack.counting.readings import SOLVED_COUNTS, read
from blackjack.games.blackjack.rules import BlackjackRules

STEPS = range(len(SOLVED_COUNTS))


def prepare(rules: BlackjackRules, step: int) -> None:
    """Solve one typical shoe, which this process then remembers."""
    read(rules, SOLVED_COUNTS[step])


def surveyed(rules: BlackjackRules) -> Survey:
    """It does any steps that have not been prepared."""
    from blackjack.games.blackjack.counting.survey import survey

    return survey(rules)
