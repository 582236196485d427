"""A table's survey, asked of the analyst in steps, so that other questions get their turns."""

from blackjack.analyst import Analyst, Pending
from blackjack.games.blackjack.counting.forecast import Survey
from blackjack.games.blackjack.counting.steps import STEPS, prepare, surveyed
from blackjack.games.blackjack.rules import BlackjackRules


class Surveying(Pending):
    def __init__(self, steps_done: int) -> None:
        super().__init__()
        self.share = steps_done / (len(STEPS) + 1)


class Surveys:
    def __init__(self, analyst: Analyst) -> None:
        self._analyst = analyst

    def is_new(self, rules: BlackjackRules) -> bool:
        """Whether asking would begin the work."""
        knows = self._analyst.knows
        return not (knows(surveyed, rules) or knows(prepare, rules, STEPS[0]))

    def of(self, rules: BlackjackRules, *, asker: str, wait: float = 0) -> Survey:
        """Raises Surveying until it is done. Only the last step is waited for."""
        if not self._analyst.knows(surveyed, rules):
            done = sum(self._is_prepared(rules, step, asker) for step in STEPS)
            if done < len(STEPS):
                raise Surveying(done)
        try:
            return self._analyst.ask(surveyed, rules, wait=wait, asker=asker)
        except Pending:
            raise Surveying(len(STEPS)) from None

    def _is_prepared(self, rules: BlackjackRules, step: int, asker: str) -> bool:
        try:
            self._analyst.ask(prepare, rules, step, asker=asker)
        except Pending:
            return False
        return True
