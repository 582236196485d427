"""One analyst for all the houses that tests open, since a worker takes a second to start."""

from blackjack.analyst import Analyst


class SharedAnalyst(Analyst):
    """Outlives each house, and waits for as long as a busy machine needs."""

    def ask(self, function, *arguments, wait=0, asker=""):
        return super().ask(function, *arguments, wait=120, asker=asker)

    def close(self):
        """Its worker ends with the test run."""


ANALYST = SharedAnalyst()
